"""What is built into a wall's face: shelves, a fireplace, holes and openings."""

import pygame as pg

from tools.art.pixels import PALETTE
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.grids import REMAINS, STORES, TABLEWARE
from tools.art.terrain.textures import block, courses


def pictures() -> dict[str, TileCanvas]:
    return {
        "fireplace": _fireplace(),
        "culvert": _culvert(),
        "alcove": _alcove(),
        "skull shelves": _bone_shelves("skull", "bone", "skull"),
        "bone shelves": _bone_shelves("bone", "skull", "bone"),
        "bookshelves": _bookshelves(),
        "dresser": _dresser(),
        "skull niche": _skull_niche(),
        "rat holes": _rat_holes(),
    }


def _arch(wall: TileCanvas, ink: str, x: int, y: int, width: int) -> None:
    pg.draw.rect(wall, PALETTE[ink], (x, y, width, 64), border_radius=min(width // 2, 12))


def _fireplace() -> TileCanvas:
    wall = TileCanvas(48, 32)
    wall.box("k", 3, 0, 42, 32)
    wall.put(courses("chimney", (40, 32), 4, (6, 8), (136, 92, 76)), 4, 0)
    _arch(wall, "5", 9, 7, 30)
    _arch(wall, "k", 11, 9, 26)
    wall.bands("kVWwk", 2, 3, 44)
    return wall


def _culvert() -> TileCanvas:
    """Draws a low black mouth, toothed with stalactites."""
    wall = TileCanvas(48, 32, "culvert")
    wall.oval(veil("k", 0.6), 0, 9, 48, 48)
    wall.oval((6, 6, 14), 3, 12, 42, 44)
    for x in range(9, 38, 5):
        top = 11 + abs(x - 23) ** 2 // 36
        wall.shape((104, 86, 78), (x, top), (x + 3, top), (x + 1, top + wall.dice.randint(4, 9)))
    return wall


def _alcove() -> TileCanvas:
    """Draws columns and a pediment round a niche one cell deep. Its top row goes above the wall's face."""
    wall = TileCanvas(48, 48, "alcove")
    wall.box(tone("q", 0.9), 16, 6, 16, 26)
    for x in range(17, 32, 4):
        wall.stripes((tone("r", 0.8), tone("q", 0.6)), x, 6, 26)
    for x in (9, 33):
        wall.stripes("554432", x, 16, 29)
        for y in (14, 44):
            block(wall, (x - 1, y, 8, 4), PALETTE["5"], 0)
    wall.shape("4", (7, 11), (23, 2), (24, 2), (40, 11))
    wall.line("5", (7, 11), (23, 2), (24, 2), (40, 11))
    wall.bands("53", 7, 12, 34)
    wall.put([".Y.", "YYy", ".y."], 21, 5)
    return wall.outlined()


def _shelving(wood: str) -> TileCanvas:
    """Draws three shelves, whose contents stand on rows 10, 19 and 28."""
    wall = TileCanvas(32, 32, wood)
    wall.box("k", 0, 1, 32, 31)
    for y in (1, 10, 19, 28):
        wall.bands(wood[:2], 0, y, 32)
    for x in (0, 30):
        wall.stripes(wood[1:], x, 1, 31)
    return wall


def _bone_shelves(*rows: str) -> TileCanvas:
    wall = _shelving("432")
    wall.dice.seed(" ".join(rows))
    for y, kind in zip((3, 12, 21), rows, strict=True):
        if kind == "skull":
            for x in range(1, 26, 7):
                wall.put(REMAINS["skull"], x + wall.dice.randint(0, 1), y + wall.dice.choice((0, 0, 1)))
        else:
            for x, drop in ((2, 3), (9, 3), (16, 3), (22, 3), (5, 0), (wall.dice.randint(13, 20), 0)):
                wall.put(REMAINS["bone"], x, y + drop)
    return wall


def _bookshelves() -> TileCanvas:
    wall = _shelving("Wwd")
    for foot in (10, 19, 28):
        for x in range(2, 30, 2):
            height, cover = wall.dice.randint(4, 7), wall.dice.choice("qrnbmMdi")
            wall.stripes((tone(cover, 1.1), tone(cover, 0.7)), x, foot - height, height)
            wall.box("y", x, foot - height + 1)
    wall.box("k", 18, 12, 10, 7)
    wall.put(REMAINS["skull"], 19, 13)
    return wall


def _dresser() -> TileCanvas:
    wall = TileCanvas(32, 32)
    for y in (10, 20):
        wall.bands("Vw", 1, y, 30)
    wall.outlined()
    for x in (1, 6, 25):
        wall.put(TABLEWARE["bottle"], x, 2)
    wall.put(TABLEWARE["cheese"], 14, 5)
    wall.put(TABLEWARE["loaf"], 21, 16)
    for x in (2, 11):
        wall.put(STORES["mug"], x, 14)
    return wall


def _skull_niche() -> TileCanvas:
    wall = TileCanvas(16, 32)
    _arch(wall, "4", 2, 7, 12)
    _arch(wall, "k", 3, 8, 10)
    wall.box((0, 0, 0, 0), 0, 22, 16, 10)
    wall.bands("52", 1, 21, 14)
    wall.put(REMAINS["skull"], 4, 15)
    return wall


def _rat_holes() -> TileCanvas:
    wall = TileCanvas(32, 32)
    for x, y, width in ((3, 24, 9), (21, 26, 7)):
        _arch(wall, "2", x - 1, y - 1, width + 2)
        _arch(wall, "k", x, y, width)
    wall.oval("k", 14, 12, 8, 6)
    for x, y in ((6, 28), (16, 14)):
        wall.stripes("EkE", x, y, 1)
    return wall
