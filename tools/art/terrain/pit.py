"""A round shaft with no bottom, and the two walkways that reach out over it."""

from math import atan2, hypot, pi

from tools.art.pixels import PALETTE, shade
from tools.art.terrain.canvas import TileCanvas, mix, tone
from tools.art.terrain.textures import block, colour_at, courses, tinted
from tools.art.terrain.tileset import CELL, TilesetBuilder

WIDTH, HEIGHT = 7 * CELL, 6 * CELL
WALKWAY = 3 * CELL  # its left edge
ABYSS = (6, 5, 14)


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("pit")
    shaft = _shaft()
    _walkway(shaft, 0)
    _walkway(shaft, 4 * CELL)
    _underside(shaft)
    tiles.add("pit", shaft, "pit")
    for row in (0, 1, 4, 5):
        del tiles.grounds[tiles.stamps["pit"][row][WALKWAY // CELL]]
    void = TileCanvas(CELL, CELL)
    void.fill(ABYSS)
    tiles.add("void", void, "pit")
    return tiles


def _shaft() -> TileCanvas:
    """Draws rings of masonry, each smaller, lower and bluer than the last."""
    shaft = TileCanvas(WIDTH, HEIGHT, "shaft")
    stones = courses("shaft", (256, 64), 6, (9, 12, 15), PALETTE["3"])
    for x, y in shaft.points():
        across, down = (x + 0.5) / WIDTH * 2 - 1, (y + 0.5) / HEIGHT * 2 - 1
        sunk = max(0.0, 1 - hypot(across, down))
        reach = hypot(across, down - sunk * 0.25)
        stone = colour_at(stones, int(atan2(down, across) / pi * 128), int((1.5 - reach**0.8) * 64))
        light = min(max(round((reach - 0.42) * 12) / 8, 0), 0.8)
        shaft.box(mix(ABYSS, mix(PALETTE["n"], stone, light), light), x, y)
    for _ in range(16):
        x, y = WIDTH // 2 + shaft.dice.randint(-24, 24), HEIGHT // 2 + shaft.dice.randint(-13, 22)
        shaft.box(shaft.dice.choice(("p", "b", "b", "B")), x, y)
    return shaft


def _walkway(shaft: TileCanvas, top: int) -> None:
    shaft.box("k", WALKWAY - 1, top - 1, CELL + 2, 2 * CELL + 1)
    for y in range(top, top + 2 * CELL, 8):
        block(shaft, (WALKWAY, y, CELL, 8), tinted(shaft.dice, PALETTE["4"]), 1.5)
    tip = top if top else 2 * CELL - 2
    for x, width in ((0, 3), (9, 2), (14, 2)):
        shaft.box("k" if top else tone("2", 0.9), WALKWAY + x, tip, width, 2)


def _underside(shaft: TileCanvas) -> None:
    """Draws the broken end of the north walkway, which faces the viewer."""
    for x, drop in enumerate((2, 3, 5, 5, 6, 8, 9, 9, 7, 7, 6, 4, 4, 3, 2, 1)):
        shaft.bands([shade(PALETTE["2"], 1 - y * 0.07) for y in range(drop)], WALKWAY + x, 2 * CELL, 1)
