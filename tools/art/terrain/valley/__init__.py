"""The tiles and props of the valley of Fortress Ildior."""

import pygame as pg

from tools.art.terrain.tileset import Tileset


def tilesets() -> list[Tileset]:
    return []


def pictures() -> dict[str, pg.Surface]:
    """Props. Maps hold their numbers, so new ones go last."""
    return {}
