"""The table of the functions that carry out effects."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.content.effects.base import Effect
from game.engine.model.steps.base import Roles
from game.engine.model.world import World

E = TypeVar("E", bound=Effect)
Handler = Callable[[World, E, int, Roles], None]  # takes the effect, its subject and the roles
HANDLERS: dict[type[Effect], Handler[Any]] = {}


def handles(kind: type[E]) -> Callable[[Handler[E]], Handler[E]]:
    """Registers the decorated function as the handler of one kind of effect."""
    return lambda handler: HANDLERS.setdefault(kind, handler)
