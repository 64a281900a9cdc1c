"""Tombs, and those who lie in or on them. The wide ones stand on the middle of three cells."""

import pygame as pg

from tools.art.pixels import shade, sheet, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.crypts.cords import hang
from tools.art.terrain.crypts.ground import RIPPLES
from tools.art.terrain.crypts.stonework import SLATE
from tools.art.terrain.grids import REMAINS, TABLEWARE
from tools.art.terrain.textures import block

LYING = sheet(
    "effigy sleeper",
    """
.......hHHHHh................... .wwww...............
y.hHHh.HHHHHHHhhHHHHHhhHHHHh..Hh wwSSSs.LLLLLLMLL....
yyHHHHhHHhhHHHhHHHHHHHhHHHHHhhHh wSkSSsLLMMMSSMMLLL.S
y.HgHHgHhIIhXXXXXXXXXXXXXXXx.... wSSSksMMMMMssMMMMMsS
yyHHHHgHhhhhxgggggggggggggg..... wSkSssMMmmMMMmMMMmss
y.hgHhhhhhgghhhghhhhhhghhhhhggHh .wsss.mmmmmmmmmmm...
..ghhg.hhhhhhhgggggggggggggg..hg ....................
.......gggggg................... ....................""",
)
DYES = (("wLMm", "wLMm"), ("wLMm", "yBbn"), ("wLMm", "HVWw"), ("wLMm", "oRrq"), ("wLMm", "dIi4"))
STONE = shade(SLATE, 1.55)


def pictures() -> dict[str, pg.Surface]:
    return {
        "overlord_tomb": _tomb(),
        "rich_tomb": _rich_tomb(),
        "waiting_tomb": _open_tomb(),
        "shelved_sleepers": _shelved(0),
        "more_shelved_sleepers": _shelved(2),
        "bier_sleeper": _bier(DYES[3]),
        "other_bier_sleeper": _bier(DYES[1]),
        "empty_bier": _bier(None),
        "crypt_pillar": _pillar(),
        "sunken_tomb": _sunken_tomb(),
        "drowned_face": _drowned_face(),
    }


def _chest(width: int, seed: str) -> TileCanvas:
    """Draws a stone box with an arcaded side. Its lid covers rows 3 to 16."""
    chest = TileCanvas(width, 27, seed)
    chest.box(shade(STONE, 0.62), 2, 16, width - 4, 8)
    for x in range(4, width - 6, 6):
        chest.box(shade(STONE, 0.3), x, 19, 4, 4)
        chest.box(shade(STONE, 0.3), x + 1, 18, 2)
    chest.bands((shade(STONE, 0.85), shade(STONE, 0.5)), 1, 24, width - 2)
    block(chest, (1, 3, width - 2, 14), STONE, 0.8)
    return chest.outlined()


def _tomb() -> TileCanvas:
    tomb = _chest(44, "tomb")
    tomb.put(LYING["effigy"], 5, 3)
    return tomb


def _rich_tomb() -> TileCanvas:
    tomb = _tomb()
    tomb.put(sprite(LYING["effigy"], ("Hhg", "Yyo")), 5, 3)
    for x, y in ((1, 11), (34, 10), (27, 20)):
        tomb.put(TABLEWARE["coins"], x, y)
    return tomb


def _open_tomb() -> TileCanvas:
    tomb = _chest(44, "open tomb")
    tomb.bands(["k", "1", "1", *[tone("1", 0.6)] * 6], 4, 5, 36)
    lid = TileCanvas(17, 20)
    lid.shape(shade(STONE, 1.15), (4, 1), (15, 3), (12, 17), (1, 15))
    lid.line(shade(STONE, 0.6), (15, 4), (12, 18), (1, 16))
    for y in (6, 9, 12):
        lid.line(shade(STONE, 0.7), (6 - y // 6, y), (11 - y // 6, y + 1))
    tomb.put(lid.outlined(), 27, 0)
    return tomb


def _shelved(first: int) -> TileCanvas:
    """Draws four sleepers, to lie on the shelves of a wall's face."""
    shelves = TileCanvas(48, 32, f"sleepers {first}")
    for number, (x, y) in enumerate(((2, 9), (24, 9), (2, 21), (24, 21)), first):
        shelves.put(sprite(LYING["sleeper"], DYES[number % len(DYES)]), x, y)
    for x, y, foot in ((14, 13, 20), (36, 13, 28), (14, 25, 22), (36, 25, 26)):
        hang(shelves, (x, y), (foot, 31))
    return shelves


def _bier(dye: tuple[str, str] | None) -> TileCanvas:
    bier = TileCanvas(28, 18, "bier")
    bier.bands([shade(STONE, 0.55)] * 4, 3, 13, 22)
    block(bier, (1, 3, 26, 11), STONE)
    bier.outlined()
    if dye:
        bier.put(sprite(LYING["sleeper"], dye), 3, 3)
        hang(bier, (15, 7), (13, 17), 0)
    return bier


def _pillar() -> TileCanvas:
    pillar = TileCanvas(16, 32, "crypt pillar")
    pillar.stripes(
        [shade(SLATE, light) for light in (1.2, 1.7, 1.4, 0.9, 1.3, 1.1, 0.7, 0.9, 0.7, 0.5)], 3, 6, 22
    )
    for y, height in ((1, 7), (26, 5)):
        block(pillar, (1, y, 14, height), STONE, 0.5)
    pillar.outlined().put(sprite(REMAINS["small_skull"]), 5, 9)
    return pillar


def _sunken_tomb() -> TileCanvas:
    sunken = TileCanvas(48, 21)
    sunken.oval(RIPPLES[1], 0, 13, 48, 8, 1)
    sunken.blit(_tomb(), (2, 0), (0, 0, 44, 18))
    sunken.box(RIPPLES[2], 3, 18, 42)
    return sunken


def _drowned_face() -> TileCanvas:
    face = TileCanvas(18, 14)
    face.oval(RIPPLES[0], 0, 1, 18, 12, 1)
    face.oval(RIPPLES[1], 5, 2, 8, 10)
    face.oval(RIPPLES[2], 6, 3, 6, 7)
    for x in (6, 10):
        face.stripes("kT" if x == 6 else "Tk", x, 5, 1)
    face.box("k", 8, 8, 2, 2)
    return face
