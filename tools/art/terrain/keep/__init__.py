"""The tiles and props of the keep of Fortress Ildior."""

import pygame as pg

from tools.art.terrain import walls
from tools.art.terrain.keep import fabric, fixtures, hall, hangings, state_rooms, workrooms
from tools.art.terrain.tileset import CELL, Tileset


def tilesets() -> list[Tileset]:
    ornament = Tileset("keep_ornament")
    for stamp, picture in hangings.pictures().items():
        ornament.add(stamp, picture)
    furniture = [Tileset("keep_hall"), Tileset("keep_workrooms")]
    for tiles, room in zip(furniture, (hall, workrooms), strict=True):
        for stamp, picture in room.pictures().items():
            tiles.add(stamp, picture, "obstacle", picture.height // CELL - 1)
    return [fabric.floors(), *map(walls.tileset, fabric.styles()), ornament, *furniture]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    return {
        f"keep_{name}": picture for name, picture in (fixtures.pictures() | state_rooms.pictures()).items()
    }
