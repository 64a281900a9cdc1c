"""Picks a theme's tile for one cell, as it would have been picked had the map been drawn so."""

from collections.abc import Iterator

import numpy as np

from game.content.floors import Tile
from game.content.themes.cell_arrays import Cells, noise
from game.content.themes.ground_tiles import GAP_SALT, floor_picks
from game.content.themes.theme_loading import Theme
from game.content.themes.theme_tileset import TerrainSet
from game.content.themes.wall_shapes import WallPart
from game.ui.render.coordinates import Cell


def floor_tile(theme: Theme, cell: Cell) -> Tile:
    return theme.floor.tiles[int(floor_picks(theme, _only(cell))[0])]


def gap_tile(terrain: TerrainSet, joins: int, cell: Cell) -> Tile:
    return terrain.tile(joins, int(noise(_only(cell), GAP_SALT)[0]))


def ground_tiles(theme: Theme) -> Iterator[Tile]:
    """Yields every tile that a theme uses for floor or wall."""
    for each in {theme.floor, *theme.walls.bevels.values()}:
        yield from each.tiles
    for terrain in set(map(theme.walls.terrain, WallPart)):
        yield from terrain.tiles


def _only(cell: Cell) -> Cells:
    return np.array([cell[1]]), np.array([cell[0]])
