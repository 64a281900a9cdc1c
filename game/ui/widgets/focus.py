"""Keyboard focus. Whatever can be clicked is a control, and the arrows lead from each to the next."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import pygame as pg


@dataclass(frozen=True, slots=True)
class Control:
    key: Hashable
    label: str
    rect: pg.FRect
    shown: pg.FRect  # the part that is not scrolled out of sight
    press: Callable[[], object] | None = None
    point: Callable[[float, float], object] | None = None  # takes a click, in place of `press`
    steer: Callable[[int, int], bool] | None = None  # takes an arrow, and says whether it had a use for it
    pane: str = ""
    stop: bool = True  # False: the mouse's shortcut to something that the arrows reach another way
    drags: bool = False


def neighbour(controls: Sequence[Control], start: Control, dx: int, dy: int) -> Control | None:
    """Returns the nearest control that way. A list, or a line, is followed to its end before it is left.

    Sideways from a list, another list comes before the tabs and buttons round them.
    """

    def boxes(other: Control) -> tuple[pg.FRect, pg.FRect]:
        """Returns the two rectangles to compare. Of another list's control, only what shows counts."""
        return start.rect, other.rect if other.pane == start.pane else other.shown

    def distance(other: Control) -> tuple[bool, bool, bool, float]:
        a, b = boxes(other)
        across = max(a.left - b.right, b.left - a.right, 0), max(a.top - b.bottom, b.top - a.bottom, 0)
        along, aside = across if dx else across[::-1]
        askew = abs(a.centery - b.centery) if dx else abs(a.left - b.left)
        leaves = not start.pane or other.pane != start.pane
        strays = bool(dx and aside)
        return leaves, strays, strays and bool(start.pane) and not other.pane, along + 3 * aside + askew / 100

    def lies_that_way(other: Control) -> bool:
        a, b = boxes(other)
        beyond = {(1, 0): b.left - a.right, (-1, 0): a.left - b.right, (0, 1): b.top - a.bottom}
        return beyond.get((dx, dy), a.top - b.bottom) > -1 and bool(other.shown or other.pane == start.pane)

    return min(
        (other for other in controls if other.stop and lies_that_way(other)), key=distance, default=None
    )
