"""Chooses a theme's tiles for floor, water, pits and walls."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Ground
from game.content.grid_geometry import GAPS
from game.content.themes.cell_arrays import Cells, Indices, Mask, among, beside, cells_of, grown, noise
from game.content.themes.theme_loading import BEVELS, Theme
from game.content.themes.tile_palette import Layer, TilePalette
from game.content.themes.wall_shapes import (
    AROUND,
    WallPart,
    WallShapes,
    bevel_cells,
    flat_shapes,
    joins_of,
    wall_shapes,
)

GAP_SALT, FLOOR_SALT = 1, 2
WOOD_DEPTH = 3  # cells of wall behind the edge, where a theme has a canopy
# Where a solid cell looks for the room that it belongs to, most binding last.
_ROOMWARD = (
    (-1, 3),
    (1, 3),
    (0, 3),
    (-1, 2),
    (1, 2),
    *AROUND[1::2],
    (0, -1),
    (-1, 0),
    (1, 0),
    (0, 2),
    (0, 1),
)


def floor_picks(theme: Theme, cells: Cells) -> Indices:
    """Returns which tile of a theme's floor each cell has."""
    piece, (ys, xs) = theme.floor, cells
    if theme.entry.shuffle:
        return noise(cells, FLOOR_SALT) % len(piece.tiles)
    return ys % piece.tall * piece.wide + xs % piece.wide


class ThemeMap:
    """Which theme each cell has. A wall has that of the ground which it faces."""

    def __init__(self, themes: Sequence[Theme], chosen: NDArray[np.uint8], solid: Mask) -> None:
        self.themes, self._owners = themes, chosen.copy()
        for dx, dy in _ROOMWARD if len(themes) > 1 else ():
            np.copyto(self._owners, beside(chosen, dx, dy), where=solid & beside(~solid, dx, dy))

    def at(self, x: int, y: int) -> Theme:
        return self.themes[int(self._owners[y, x])]

    def where(self, wanted: Sequence[bool]) -> Mask:
        """Returns the cells whose themes are wanted."""
        return np.array(wanted)[self._owners]

    def split(self, mask: Mask) -> Iterator[tuple[Theme, Cells]]:
        cells = cells_of(mask)
        owners = self._owners[cells]
        for number in np.flatnonzero(np.bincount(owners, minlength=1)).tolist():
            yield self.themes[number], among(cells, owners == number)


class GroundTiles:
    """The tiles that stand for each kind of ground, on one floor.

    `solid` is as the floor begins, and `opened` are the cells that play may lay open.
    """

    def __init__(self, themes: ThemeMap, solid: Mask, opened: Mask, free: Mask, palette: TilePalette) -> None:
        """Only the `free` cells, on which the author has painted no wall, may be bevelled."""
        self._themes, self._solid, self._opened, self._palette = themes, solid, opened, palette
        self.flat = themes.where([theme.walls.faces is None for theme in themes.themes])
        parts = wall_shapes(solid).parts
        clear = free & beside(free, 0, -1) & beside(free, 0, -2)
        self.bevels = {
            way: bevel_cells(solid, parts, *way)
            & (clear if way[1] > 0 else free)
            & themes.where([way in theme.walls.bevels for theme in themes.themes])
            for way in BEVELS
        }
        self.bevelled: Mask = np.logical_or.reduce(list(self.bevels.values()))

    @cached_property
    def shapes(self) -> WallShapes:
        now = self._shapes_of(self._solid)
        if not self._opened.any():
            return now
        later = self._shapes_of(self._solid & ~self._opened)
        unseen = self._solid & ~now.exposed & ~self._opened
        return WallShapes(np.where(unseen, later.parts, now.parts), np.where(unseen, later.joins, now.joins))

    @cached_property
    def walled(self) -> Mask:
        """The solid cells that need a wall, now or later."""
        wooded = self._themes.where([bool(theme.ornaments["canopy"]) for theme in self._themes.themes])
        deep = grown(~self._solid, WOOD_DEPTH) & wooded if wooded.any() else wooded
        return self._solid & (self.shapes.exposed | self._opened | deep)

    @property
    def see_through(self) -> Mask:
        """The walls that need floor beneath them."""
        return self.bevelled | (self.flat & self.shapes.exposed)

    def layer(self, ground: Ground, wanted: Mask, same: Mask) -> Layer:
        """Returns a layer with this ground on the `wanted` cells. Water and pits run into the `same`."""
        layer = np.zeros(wanted.shape, np.int32)
        joins = joins_of(same | self._solid) if ground in GAPS and wanted.any() else None
        for theme, cells in self._themes.split(wanted):
            if joins is not None:
                terrain = theme.water if ground is Ground.WATER else theme.pit
                layer[cells] = self._palette.numbers(
                    terrain.tiles, terrain.pick(joins[cells], noise(cells, GAP_SALT))
                )
            elif ground is Ground.WALL:
                self._lay_walls(layer, theme, cells)
            else:
                layer[cells] = self._palette.numbers(theme.floor.tiles, floor_picks(theme, cells))
        if ground is Ground.WALL:
            self._lay_bevels(layer, wanted)
        return layer

    def _shapes_of(self, solid: Mask) -> WallShapes:
        peaks = beside(self.bevels[1, 1] | self.bevels[-1, 1], 0, 2)
        faced = wall_shapes(solid, peaks & solid)
        if not self.flat.any():
            return faced
        flat = flat_shapes(solid)
        return WallShapes(*(np.where(self.flat, *pair) for pair in zip(flat, faced, strict=True)))

    def _lay_walls(self, layer: Layer, theme: Theme, cells: Cells) -> None:
        parts = self.shapes.parts[cells]
        for part in map(WallPart, np.unique(parts)):
            ys, xs = own = among(cells, parts == part)
            terrain = theme.walls.terrain(part)
            # A face's variants are a strip of one picture, and must stay in order.
            variants = xs + ys if terrain is theme.walls.tops else xs
            layer[own] = self._palette.numbers(terrain.tiles, terrain.pick(self.shapes.joins[own], variants))

    def _lay_bevels(self, layer: Layer, wanted: Mask) -> None:
        for way, steps in self.bevels.items():
            for theme, (ys, xs) in self._themes.split(steps & wanted):
                for up, tile in enumerate(reversed(theme.walls.bevels[way].tiles)):
                    layer[ys - up, xs] = self._palette.number(tile)
