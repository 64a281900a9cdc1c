"""The tiles and props of the valley of Fortress Ildior."""

import pygame as pg

from tools.art.terrain.tileset import TilesetBuilder
from tools.art.terrain.valley import buildings, camps, fortress, ground, stones, trees, wayside


def tilesets() -> list[TilesetBuilder]:
    return [ground.tileset(), fortress.tileset()]


def pictures() -> dict[str, pg.Surface]:
    """Returns the props. Maps hold their numbers, so new ones go last."""
    groups = (trees, buildings, stones, wayside, camps)
    return {f"valley_{name}": picture for group in groups for name, picture in group.pictures().items()}
