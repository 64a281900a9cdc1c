"""What is hot in the Mint: the goblin-faced furnace, the pouring ladle, moulds and vents."""

import pygame as pg

from tools.art.pixels import PALETTE
from tools.art.terrain.canvas import TileCanvas, mirrored, tone
from tools.art.terrain.props.flames import FRAMES, animated
from tools.art.terrain.textures import colour_at, courses

TONGUES = (9, 14, 11, 17, 12, 15, 8, 13, 16, 10)


def pictures() -> dict[str, pg.Surface]:
    return animated("mint_furnace", _furnace) | animated("mint_ladle", _ladle) | animated("mint_vent", _vent)


def _half_face() -> TileCanvas:
    """Draws the left of the furnace: an iron ear, a brick cheek, a brow and one eye."""
    half = TileCanvas(48, 54)
    half.shape("z", (1, 3), (12, 6), (24, 15), (22, 30), (12, 22))
    half.shape("q", (6, 7), (13, 10), (22, 18), (21, 25), (14, 20))
    half.line("x", (1, 3), (12, 6), (23, 14))
    mask, bricks = TileCanvas(48, 54), courses("furnace", (48, 54), 4, (6, 8), (158, 112, 92))
    mask.oval("k", 19, 1, 58, 56)
    mask.box("k", 19, 28, 29, 25)
    for x, y in mask.points():
        if mask.get_at((x, y)).a:
            rim = not (mask.get_at((x - 2, y)).a and mask.get_at((x, max(y - 2, 0))).a)
            half.box("4" if rim else colour_at(bricks, x, y), x, y)
    half.shape("k", (26, 11), (43, 17), (41, 22), (31, 21), (27, 17))
    half.shape("e", (28, 14), (41, 18), (40, 20), (32, 20))
    half.shape("f", (30, 15), (39, 18), (38, 19), (33, 19))
    half.box("F", 34, 17, 2, 3)
    for drop, ink in enumerate("xzz"):
        half.line(ink, (25, 8 + drop), (44, 14 + drop))
    half.shape(tone("s", 0.85), (47, 15), (45, 17), (41, 26), (47, 28))
    half.box("k", 43, 25, 3, 2)
    half.bands("5432", 16, 49, 32)
    return half.outlined()


def _furnace(frame: int) -> TileCanvas:
    furnace, half = TileCanvas(96, 54), _half_face()
    furnace.put(half, 0, 0)
    furnace.put(mirrored(half), 48, 0)
    mouth = TileCanvas(96, 54)
    mouth.shape("q", (26, 28), (36, 31), (59, 31), (69, 28), (68, 40), (62, 50), (33, 50), (27, 40))
    for x, y in mouth.points():
        if mouth.get_at((x, y))[:3] == PALETTE["q"]:
            tongue = TONGUES[(x // 5 + frame * 3) % len(TONGUES)] - abs(x % 5 - 2) * 2
            heat = y - 47 + tongue + 3 - abs(x - 48) / 4
            mouth.box("q" if heat < -2 else "e" if heat < 3 else "f" if heat < 9 else "F", x, y)
    furnace.put(mouth.outlined(), 0, 0)
    fang, tooth = ["IIIi", "IIIi", ".IIi", ".Ii.", ".I.."], ["IIi", ".i."]
    for x, y, grid in ((30, 29, fang), (60, 29, fang), (38, 30, tooth), (45, 30, tooth), (53, 30, tooth)):
        furnace.put(grid, x, y)
    for x in (33, 57):
        furnace.put(fang[::-1], x, 44)
    furnace.stripes("efFFFFfe", 44, 49, 5)
    return furnace


def _ladle(frame: int) -> TileCanvas:
    """Draws a pot of gold that hangs between two posts, with a wheel to tip it."""
    ladle = TileCanvas(26, 27)
    for x in (2, 21):
        ladle.stripes("Wwd", x, 6, 19)
        ladle.bands("xz", x - 1, 24, 5)
    ladle.bands("xz", 1, 11, 24)
    ladle.oval("w", 5, 5, 16, 17)
    ladle.oval("o", 6, 6, 11, 13)
    ladle.oval("x", 4, 3, 18, 8)
    ladle.outlined().oval("e", 6, 4, 14, 6)
    ladle.oval("f", 7, 5, 12, 4)
    ladle.box("F", 8 + frame * 2, 6 + frame % 2, 3)
    ladle.box("f", 12, 9, 2, 4)
    ladle.box("f", 12, 14 + frame * 2, 1, 2)
    ladle.put([".rRr.", "r.r.r", "RrYrq", "r.r.q", ".rqq."], 19, 9)
    return ladle


def _vent(frame: int) -> TileCanvas:
    """Draws a barred fire-hole, on the lower cell of a wall's face."""
    vent = TileCanvas(14, 22)
    vent.oval("4", 1, 1, 12, 12)
    vent.box("3", 1, 7, 12, 9)
    vent.outlined().oval("q", 3, 3, 8, 8)
    for x in range(3, 11):
        flame = TONGUES[(x + frame * FRAMES) % len(TONGUES)] // 3
        vent.bands("e" * (8 - flame) + "f" * (flame - 1) + "F", x, 6, 1)
    for x in (5, 8):
        vent.box("k", x, 3, 1, 11)
    return vent


def moulds() -> TileCanvas:
    """Draws a tray of blanks, which cool from left to right."""
    tray = TileCanvas(18, 16)
    tray.bands("5333333333z21", 1, 1, 16)
    for x in (2, 14):
        tray.box("d", x, 14, 2)
    for column, inks in enumerate(("Ffe", "ffe", "Yyo")):
        for y in (3, 7):
            tray.bands(inks, 3 + column * 4 + column // 2, y, 3)
    return tray.outlined()
