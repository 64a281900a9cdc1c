"""Field of view by symmetric shadowcasting: one open cell sees another only if it is seen in return."""

from collections.abc import Callable

from game.rules.grid import Pos, cell_at

# For each quarter of the view: the direction outwards, and the direction across.
QUARTERS = ((0, -1, 1, 0), (0, 1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))


def field_of_view(origin: Pos, radius: int, opaque: Callable[[Pos], bool]) -> frozenset[Pos]:
    """The cells in view, with the walls that bound them."""
    floor, x, y = origin
    seen, limit = {origin}, radius * (radius + 1)
    for out_x, out_y, across_x, across_y in QUARTERS:
        # A row is its depth and the two slopes that bound it, kept as fractions so that nothing rounds.
        rows = [(1, -1, 1, 1, 1)]
        while rows:
            depth, low, low_run, high, high_run = rows.pop()
            first = (2 * depth * low + low_run) // (2 * low_run)
            last = -((high_run - 2 * depth * high) // (2 * high_run))
            row_x, row_y, was_wall = x + out_x * depth, y + out_y * depth, None
            for column in range(first, last + 1):
                cell = cell_at(floor, row_x + across_x * column, row_y + across_y * column)
                wall = opaque(cell)
                centred = column * low_run >= depth * low and column * high_run <= depth * high
                if (wall or centred) and depth * depth + column * column <= limit:
                    seen.add(cell)
                if was_wall and not wall:
                    low, low_run = 2 * column - 1, 2 * depth
                elif was_wall is False and wall and depth < radius:
                    rows.append((depth + 1, low, low_run, 2 * column - 1, 2 * depth))
                was_wall = wall
            if was_wall is False and depth < radius:
                rows.append((depth + 1, low, low_run, high, high_run))
    return frozenset(seen)
