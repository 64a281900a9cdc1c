"""The effects that fill and drain the party's store of oil."""

from game.content.effects.oil import DrainOil, Refuel
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.oil import add_oil, take_oil


@handles(Refuel)
def refuel(w: World, effect: Refuel, subject: int, roles: Roles) -> None:
    add_oil(w, effect.refuel)


@handles(DrainOil)
def drain_oil(w: World, effect: DrainOil, subject: int, roles: Roles) -> None:
    take_oil(w, effect.drain_oil)
