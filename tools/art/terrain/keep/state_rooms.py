"""Props of the Overlord's side of the keep. The wide ones stand on the middle of three cells."""

import pygame as pg

from tools.art.pixels import PALETTE, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import TABLEWARE
from tools.art.terrain.keep.emblems import EMBLEMS
from tools.art.terrain.keep.hall import laid_table
from tools.art.terrain.keep.hangings import sigil
from tools.art.terrain.textures import block, courses
from tools.art.terrain.woodwork import table

LUTE = ["..........dW", "..VVW....Ww.", ".VVVVW.WWw..", "VVVkVVWww...", "VVVVVWw.....", ".WWWWw......", "."]
QUILL = ["...I", "..Ii", ".Ii.", "nbn.", "nnn."]


def pictures() -> dict[str, pg.Surface]:
    return {
        "high_table": _high_table(),
        "lute": sprite(LUTE),
        "desk": _desk("wdd", "I"),
        "ledgers": _desk("Wwd", "i"),
        "mantel": _mantel(),
        "key_board": _key_board(keys=True),
        "key_board_bare": _key_board(keys=False),
        "bell_stand": _bell_stand(bell=True),
        "bell_stand_bare": _bell_stand(bell=False),
        "sigil": sigil("P"),
        "state_bed": _state_bed(),
        "lectern": _lectern(),
        "altar": _altar(),
    }


def _high_table() -> TileCanvas:
    board = laid_table(48, 24)
    board.put(EMBLEMS["goblet"], 5, 7)
    board.put(EMBLEMS["plate"], 34, 11)
    board.put([".w.", ".W.", ".w.", "yYy", ".X.", ".X.", ".x."], 25, 6)
    return board


def _desk(wood: str, page: str) -> TileCanvas:
    desk = table(46, 24, 4, wood)
    desk.box("q", 14, 7, 19, 10)
    desk.box(page, 15, 7, 17, 8)
    for y in (9, 11, 13):
        desk.box("3", 16, y, 6)
        desk.box("3", 25, y, 5)
    desk.box("4", 23, 7, 1, 8)
    desk.put(QUILL, 36, 6)
    for y in (9, 5):
        desk.put(TABLEWARE["book"], 3, y)
    return desk


def _mantel() -> TileCanvas:
    """Draws a cold hearth, with a stone wolf lying along its shelf."""
    mantel = TileCanvas(46, 31, "mantel")
    mantel.put(courses("jambs", (40, 18), 6, (7,), PALETTE["4"]), 3, 12)
    mantel.box("k", 11, 19, 24, 11)
    mantel.stripes("2343w2dw3432", 17, 28, 2)
    mantel.bands("55444432", 1, 11, 44)
    for x in range(6, 40, 3):
        mantel.box("1", x, 13 + x % 2, 1 + x % 4 // 3, 3)
    wolf = [
        "...5.5...................",
        "...5545..................",
        ".555k44..555555544.....55",
        "k5554445554444444443..543",
        ".k4444444444444344443543.",
        "...344444444443444444433.",
        "5554443333333355444333...",
    ]
    mantel.outlined().put(wolf, 10, 3)
    return mantel


def _key_board(*, keys: bool) -> TileCanvas:
    board = TileCanvas(16, 25)
    board.bands(["V", *"W" * 11, "w"], 1, 1, 14)
    board.outlined()
    for x in (2, 9):
        board.box("X", x + 2, 3)
        if keys:
            board.put(EMBLEMS["key"], x, 3)
    return board


def _bell_stand(*, bell: bool) -> TileCanvas:
    stand = TileCanvas(16, 27, "bell stand")
    block(stand, (4, 14, 8, 9), PALETTE["3"])
    block(stand, (2, 22, 12, 4), PALETTE["4"])
    stand.bands("Rrrqy54", 1, 9, 14)
    stand.outlined()
    if bell:
        stand.put(["...w...", "...W...", "..XXx..", ".XXxxz.", ".XXxxz.", ".Xxxxz.", "XXxxxzz"], 3, 3)
    return stand


def _state_bed() -> TileCanvas:
    bed = TileCanvas(46, 46)
    bed.stripes("qrqqrqq1111111111111111111111111qqrqqrq"[:38], 4, 8, 16)
    bed.bands("IIIIIIii", 5, 20, 36)
    bed.box("i", 22, 20, 2, 5)
    bed.bands(["R", *"r" * 10, "y", "q", "q", "q"], 4, 28, 38)
    for x in (1, 42):
        bed.stripes("Wwd", x, 4, 41)
    bed.bands("YyRrrq", 1, 2, 44)
    for x in range(2, 44, 3):
        bed.box("y", x, 8, 2)
    bed.outlined().put(sprite(EMBLEMS["wolf"], ("RrY", "YyR")), 18, 9)
    return bed


def _lectern() -> TileCanvas:
    lectern = TileCanvas(16, 24)
    lectern.stripes("Wwd", 6, 10, 11)
    lectern.bands("Wd", 3, 21, 10)
    lectern.bands("VWWWWWWWwd", 1, 2, 14)
    lectern.outlined().box("I", 4, 3, 8, 9)
    for y in (5, 7, 9):
        lectern.box("r", 5, y, 6 - y % 3)
    return lectern


def _altar() -> TileCanvas:
    altar = TileCanvas(46, 28, "altar")
    block(altar, (3, 17, 40, 10), PALETTE["4"])
    block(altar, (1, 10, 44, 9), PALETTE["5"])
    altar.bands([*"I" * 8, *[tone("b", 0.9)] * 6, "y"], 14, 10, 18)
    altar.outlined().put(
        ["Y..Y..Y", ".yYYYy.", ".YYIYy.", "YYIIYYY", ".YYYYy.", ".yyYyy.", "Y..y..Y", "...y...", "..yYy.."],
        18,
        3,
    )
    return altar
