"""Steps that move creatures and features by force, and that deal with where they end up."""

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class PushBody(Step, stored_as="PushBody"):
    """Forces a creature or a feature `distance` cells along `way`, which is a value of `COMPASS`."""

    who: int
    way: tuple[int, int]
    distance: int
    by: int | None = None
    to: Pos | None = None  # it heads for this cell instead, and stops on it or beside whatever is there


class ContinuePush(Step, stored_as="ContinuePush"):
    """The rest of a push, which lapses if what the body met at `at` has moved or killed it."""

    push: PushBody
    at: Pos
    moved: int


class Plunge(Step, stored_as="Plunge"):
    """Deals with a body that is going into the water or pit `gap`. Until then it is on the edge."""

    who: int
    gap: Pos
    by: int | None = None
    hold: bool = True  # there is an edge within reach


class CheckFooting(Step, stored_as="CheckFooting"):
    """Whoever and whatever is on these cells falls, swims or is moved, if they can no longer be stood on."""

    cells: tuple[Pos, ...]


class RollOn(Step, stored_as="RollOn"):
    """Moves a rolling feature one cell, if one is due."""

    feature: int


class ReleasePlates(Step, stored_as="ReleasePlates", quiet=True):
    pass
