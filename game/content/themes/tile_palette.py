"""Numbers the tiles that a floor's layers use."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Tile
from game.content.themes.cell_arrays import Indices

Layer = NDArray[np.int32]


class TilePalette:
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
