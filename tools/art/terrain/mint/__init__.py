"""The tiles and props of The Goblin Mint."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.mint import brickwork, channels, dressing, floors, furnace, machinery, treasury
from tools.art.terrain.tileset import TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    return [floors.tileset(), channels.tileset(), *map(walls.tileset, brickwork.styles()), dressing.tileset()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return furnace.pictures() | machinery.pictures() | treasury.pictures()
