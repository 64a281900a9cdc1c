"""Field of view by symmetric shadowcasting: one open cell sees another only if it is seen in return."""

from functools import cache, lru_cache, reduce
from itertools import accumulate
from math import isqrt
from operator import or_

OPEN, WALL = 0, 1


def field_of_view(plan: bytes | bytearray, width: int, origin: int, radius: int) -> tuple[int, int]:
    """The cells in view, with the walls that bound them: a place, and a bit for it and for each after it.

    `plan` has a byte for each cell, row after row, and is edged with walls. A cell is its place in that.
    """
    corner, rims = origin - radius * (width + 1), _rims(radius)
    seen = 1 << (origin - corner)
    for outwards, across in ((-width, 1), (width, 1), (1, width), (-1, width)) if radius else ():
        # A row is its depth and the two slopes that bound it, kept as fractions so that nothing rounds.
        rows, runs = [(1, -1, 1, 1, 1)], _runs(across, radius)
        for depth, low, low_run, high, high_run in rows:
            twice, middle = 2 * depth, origin + depth * outwards
            first = (twice * low + low_run) // (2 * low_run)
            last = -((high_run - twice * high) // (2 * high_run))
            row = plan[middle + first * across : middle + last * across + 1 : across]

            # At either end, a wall shows if any of it is between the slopes, but floor only if its centre is.
            left = first if row[0] or first * low_run >= depth * low else first + 1
            right = last if row[-1] or last * high_run <= depth * high else last - 1
            rim = rims[depth]
            if left < -rim or right > rim:
                left, right = max(left, -rim), min(right, rim)
            if left <= right:
                seen |= runs[right - left] << (middle + left * across - corner)

            # Each stretch of floor lets sight through to the next row.
            start = row.find(OPEN) if depth < radius else -1
            while start >= 0:
                if start:
                    low, low_run = 2 * (first + start) - 1, twice
                end = row.find(WALL, start)
                if end < 0:
                    rows.append((depth + 1, low, low_run, high, high_run))
                    break
                rows.append((depth + 1, low, low_run, 2 * (first + end) - 1, twice))
                start = row.find(OPEN, end)
    return corner, seen


@lru_cache(maxsize=64)
def circle(width: int, radius: int) -> tuple[int, int]:
    """The field of view over open ground, from place 0."""
    corner, rims, runs = -radius * (width + 1), _rims(radius), _runs(1, radius)
    rows = ((down * width - corner, rims[abs(down)]) for down in range(-radius, radius + 1))
    return corner, reduce(or_, (runs[2 * rim] << (middle - rim) for middle, rim in rows))


@lru_cache(maxsize=64)
def _runs(across: int, radius: int) -> list[int]:
    """The bits of one cell, of two in a line, of three..."""
    return list(accumulate(1 << (step * across) for step in range(2 * radius + 1)))


@cache
def _rims(radius: int) -> list[int]:
    """How far to either side the circle reaches, at each depth."""
    return [isqrt(radius * (radius + 1) - depth * depth) for depth in range(radius + 1)]
