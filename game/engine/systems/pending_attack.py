"""A fight that the party picks. Until every hero has an order it is only a plan, and can be called off."""

from typing import ClassVar

from game.engine.components.creatures import Mind
from game.engine.model.confirmation_steps import Challenge
from game.engine.model.state import Fight
from game.engine.model.world import World
from game.engine.mutations.fight_start import joining
from game.engine.systems.base import Handlers, System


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
