"""The effect that turns a feature into cover."""

from game.content.effects.cover import GiveCover
from game.engine.components.objects import Fixture
from game.engine.components.room import Cover
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World


@handles(GiveCover)
def give_cover(w: World, effect: GiveCover, subject: int, roles: Roles) -> None:
    if w.has(subject, Fixture) and effect.cover:
        w.add(subject, Cover())
    else:
        w.remove(subject, Cover)
