"""Old stone: the circle, the priory, and what stands on the village green."""

import pygame as pg

from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas, mix, tone
from tools.art.terrain.textures import TilingNoise, block, courses
from tools.art.terrain.valley.buildings import THATCH, thatch
from tools.art.terrain.valley.trees import OAK, bough

PALE = (150, 146, 140)


def pictures() -> dict[str, pg.Surface]:
    return {
        "menhir": _menhir(16, 28),
        "low_menhir": _menhir(16, 19),
        "noon_stone": _noon_stone(),
        "milestone": _lettered(_menhir(14, 17), 3),
        "grave": _grave(),
        "priory_gable": _gable(),
        "priory_pier": _pier(),
        "lintel": _lintel(),
        "bell_stand": _bell_stand(),
        "bell_cote": _bell_cote(),
        "well": _well(),
        "sundial": _sundial(),
    }


def _menhir(width: int, height: int) -> TileCanvas:
    stone = TileCanvas(width, height, f"menhir {width} {height}")
    grain = TilingNoise(stone.dice, 32, 48, 4)
    for x, y in stone.points():
        margin = 1 + grain(0, y) * 1.5 + (1 - y / height) ** 9 * width / 3
        if x // 5 < y < height - 1 and margin <= x < width - 1 - grain(17, y) * 3:
            light = 1.2 if x < margin + 2 or y < 3 else 0.64 if x > width * 0.64 else 0.92
            mossy = grain(x + 9, y) + y / height * 0.5 > 1.02
            colour = mix(PALE, tone("M", 1), 0.75) if mossy else PALE
            stone.box(shade(colour, light * (0.84 + round(grain(x, y / 2) * 3) * 0.07)), x, y)
    return stone.outlined()


def _lettered(stone: TileCanvas, lines: int) -> TileCanvas:
    for line in range(lines):
        for x in range(4, stone.width - 5, 3):
            stone.box("2", x, 5 + line * 3, stone.dice.randint(1, 2))
    return stone


def _noon_stone() -> TileCanvas:
    stone = _menhir(24, 38)
    stone.fill((150, 146, 165), special_flags=pg.BLEND_RGB_MULT)
    stone.oval("f", 7, 8, 9, 9, 1)
    stone.box("F", 10, 11, 3, 3)
    for x, y in ((11, 5), (11, 19), (4, 12), (18, 12), (6, 7), (16, 7), (6, 17), (16, 17)):
        stone.box("f", x, y)
    for y in (23, 28):
        for x in (6, 10, 14):
            stone.line("f", (x, y + 2), (x, y), (x + 2, y + stone.dice.randrange(3)))
    return stone


def _grave() -> TileCanvas:
    grave = TileCanvas(16, 18)
    grave.oval("4", 3, 1, 10, 10)
    grave.stripes("5444444332", 3, 6, 10)
    for y, half in enumerate((1, 2, 2, 3)):
        grave.box("2", 8 - half, 5 + y, half * 2)
    grave.bands("Mm", 2, 15, 12)
    return grave.outlined()


def _gable() -> TileCanvas:
    """Draws all that stands of the priory's east end, with three lancets."""
    gable = TileCanvas(112, 64, "gable")
    gable.put(courses("gable", (110, 62), 5, (7, 9, 12), shade(PALE, 0.9)), 1, 1)
    clear = (0, 0, 0, 0)
    for x in range(0, 112, 4):
        gable.box(
            clear, x, 0, 4, 1 + 5 * int(abs(x - 54) / 8 + gable.dice.random() * (1.8 if x > 60 else 0.8))
        )
    for x, top in ((32, 28), (56, 14), (80, 32)):
        for ink, half, rise in ((shade(PALE, 1.2), 8, 3), ("2", 6, 1), ((22, 30, 56), 4, -1)):
            sill, spring = 51 + rise, top + 8
            gable.shape(
                ink,
                (x - half, sill),
                (x - half, spring),
                (x, top - rise),
                (x + half, spring),
                (x + half, sill),
            )
        gable.line("4", (x, top + 8), (x, 50))
    gable.outlined()
    for x, y in ((8, 56), (12, 48), (9, 41), (18, 57), (98, 57), (103, 50), (69, 58), (44, 20), (41, 26)):
        bough(gable, x, y, 4, OAK)
    return gable


def _pier() -> TileCanvas:
    pier = TileCanvas(16, 26, "pier")
    block(pier, (1, 19, 14, 6), PALE)
    for x, (ink, top) in enumerate(zip("4554544332", (4, 3, 2, 2, 3, 5, 6, 6, 8, 9), strict=True)):
        pier.box(ink, 3 + x, top, 1, 20 - top)
    pier.box("M", 4, 15, 3, 4)
    return pier.outlined()


def _lintel() -> TileCanvas:
    lintel = TileCanvas(30, 16, "lintel")
    block(lintel, (1, 2, 28, 13), PALE)
    return _lettered(lintel, 3).outlined()


def _bell_stand() -> TileCanvas:
    stand = TileCanvas(18, 26, "bell stand")
    block(stand, (1, 17, 16, 8), PALE)
    stand.oval("X", 3, 1, 12, 14, 1)
    stand.box((0, 0, 0, 0), 2, 8, 14, 8)
    for x in (3, 13):
        stand.stripes("Xx", x, 7, 11)
    stand.line("Y", (9, 2), (9, 6), (7, 6))
    return stand.outlined()


def _bell_cote() -> TileCanvas:
    cote = TileCanvas(28, 44, "bell cote")
    for x in (5, 20):
        cote.stripes("VWd", x, 12, 27)
    cote.bands("Ww", 5, 17, 18)
    cote.line("i", (14, 19), (14, 27), (12, 32))
    block(cote, (2, 37, 24, 6), PALE)
    thatch(cote, 1, 1, 26, 14, THATCH, 10)
    return cote.outlined()


def _well() -> TileCanvas:
    well = TileCanvas(22, 26)
    well.put(courses("well", (18, 9), 3, (4, 5), PALE), 2, 16)
    well.oval("5", 2, 11, 18, 9)
    well.oval("k", 5, 13, 12, 5)
    for x in (2, 18):
        well.stripes("Wd", x, 2, 14)
    well.bands("VWd", 1, 3, 20)
    well.box("i", 10, 3, 1, 11)
    return well.outlined()


def _sundial() -> TileCanvas:
    dial = TileCanvas(16, 18)
    dial.stripes("54432", 6, 8, 8)
    dial.bands("43", 3, 15, 10)
    dial.oval("3", 1, 4, 14, 7)
    dial.oval("y", 2, 4, 12, 5)
    dial.shape("Y", (6, 6), (9, 1), (9, 6))
    return dial.outlined()
