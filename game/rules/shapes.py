"""The cells that a line, a cone, an arc, a burst or a wall covers. Walls and shut doors stop them all."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from game.rules.fov import field_of_view
from game.rules.grid import COMPASS, Pos, within
from game.rules.step_and_reach import CellTest, can_reach, flanks

Shape = Literal["one", "line", "cone", "arc", "burst", "wall"]
FieldOfView = Callable[[Pos, int], frozenset[Pos]]
DIRECTED: tuple[Shape, ...] = ("line", "cone", "arc")  # they start at the user, and are only pointed


def covered(
    shape: Shape, size: int, origin: Pos, aim: Pos, is_opaque: CellTest, field: FieldOfView | None = None
) -> frozenset[Pos]:
    """Returns the open cells of a shape that is aimed from `origin`. One pointed nowhere covers `origin`.

    A caller who keeps fields of view may give `field`, to spare working them out.
    """
    field = field or partial(field_of_view, is_opaque=is_opaque)
    if shape == "burst":
        cells = field(aim, size)
    elif shape == "one" or aim == origin:
        cells = frozenset([aim])
    elif shape == "line":
        cells = frozenset(line(origin, aim, size, is_opaque))
    elif shape == "wall":
        dx, dy = aim.x - origin.x, aim.y - origin.y
        wings = (line(aim, aim.shifted(side * dy, -side * dx), size // 2, is_opaque) for side in (1, -1))
        cells = frozenset([aim]).union(*wings)
    elif shape == "cone":
        cells = frozenset(c for c in field(origin, size) if _is_in_cone(origin, aim, c))
    else:
        cells = frozenset(cell for cell in _ring(origin, aim)[:size] if can_reach(origin, cell, is_opaque))
    return frozenset(cell for cell in cells if not is_opaque(cell))


def line(origin: Pos, aim: Pos, length: int, is_opaque: CellTest) -> Iterator[Pos]:
    """Yields the cells from beside `origin` through `aim` and on, until something stops it."""
    dx, dy, last = aim.x - origin.x, aim.y - origin.y, origin
    steps = max(abs(dx), abs(dy))
    for taken in range(1, length + 1 if steps else 0):
        cell = origin.shifted(_share(dx * taken, steps), _share(dy * taken, steps))
        squeezed = (sides := flanks(last, cell)) and all(map(is_opaque, sides))
        if is_opaque(cell) or squeezed or not within(origin, cell, length):
            return
        yield (last := cell)


def _share(whole: int, parts: int) -> int:
    """Divides, rounding a half away from zero, so that a line is the same in every direction."""
    return (2 * abs(whole) + parts) // (2 * parts) * (1 if whole > 0 else -1)


def _is_in_cone(origin: Pos, aim: Pos, cell: Pos) -> bool:
    """Returns whether a cell is within 30 degrees of the aim, in whole numbers so that nothing rounds."""
    along = _dot(origin, aim, cell)
    return along > 0 and 4 * along**2 >= 3 * _dot(origin, aim, aim) * _dot(origin, cell, cell)


def _ring(origin: Pos, aim: Pos) -> list[Pos]:
    """Returns the eight neighbours, those nearest to the way of the aim first."""

    def nearness(cell: Pos) -> float:
        along = _dot(origin, aim, cell)
        return along * abs(along) / _dot(origin, cell, cell)

    return sorted((origin.shifted(*way) for way in COMPASS.values()), key=nearness, reverse=True)


def _dot(origin: Pos, one: Pos, other: Pos) -> int:
    return (one.x - origin.x) * (other.x - origin.x) + (one.y - origin.y) * (other.y - origin.y)
