"""The 47 ways in which a cell can be joined to its eight neighbours."""

from itertools import product
from math import hypot, inf

from tools.art.terrain.tileset import CELL

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def shapes() -> list[list[bool]]:
    """Lists the ways of joining. A corner can be joined only if the sides next to it are."""
    return [
        list(joined)
        for joined in product((True, False), repeat=8)
        if all(joined[corner - 1] and joined[(corner + 1) % 8] for corner in (1, 3, 5, 7) if joined[corner])
    ]


def label(joined: list[bool]) -> str:
    return "".join(str(int(side)) for side in joined)


def depth(joined: list[bool], x: int, y: int, rounding: float = 0) -> float:
    """Returns how many pixels lie between this one and the nearest neighbour that is not joined."""
    gaps = {
        (dx, dy): ((x, 0, CELL - 1 - x)[dx + 1], (y, 0, CELL - 1 - y)[dy + 1])
        for (dx, dy), side in zip(AROUND, joined, strict=True)
        if not side
    }
    nearest = min((hypot(*gap) for gap in gaps.values()), default=inf)
    for dx, dy in AROUND[1::2]:
        if (dx, 0) in gaps and (0, dy) in gaps and max(gaps[dx, dy]) < rounding:
            across, down = gaps[dx, dy]
            nearest = min(nearest, rounding - hypot(rounding - across, rounding - down))
    return nearest
