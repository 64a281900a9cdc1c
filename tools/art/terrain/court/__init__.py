"""The tiles and props of The Long Dance: gilt, glass and damask, with every candle lit."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.court import furniture, surfaces
from tools.art.terrain.tileset import TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    return [surfaces.floors(), *map(walls.tileset, surfaces.wall_styles()), surfaces.dressing()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return furniture.pictures()
