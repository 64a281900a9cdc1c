"""Field of view by symmetric shadowcasting: one open cell sees another only if it is seen in return.

Two walls that meet at a corner leave no gap.
"""

from functools import cache, lru_cache, reduce
from itertools import accumulate
from math import isqrt
from operator import or_
from typing import NamedTuple

OPEN, WALL = 0, 1

# Its depth, its first and last cells, and the two slopes that bound it, as fractions so that nothing rounds.
Row = tuple[int, int, int, tuple[int, int], tuple[int, int]]


class FieldOfView(NamedTuple):
    """Sets of cells, with a bit for place `first` and for each after it."""

    first: int
    seen: int  # with the walls that bound it
    crossed: int  # by any ray, though it be too thin to show the cell


def field_of_view(plan: bytes, width: int, origin: int, radius: int) -> FieldOfView:
    """What is in view from `origin`.

    `plan` has a byte for each cell, row after row, and is edged with walls. A cell is its place in that.
    """
    corner = origin - radius * (width + 1)
    seen = crossed = 1 << (origin - corner)
    for outwards, across in ((-width, 1), (width, 1), (1, width), (-1, width)) if radius else ():
        rows, runs = [_NEAREST], _runs(across, radius)
        for depth, first, last, low, high in rows:
            middle = origin + depth * outwards
            crossed |= runs[last - first + 1] << (middle + first * across - corner)
            # Only a row's ends can lie behind a corner: elsewhere the nearer wall would have split the row.
            if first < 0 and _is_behind_corner(plan, middle + first * across, -across, outwards):
                first, low = first + 1, (2 * first + 1, 2 * depth)
            if last > 0 and _is_behind_corner(plan, middle + last * across, across, outwards):
                last, high = last - 1, (2 * last - 1, 2 * depth)
            if cells := plan[middle + first * across : middle + last * across + 1 : across]:
                left, count, beyond = _look_along((depth, first, last, low, high), cells, radius)
                seen |= runs[count] << (middle + left * across - corner)
                rows += beyond
    return FieldOfView(corner, seen, crossed)


def _is_behind_corner(plan: bytes, place: int, aside: int, outwards: int) -> bool:
    """Whether an open cell has walls on both of the sides that face the viewer."""
    return plan[place] == OPEN and plan[place - aside] == plan[place - outwards] == WALL


@lru_cache(maxsize=64)
def circle(width: int, radius: int) -> tuple[int, int]:
    """The field of view over open ground, from place 0."""
    corner, rims, runs = -radius * (width + 1), _rims(radius), _runs(1, radius)
    rows = ((down * width - corner, rims[abs(down)]) for down in range(-radius, radius + 1))
    return corner, reduce(or_, (runs[2 * rim + 1] << (middle - rim) for middle, rim in rows))


@lru_cache(maxsize=2**14)
def _look_along(row: Row, cells: bytes, radius: int) -> tuple[int, int, tuple[Row, ...]]:
    """The first cell that shows, how many do, and the rows seen past it. The same few are met everywhere."""
    depth, first, last, low, high = row
    # At either end, a wall shows if any of it is between the slopes, but floor only if its centre is.
    left = first if cells[0] or first * low[1] >= depth * low[0] else first + 1
    right = last if cells[-1] or last * high[1] <= depth * high[0] else last - 1
    rim = _rims(radius)[depth]
    left, right = max(left, -rim), min(right, rim)

    # Each stretch of floor lets sight through to the next row.
    beyond = []
    start = cells.find(OPEN) if depth < radius else -1
    while start >= 0:
        end = cells.find(WALL, start)
        lower = (2 * (first + start) - 1, 2 * depth) if start else low
        beyond.append(_row(depth + 1, lower, high if end < 0 else (2 * (first + end) - 1, 2 * depth)))
        start = -1 if end < 0 else cells.find(OPEN, end)
    return (left, right - left + 1, tuple(beyond)) if left <= right else (0, 0, tuple(beyond))


def _row(depth: int, low: tuple[int, int], high: tuple[int, int]) -> Row:
    first = (2 * depth * low[0] + low[1]) // (2 * low[1])
    last = -((high[1] - 2 * depth * high[0]) // (2 * high[1]))
    return depth, first, last, low, high


_NEAREST = _row(1, (-1, 1), (1, 1))


@lru_cache(maxsize=64)
def _runs(across: int, radius: int) -> list[int]:
    """The bits of no cell, of one, of two in a line, of three..."""
    return list(accumulate((1 << (step * across) for step in range(2 * radius + 1)), initial=0))


@cache
def _rims(radius: int) -> list[int]:
    """How far to either side the circle reaches, at each depth."""
    return [isqrt(radius * (radius + 1) - depth * depth) for depth in range(radius + 1)]
