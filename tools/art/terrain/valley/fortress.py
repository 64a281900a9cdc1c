"""The curtain wall from outside: a face two cells high, under a row of battlements."""

from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas, veil
from tools.art.terrain.textures import block, colour_at, courses
from tools.art.terrain.tileset import CELL, TilesetBuilder

STONE, COPING, BRICK = (104, 104, 116), (168, 166, 176), (150, 78, 58)
HEIGHT = 3 * CELL


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("valley_wall")
    tiles.add("curtain", _curtain(8 * CELL), "wall")
    tiles.add("tower", _tower(), "wall")
    tiles.add("bricked window", _bricked_window())
    tiles.add("banner", _banner())
    return tiles


def _curtain(width: int) -> TileCanvas:
    wall = courses(f"curtain {width}", (width, HEIGHT), 6, (9, 12, 15), STONE)
    wall.box((16, 18, 34), 0, 0, width, 10)
    for x in range(0, width, CELL):
        block(wall, (x + 3, 1, 11, 10), COPING)
        block(wall, (x, 10, CELL, 5), COPING)
    stains = TileCanvas(width, HEIGHT, "stains")
    stains.bands([veil("k", 0.6), veil("k", 0.4), veil("k", 0.2)], 0, 15, width)
    for x in range(width):
        stains.box(veil("m", 0.6), x, HEIGHT - stains.dice.randint(2, 7), 1, 7)
    wall.put(stains, 0, 0)
    for x in range(1, width, 8):
        block(wall, (x, 15, 4, 4), shade(COPING, 0.75), 0)
    return wall


def _tower() -> TileCanvas:
    """Draws a tower, shaded so as to bulge from the wall."""
    tower = _curtain(3 * CELL)
    for x, y in tower.points():
        light = 1.45 - ((x - 19) / 27) ** 2 if 0 < x < tower.width - 1 else 0.25
        tower.box(shade(colour_at(tower, x, y), light), x, y)
    tower.put(_bricked_window(), CELL, CELL)
    return tower


def _bricked_window() -> TileCanvas:
    window = TileCanvas(CELL, 2 * CELL)
    window.oval(COPING, 1, 4, 14, 12)
    window.box(COPING, 1, 10, 14, 13)
    window.box("1", 3, 7, 10, 14)
    window.put(courses("bricks", (10, 12), 3, (5,), BRICK), 3, 9)
    window.box(BRICK, 5, 7, 6, 2)
    window.box("1", 1, 23, 14)
    return window


def _banner() -> TileCanvas:
    banner = TileCanvas(CELL, 2 * CELL)
    banner.stripes("rr111111rq", 3, 3, 20)
    banner.shape("1", (3, 22), (8, 27), (12, 22))
    banner.oval("R", 5, 9, 6, 6)
    banner.oval("1", 7, 8, 4, 5)
    banner.bands("Yy", 1, 2, 14)
    return banner.outlined()
