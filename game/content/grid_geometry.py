"""The shape of the grid: neighbours, corners and banks."""

from collections.abc import Callable
from functools import lru_cache

from game.content.floors import Ground
from game.rules.grid import COMPASS, Pos, cell_at

SOLID = (Ground.WALL, Ground.NOTHING)
GAPS = (Ground.WATER, Ground.PIT)
BARRIERS = (Ground.OBSTACLE, Ground.WALL)
WIDEST_CROSSING = 12


@lru_cache(maxsize=2**16)
def neighbours(cell: Pos) -> tuple[tuple[Pos, tuple[Pos, ...]], ...]:
    """Returns the eight neighbours, straight ones first, each with the cells that a diagonal cuts."""
    floor, x, y = cell
    around = {(dx, dy): cell_at(floor, x + dx, y + dy) for dx, dy in COMPASS.values()}
    return tuple(
        [(step, (around[dx, 0], around[0, dy]) if dx and dy else ()) for (dx, dy), step in around.items()]
    )


@lru_cache(maxsize=2**16)
def squarely_beside(cell: Pos) -> tuple[Pos, ...]:
    return tuple(beside for beside, sides in neighbours(cell) if not sides)


def landing(bank: Pos, first: Pos, ground: Callable[[Pos], Ground | None]) -> Pos | None:
    """Returns the floor that one reaches by going on from `bank` through `first`, across a gap.

    Opposite a rock or a wall, it is the bank beside that.
    """
    dx, dy = first.x - bank.x, first.y - bank.y
    if dx and dy:
        return None
    cell = first
    for _ in range(WIDEST_CROSSING):
        cell = cell.shifted(dx, dy)
        if ground(cell) not in GAPS:
            beside = (cell.shifted(dy, dx), cell.shifted(-dy, -dx)) if ground(cell) in BARRIERS else ()
            banks = (spot for spot in (cell, *beside) if ground(spot.shifted(-dx, -dy)) in GAPS)
            return next((spot for spot in banks if ground(spot) == Ground.FLOOR), None)
    return None


@lru_cache(maxsize=2**16)
def block(cell: Pos) -> frozenset[Pos]:
    """Returns the cell and its eight neighbours."""
    floor, x, y = cell
    return frozenset([cell, *[cell_at(floor, x + dx, y + dy) for dx, dy in COMPASS.values()]])
