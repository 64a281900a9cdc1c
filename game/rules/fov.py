"""Field of view by symmetric shadowcasting: one open cell sees another only if it is seen in return.

Two walls that meet at a corner leave no gap.
"""

from collections.abc import Iterator
from math import isqrt

from game.rules.grid import Pos, cell_at
from game.rules.step_and_reach import CellTest

Slope = tuple[int, int]  # across over depth, as a fraction so that nothing rounds


def field_of_view(origin: Pos, radius: int, is_opaque: CellTest) -> frozenset[Pos]:
    """Returns the cells in view from `origin`, with the walls that bound them."""
    seen = {origin}
    for dx, dy in ((0, -1), (0, 1), (1, 0), (-1, 0)) if radius else ():
        seen.update(_scan_quadrant(origin, dx, dy, radius, is_opaque))
    return frozenset(seen)


def _scan_quadrant(origin: Pos, dx: int, dy: int, radius: int, is_opaque: CellTest) -> Iterator[Pos]:
    """Yields what is seen in one direction, row by row. A row is its depth and the slopes that bound it."""
    floor, x, y = origin
    side_x, side_y = abs(dy), abs(dx)

    def is_behind_corner(end: Pos, inward: int) -> bool:
        """Returns whether the cell at a row's end has walls both beside it and before it."""
        return is_opaque(end.shifted(side_x * inward, side_y * inward)) and is_opaque(end.shifted(-dx, -dy))

    rows: list[tuple[int, Slope, Slope]] = [(1, (-1, 1), (1, 1))]
    for depth, low, high in rows:
        first = (2 * depth * low[0] + low[1]) // (2 * low[1])
        last = -((high[1] - 2 * depth * high[0]) // (2 * high[1]))
        mid_x, mid_y = x + dx * depth, y + dy * depth
        # Only a row's ends can lie behind a corner: elsewhere the nearer wall would have split the row.
        end = cell_at(floor, mid_x + side_x * first, mid_y + side_y * first)
        if first < 0 and not is_opaque(end) and is_behind_corner(end, 1):
            first, low = first + 1, (2 * first + 1, 2 * depth)
        end = cell_at(floor, mid_x + side_x * last, mid_y + side_y * last)
        if last > 0 and not is_opaque(end) and is_behind_corner(end, -1):
            last, high = last - 1, (2 * last - 1, 2 * depth)
        rim = isqrt(radius * (radius + 1) - depth * depth)
        gap: Slope | None = None  # where the present stretch of open cells began
        for across in range(first, last + 1):
            wall = is_opaque(here := cell_at(floor, mid_x + side_x * across, mid_y + side_y * across))
            # A wall shows if any of it is between the slopes, but an open cell only if its centre is.
            if -rim <= across <= rim and (
                wall or (across * low[1] >= depth * low[0] and across * high[1] <= depth * high[0])
            ):
                yield here
            if wall and gap:
                if depth < radius:
                    rows.append((depth + 1, gap, (2 * across - 1, 2 * depth)))
                gap = None
            elif not (wall or gap):
                gap = low if across == first else (2 * across - 1, 2 * depth)
        if gap and depth < radius:
            rows.append((depth + 1, gap, high))
