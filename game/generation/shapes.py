"""The outlines of generated rooms. All but caves and ells are the same to east and west of column 0."""

from collections.abc import Callable
from itertools import product

from game.content.definitions.recipes import RoomShape
from game.content.floors import Cell
from game.generation.rng import Rng
from game.rules.grid import SIDES

ASYMMETRICAL = ("cave", "ell")


def outline(shape: RoomShape, rng: Rng) -> list[Cell]:
    return sorted(_SHAPES[shape](rng))


def _block(reach: int, top: int, bottom: int) -> set[Cell]:
    return set(product(range(-reach, reach + 1), range(top, bottom)))


def _chamfered(reach: int, height: int, north: int, south: int) -> set[Cell]:
    """Returns a block with so many cells cut from each corner's sides."""
    return {
        (x, y)
        for x, y in _block(reach, 0, height)
        if reach - abs(x) + y >= north and reach - abs(x) + height - 1 - y >= south
    }


def _hall(rng: Rng) -> set[Cell]:
    reach, height, cut = rng.between(3, 5), rng.between(6, 8), rng.pick((0, 0, 1))
    cells = _chamfered(reach, height, cut, cut)
    return cells | _block(1, -1, 0) if rng.percent(30) else cells


def _cross(rng: Rng) -> set[Cell]:
    arm, height = rng.between(1, 2), rng.between(4, 5)
    return _block(rng.between(5, 6), 0, height) | _block(arm + 1, -2, height + 2)


def _round(rng: Rng) -> set[Cell]:
    reach = rng.between(4, 5)
    return _chamfered(reach, 2 * reach - rng.between(0, 1), reach - 2, reach - 2)


def _apse(rng: Rng) -> set[Cell]:
    reach = rng.between(4, 5)
    return _chamfered(reach - 1, 4, 2, 0) | _block(reach, 4, rng.between(8, 9))


def _ell(rng: Rng) -> set[Cell]:
    reach, height, side = rng.between(4, 6), rng.between(8, 9), rng.pick((-1, 1))
    rows = range(4) if rng.percent(50) else range(height - 4, height)
    return {(x, y) for x, y in _block(reach, 0, height) if x * side <= 0 or y not in rows}


def _gallery(rng: Rng) -> set[Cell]:
    return _block(rng.between(6, 7), 0, 5) if rng.percent(65) else _chamfered(2, rng.between(9, 11), 1, 0)


def _cave(rng: Rng) -> set[Cell]:
    """Joins a few discs, and rubs off any cell that sticks out alone."""
    cells: set[Cell] = set()
    for number in range(rng.between(4, 5)):
        x, y = (rng.between(-4, 4), rng.between(-2, 2)) if number else (0, 0)
        square = rng.between(4, 8) if number else 13
        cells |= {(x + dx, y + dy) for dx, dy in _block(3, -3, 4) if dx * dx + dy * dy <= square}
    return {(x, y) for x, y in cells if sum((x + dx, y + dy) in cells for dx, dy in SIDES) > 1}


_SHAPES: dict[RoomShape, Callable[[Rng], set[Cell]]] = {
    "hall": _hall,
    "cross": _cross,
    "round": _round,
    "apse": _apse,
    "ell": _ell,
    "gallery": _gallery,
    "cave": _cave,
}
