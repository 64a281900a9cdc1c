"""The tiles and props of the keep of Fortress Ildior."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.keep import fixtures, hall, hangings, state_rooms, walls_and_floors, workrooms
from tools.art.terrain.tileset import CELL, TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    ornament = TilesetBuilder("keep_ornament")
    for stamp, picture in hangings.pictures().items():
        ornament.add(stamp, picture)
    furniture = [TilesetBuilder("keep_hall"), TilesetBuilder("keep_workrooms")]
    for tiles, room in zip(furniture, (hall, workrooms), strict=True):
        for stamp, picture in room.pictures().items():
            tiles.add(stamp, picture, "obstacle", picture.height // CELL - 1)
    return [walls_and_floors.floors(), *map(walls.tileset, walls_and_floors.styles()), ornament, *furniture]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return {
        f"keep_{name}": picture for name, picture in (fixtures.pictures() | state_rooms.pictures()).items()
    }
