"""A fight that the party picks. Until every hero has an order it is only a plan, and can be called off."""

from typing import ClassVar

from game.world.changes.fighting import joining
from game.world.model.creatures import Mind
from game.world.model.orders import Challenge
from game.world.model.state import Fight
from game.world.model.world import World
from game.world.systems.system import Handlers, System


def challenge(w: World, step: Challenge) -> None:
    """The victim learns nothing yet: see `changes/challenges.py`."""
    victim = step.order.target
    assert victim is not None
    mind = w.get(victim, Mind)
    unwary = mind.stance == "hostile" and mind.mood != "alert"
    heroes = joining(w, [victim])
    w.state.fight = Fight(surprised="monsters" if unwary else None, heroes=heroes, challenged=victim)
    w.then(step.order)


class Challenges(System):
    steps: ClassVar[Handlers] = {Challenge: challenge}
