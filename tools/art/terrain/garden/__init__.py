"""The tiles and props of The Drowned Garden: a walled garden, its glasshouses, and the soil under both."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.garden import dressing, surfaces
from tools.art.terrain.tileset import TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    built = map(walls.tileset, surfaces.wall_styles())
    return [surfaces.floors(), *built, surfaces.ponds(), dressing.tileset()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return dressing.props()
