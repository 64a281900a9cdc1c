"""The tiles and props of the crypts of Fortress Ildior."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.crypts import cords, dressing, fires, ground, stonework, thrones, tombs, workshops
from tools.art.terrain.tileset import TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    return [ground.tileset(), *map(walls.tileset, stonework.styles()), cords.tileset(), dressing.tileset()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return fires.pictures() | tombs.pictures() | thrones.pictures() | workshops.pictures()
