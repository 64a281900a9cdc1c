"""Props of the garrison's side of the keep. The wide ones stand on the middle of three cells."""

import pygame as pg

from tools.art.pixels import sprite
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.grids import STORES, TABLEWARE
from tools.art.terrain.keep.emblems import EMBLEMS
from tools.art.terrain.keep.walls_and_floors import BRICK
from tools.art.terrain.props.flames import FIRE, animated
from tools.art.terrain.textures import courses

TABARD = [
    "22.11.21",
    "22111121",
    ".211111.",
    ".R1111R.",
    ".RRRRRr.",
    ".1RRRr1.",
    ".21Rr11.",
    ".211111.",
    ".211111.",
    ".rrrrrq.",
]


def pictures() -> dict[str, pg.Surface]:
    return {
        "roster": _roster(),
        "staple": sprite(
            ["....xXXx....", "...xz..xz...", "xz.xz..xz.xz", ".xXxzxXxzXx.", "..zzzzzzzz..", "."]
        ),
        "grating": _grating(),
        "airer": _airer(),
        "larder": _larder(),
        **animated("glint", _glint),
        **animated("copper", _copper),
        **animated("furnace", _furnace),
    }


def _roster() -> TileCanvas:
    board = TileCanvas(24, 28)
    board.box("W", 1, 1, 22, 18)
    board.box("d", 2, 2, 20, 16)
    for x, y in ((2, 2), (9, 4), (15, 2), (4, 9)):
        board.put(EMBLEMS["paper"], x, y)
    board.oval("R", 15, 11, 6, 6, 1)
    return board.outlined()


def _grating() -> TileCanvas:
    grate = TileCanvas(18, 16)
    grate.oval("4", 1, 1, 16, 14)
    grate.oval("k", 3, 3, 12, 10)
    for x in (5, 8, 11):
        grate.stripes("xz", x, 4, 8)
    grate.box("M", 2, 11, 4, 2)
    return grate.outlined()


def _airer() -> TileCanvas:
    airer = TileCanvas(46, 26)
    for x in (1, 42):
        airer.stripes("VWw", x, 1, 24)
    airer.bands("VW", 1, 4, 44)
    airer.outlined()
    for x in (6, 18, 30):
        airer.put(TABARD, x, 4)
        airer.box("B", x + 4, 19 + x % 4)
    return airer


def _larder() -> TileCanvas:
    shelves = TileCanvas(18, 30)
    shelves.box("W", 1, 1, 16, 28)
    shelves.box("d", 2, 3, 14, 25)
    for y, food in ((9, TABLEWARE["loaf"]), (18, TABLEWARE["cheese"]), (27, STORES["mug"])):
        shelves.put(food, 2 + y % 4, y - len(food) - 1)
        shelves.bands("Vw", 1, y, 16)
    return shelves.outlined()


def _glint(frame: int) -> TileCanvas:
    """Draws something bright, a long way down."""
    glint, reach = TileCanvas(16, 16), (1, 2, 3, 2)[frame]
    glint.oval("B", 4 - frame, 6 - frame // 2, 8 + 2 * frame, 5 + frame, 1)
    glint.box("Y", 8 - reach, 8, 2 * reach + 1)
    glint.box("Y", 8, 8 - reach, 1, 2 * reach + 1)
    glint.box("F", 8, 8)
    return glint


def _copper(frame: int) -> TileCanvas:
    copper = TileCanvas(22, 30)
    copper.put(courses("copper", (20, 12), 4, (5,), BRICK), 1, 17)
    copper.oval("o", 1, 11, 20, 10)
    copper.oval("O", 1, 10, 20, 9)
    copper.oval("H", 3, 12, 16, 5)
    copper.box("k", 6, 22, 10, 7)
    copper.outlined().put(FIRE[frame][2:], 5, 23)
    for puff in range(3):
        rise = (frame * 3 + puff * 4) % 12
        copper.oval((230, 236, 240, 190 - rise * 13), 4 + puff * 5, 11 - rise, 5, 4)
    return copper


def _furnace(frame: int) -> TileCanvas:
    """Draws a furnace in which a bell sits up to its shoulders."""
    furnace = TileCanvas(46, 31)
    furnace.put(courses("furnace", (44, 22), 4, (6, 8), (92, 84, 88)), 1, 8)
    furnace.put(courses("flue", (28, 8), 4, (7,), (72, 66, 72)), 9, 1)
    furnace.oval("5", 8, 10, 30, 30)
    furnace.oval("q", 10, 12, 26, 28)
    furnace.outlined().put(EMBLEMS["bell"], 17, 15)
    for index, x in enumerate((10, 25, 17)):
        furnace.put(FIRE[(frame + index) % len(FIRE)], x, 20 + index)
    furnace.bands("fek", 9, 28, 28)
    return furnace
