"""The esper processors, one to a file. They speak to each other only through steps."""

from game.world.systems.challenges import Challenges
from game.world.systems.combat import Combat
from game.world.systems.conditions import ConditionKeeper
from game.world.systems.creation import Creation
from game.world.systems.crossings import Crossings
from game.world.systems.declaring import Declaring
from game.world.systems.directing import Directing
from game.world.systems.effects import EffectRunner
from game.world.systems.fixtures import Fixtures
from game.world.systems.gear import Gear
from game.world.systems.light import LightAndLantern
from game.world.systems.magic import Magic
from game.world.systems.minds import Minds
from game.world.systems.movement import Movement
from game.world.systems.perception import Perception
from game.world.systems.rest import Resting
from game.world.systems.rounds import Rounds
from game.world.systems.scenes import Scenes
from game.world.systems.system import System
from game.world.systems.table import Seating
from game.world.systems.tactics import Tactics
from game.world.systems.traps import Traps
from game.world.systems.travel import Travelling
from game.world.systems.turns import Turns
from game.world.systems.wounds import Wounds

# In the order of a tick: things move and happen, then they are lit, seen and noticed, then fights begin.
SYSTEMS: tuple[type[System], ...] = (
    *(Turns, Creation, Seating, Directing, Movement, Travelling, Crossings, Fixtures, Traps, Tactics),
    *(ConditionKeeper, EffectRunner, Scenes, Magic, Gear, Resting, Wounds),
    *(LightAndLantern, Perception, Minds),
    *(Challenges, Declaring, Combat, Rounds),
)
