"""A floor of the dungeon, with all its rooms laid on one grid whose top left cell is (0, 0)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.map_objects import MapObject

Cell = tuple[int, int]


class Ground(IntEnum):
    """What a cell is underfoot. Where tiles on one cell differ, the highest value counts."""

    NOTHING = 0
    FLOOR = 1
    WATER = 2
    PIT = 3
    OBSTACLE = 4
    WALL = 5


@dataclass(frozen=True, slots=True)
class Tile:
    """Part of an image. To draw it: swap its axes if `diagonal`, then flip, then scale by `size`.

    `size` and `offset` are in cells. Its bottom left corner sits on the cell's, as in Tiled.
    """

    image: Path
    rect: tuple[int, int, int, int]
    size: tuple[float, float] = (1, 1)
    offset: tuple[float, float] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    diagonal: bool = False
    opacity: float = 1
    tint: tuple[int, int, int] = (255, 255, 255)
    transparent: tuple[int, int, int] | None = None
    frames: "tuple[tuple[Tile, int], ...]" = ()  # each with its milliseconds
    flammable: bool = False
    stands_for: Ground = Ground.NOTHING  # of a plain tile, which a theme replaces
    ornament: bool = False  # under a theme, it makes no floor of its own


@dataclass(frozen=True, slots=True)
class StackedTile:
    """One of the tiles on a cell. It is there only while all the layers named in `switches` are shown."""

    depth: int  # in `Floor.layers`
    tile: int
    ground: Ground
    switches: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CellChange:
    """How a cell differs from the way that it began."""

    flipped: tuple[str, ...] = ()  # the layers over it that are hidden and were shown, or the reverse
    ground: Ground = Ground.NOTHING  # what an effect has made of it, if anything


UNCHANGED = CellChange()


def ground_of(tiles: Iterable[StackedTile]) -> Ground:
    """Returns the ground that tiles make, from the bottom up. A switched layer covers water or a pit."""
    ground, made_by = Ground.NOTHING, tuple[str, ...]()
    for each in tiles:
        covers = ground in (Ground.WATER, Ground.PIT) and each.switches not in ((), made_by)
        if each.ground > ground or (each.ground and covers):
            ground, made_by = each.ground, each.switches
    return ground


@dataclass(frozen=True, eq=False)
class Floor:
    """One floor as it begins. Arrays are indexed [y, x]. `layers` run bottom up and index `tiles`; 0 is none.

    `switches` are the Tiled layers that effects show and hide, with whether each begins shown.
    `stacks` holds every tile, shown or not, of each cell that one of them covers.
    """

    ground: NDArray[np.uint8]
    layers: tuple[NDArray[np.int32], ...]
    tiles: tuple[Tile | None, ...]
    objects: tuple[MapObject, ...]
    switches: dict[str, bool] = field(default_factory=dict)
    stacks: dict[Cell, tuple[StackedTile, ...]] = field(default_factory=dict)

    @cached_property
    def covered(self) -> dict[str, list[Cell]]:
        """The cells that each switched layer has tiles on."""
        cells: dict[str, list[Cell]] = {name: [] for name in self.switches}
        for cell in sorted(self.stacks):
            for name in self.layers_over(cell):
                cells[name].append(cell)
        return cells

    def holds(self, cell: Cell) -> bool:
        rows, columns = self.ground.shape
        return bool(0 <= cell[0] < columns and 0 <= cell[1] < rows)

    def layers_over(self, cell: Cell) -> set[str]:
        return {name for each in self.stacks.get(cell, ()) for name in each.switches}

    def shown_on(self, cell: Cell, change: CellChange) -> Iterator[StackedTile]:
        """Yields the tiles that are shown on a cell which a switched layer covers."""
        for each in self.stacks.get(cell, ()):
            if all(self.switches[name] != (name in change.flipped) for name in each.switches):
                yield each

    def ground_at(self, cell: Cell, change: CellChange = UNCHANGED) -> Ground:
        if change.ground:
            return change.ground
        if change.flipped:
            return ground_of(self.shown_on(cell, change))
        return Ground(self.ground[cell[1], cell[0]]) if self.holds(cell) else Ground.NOTHING
