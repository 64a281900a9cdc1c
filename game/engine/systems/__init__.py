"""The esper processors, one to a file. They speak to each other only through steps."""

from game.engine.systems.abilities import Abilities
from game.engine.systems.base import System
from game.engine.systems.blasts import Blasts
from game.engine.systems.character_creation import CharacterCreation
from game.engine.systems.combat import Combat
from game.engine.systems.combat_orders import CombatOrders
from game.engine.systems.companions import Companions
from game.engine.systems.conditions import ConditionSystem
from game.engine.systems.damage import DamageSystem
from game.engine.systems.director_commands import DirectorCommands
from game.engine.systems.director_rulings import DirectorRulings
from game.engine.systems.effect_runner import EffectRunner
from game.engine.systems.falls import Falls
from game.engine.systems.finds import Finds
from game.engine.systems.gap_crossing import Crossings
from game.engine.systems.interaction import Interaction
from game.engine.systems.inventory import InventorySystem
from game.engine.systems.lanterns import Lanterns
from game.engine.systems.light import LightSystem
from game.engine.systems.monster_ai import MonsterAi
from game.engine.systems.monster_awareness import MonsterAwareness
from game.engine.systems.movement import Movement
from game.engine.systems.objectives import Objectives
from game.engine.systems.opening_attack import PendingAttacks
from game.engine.systems.perception import Perception
from game.engine.systems.phases_and_morale import MonsterResolve
from game.engine.systems.players import Players
from game.engine.systems.pushes import Pushes
from game.engine.systems.real_dice import RealDice
from game.engine.systems.rest import Resting
from game.engine.systems.rolling_features import RollingFeatures
from game.engine.systems.room_use import RoomUse
from game.engine.systems.rounds import Rounds
from game.engine.systems.scenes import Scenes
from game.engine.systems.shops import Shops
from game.engine.systems.sleepers import Sleepers
from game.engine.systems.surfaces import Surfaces
from game.engine.systems.throwing import Throwing
from game.engine.systems.traps import Traps
from game.engine.systems.travel import Travelling
from game.engine.systems.triggers import Triggers
from game.engine.systems.turns import Turns
from game.engine.systems.wanderers import Wandering
from game.engine.systems.wind_ups import WindUps
from game.engine.systems.wishes import Wishes

# In the order of a tick: things move and happen, then they are lit, seen and noticed, then fights begin.
SYSTEMS: tuple[type[System], ...] = (
    *(
        Turns,
        RealDice,
        Lanterns,
        CharacterCreation,
        Players,
        DirectorCommands,
        DirectorRulings,
        Movement,
        Travelling,
        Crossings,
        Interaction,
        RoomUse,
        Throwing,
        Pushes,
        RollingFeatures,
        Falls,
        Traps,
        MonsterAi,
    ),
    *(
        Surfaces,
        ConditionSystem,
        Triggers,
        EffectRunner,
        Scenes,
        Wishes,
        Wandering,
        Abilities,
        Blasts,
        WindUps,
        InventorySystem,
        Resting,
        DamageSystem,
        MonsterResolve,
        Objectives,
    ),
    *(LightSystem, Perception, Sleepers, MonsterAwareness),
    *(Shops, Finds, Companions),
    *(PendingAttacks, CombatOrders, Combat, Rounds),
)
