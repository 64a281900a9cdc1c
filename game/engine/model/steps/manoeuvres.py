"""Steps that throw things, and that use the room."""

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class ThrowItem(Step, stored_as="ThrowItem"):
    """Throws an item at a cell, or at `target` if that has moved and is still in range."""

    who: int
    item: int
    to: Pos
    target: int | None = None


class UseRoom(Step, stored_as="UseRoom"):
    """Works a door or a feature. `what` is "hold" for a door, or the id of a feature's ability."""

    who: int
    thing: int
    what: int | str | None = None


class ForceDoor(Step, stored_as="ForceDoor"):
    """Rolls for a creature that would open the held door at the start of `path`."""

    who: int
    holder: int
    path: tuple[Pos, ...]
