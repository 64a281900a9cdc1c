"""What makes one room unlike another: tilesets for the floor, the walls and the space between."""

from collections.abc import Mapping

import pygame as pg

from tools.art.terrain.dressing import furniture, hangings, inlays, litter, recesses, rubble
from tools.art.terrain.tileset import CELL, TilesetBuilder


def tilesets() -> list[TilesetBuilder]:
    return [
        _ornament("inlays", inlays.pictures()),
        _ornament("litter", litter.pictures()),
        _ornament("recesses", recesses.pictures()),
        _ornament("hangings", hangings.pictures()),
        _obstacles("furniture", furniture.pictures()),
        _obstacles("rubble", rubble.pictures()),
    ]


def _ornament(name: str, pictures: Mapping[str, pg.Surface]) -> TilesetBuilder:
    tiles = TilesetBuilder(name)
    for stamp, picture in pictures.items():
        tiles.add(stamp, picture)
    return tiles


def _obstacles(name: str, pictures: Mapping[str, pg.Surface]) -> TilesetBuilder:
    tiles = TilesetBuilder(name)
    for stamp, picture in pictures.items():
        tiles.add(stamp, picture, "obstacle", picture.height // CELL - furniture.DEPTHS.get(stamp, 1))
    return tiles
