"""Furniture that is part of the map: it blocks feet, but not sight."""

from tools.art.terrain.canvas import Canvas
from tools.art.terrain.tileset import Tileset


def tileset() -> Tileset:
    tiles = Tileset("furniture")
    table = Canvas(48, 16)
    table.box("W", 0, 0, 48, 14)
    tiles.add("long table", table, "obstacle")
    return tiles
