"""Steps that use doors, features and items."""

from game.engine.model.steps.base import Step


class Interact(Step, stored_as="Use"):
    hero: int
    target: int


class OpenLock(Step, stored_as="Unlock"):
    hero: int
    target: int
    forced: bool = False


class FollowOnStairs(Step, stored_as="FollowOnStairs"):
    """A second try for someone who found no room at the far end, in case arriving there opened a door."""

    who: int
    stairs: int


class HandleItem(Step, stored_as="Handle"):
    """Does something with an item: `verb` says what."""

    hero: int
    verb: str
    item: int
    to: int | None = None


class TickItem(Step, stored_as="Fidget", quiet=True):
    item: int
    first: bool = False  # only sets the timer
