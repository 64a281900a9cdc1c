"""The tiles and props of The Unlit: a shuttered house, and the chalk that it has sunk into."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.tileset import TilesetBuilder
from tools.art.terrain.unlit import furniture, surfaces


def tilesets() -> list[TilesetBuilder]:
    return [surfaces.floors(), *map(walls.tileset, surfaces.wall_styles()), surfaces.dressing()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return furniture.pictures()
