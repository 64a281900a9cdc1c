"""Steps by which surfaces change, and act on what stands in them."""

from game.engine.model.steps.base import Step
from game.rules.grid import Pos


class TouchSurfaces(Step, stored_as="TouchSurfaces", quiet=True):
    """A creature or a feature has come to a cell, or a surface has come to it."""

    who: int


class ExposeCells(Step, stored_as="ExposeCells", quiet=True):
    """A kind of damage meets what lies on these cells. With no kind, what the ground cannot hold goes."""

    cells: tuple[Pos, ...]
    kind: str


class AdvanceSurfaces(Step, stored_as="AdvanceSurfaces", quiet=True):
    """Surfaces that are due spread, fade and act on those who have stayed in them."""


class BurnAway(Step, stored_as="BurnAway"):
    feature: int


class SlideOn(Step, stored_as="SlideOn"):
    """Uses up a creature's heading, and moves it one more cell if its surface carries it."""

    who: int
