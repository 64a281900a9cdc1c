"""The four plain tiles that a theme replaces, and the other pictures that are seen only in Tiled."""

import pygame as pg

from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.tileset import CELL, TilesetBuilder


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("plain", role="plain")
    floor, water, pit, wall = map(_square, ((176, 168, 152), (52, 108, 184), (24, 18, 36), (104, 70, 58)))
    for y in (5, 10):
        water.line((150, 196, 236), (3, y + 1), (5, y), (8, y + 1), (11, y))
    pit.line((86, 72, 116), (4, 4), (11, 11))
    pit.line((86, 72, 116), (11, 4), (4, 11))
    for y in (5, 10):
        wall.box((66, 44, 38), 0, y, CELL)
    for x, y in ((8, 0), (3, 5), (12, 5), (8, 10)):
        wall.box((66, 44, 38), x, y, 1, 5)
    tiles.add("floor", floor)
    tiles.add("water", water, "water")
    tiles.add("pit", pit, "pit")
    tiles.add("wall", wall, "wall")
    return tiles


def _square(colour: tuple[int, int, int]) -> TileCanvas:
    square = TileCanvas(CELL, CELL)
    square.fill(shade(colour, 0.8))
    square.box(colour, 0, 0, CELL - 1, CELL - 1)
    return square


def regions() -> dict[str, pg.Surface]:
    """Returns the tinted panes by which Tiled shows the classes of object that cover many cells."""
    panes = {}
    for name, tint in (("area", (104, 122, 216)), ("crossing", (240, 200, 96)), ("surface", (126, 200, 80))):
        panes[name] = pane = pg.Surface((4 * CELL, 4 * CELL), pg.SRCALPHA)
        pane.fill((*tint, 50))
        pg.draw.rect(pane, tint, pane.get_rect(), 1)
    return panes
