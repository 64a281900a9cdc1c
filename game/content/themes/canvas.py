"""The layers that a theme paints on, and the chance that it paints by."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Tile

Indices = NDArray[np.intp]
Cells = tuple[Indices, Indices]  # rows, then columns
Layer = NDArray[np.int32]


def noise(cells: Cells, salt: int) -> Indices:
    """Returns a number for each cell that depends only on its place, so that an edit changes no other."""
    ys, xs = (axis.astype(np.uint32) for axis in cells)
    mixed = xs * np.uint32(0x9E3779B1) + ys * np.uint32(0x85EBCA77) + np.uint32(salt * 0xC2B2AE3D % 2**32)
    for shift, factor in ((16, 0x7FEB352D), (15, 0x846CA68B)):
        mixed = (mixed ^ mixed >> shift) * np.uint32(factor)
    return (mixed >> 8).astype(np.intp)


def cells_of(mask: NDArray[np.bool]) -> Cells:
    ys, xs = np.nonzero(mask)
    return ys, xs


def among(cells: Cells, kept: NDArray[np.bool]) -> Cells:
    return cells[0][kept], cells[1][kept]


class Palette:
    """A floor's tiles, which gains each of a theme's when it is first used."""

    def __init__(self, tiles: Sequence[Tile | None]) -> None:
        self._numbers = {tile: number for number, tile in enumerate(tiles)}

    @property
    def tiles(self) -> tuple[Tile | None, ...]:
        return tuple(self._numbers)

    def number(self, tile: Tile) -> int:
        return self._numbers.setdefault(tile, len(self._numbers))

    def numbers(self, tiles: Sequence[Tile], picks: Indices) -> Layer:
        """Returns the number of each tile that is picked."""
        table = np.zeros(len(tiles), np.int32)
        for pick in np.flatnonzero(np.bincount(picks, minlength=1)).tolist():
            table[pick] = self.number(tiles[pick])
        return table[picks]
