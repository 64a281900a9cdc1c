"""The throne and its door, and the golden copies that were built to be mistaken for them."""

import pygame as pg

from tools.art.pixels import Colour, shade, sheet, sprite
from tools.art.terrain.canvas import TileCanvas, mirrored, tone
from tools.art.terrain.crypts.cords import hang
from tools.art.terrain.crypts.stonework import GILT, NIGHT
from tools.art.terrain.grids import REMAINS
from tools.art.terrain.textures import block

GOLD = sheet(
    "seeker crown",
    """
..........Yy Y..Y..Y
...yYYy...Yy Yy.Y.yY
..yYYYyy..yo YYYYYyy
..YYYYyo..yo ypyPypo
..YoYoyo.Yy. .......
..yYYyyo.Yo. .......
...yooo.Yyo. .......
.yYYYYyYyo.. .......
yYyYYyyyo... .......
Yy.YYyyo.... .......
yo.oYooo.... .......
Y..YYyyo.... .......
Y.yYyoyyo... .......
Y.Yyo.Yyo... .......
y.Yy...Yo... .......
.yYy...Yyo.. .......""",
)


def pictures() -> dict[str, pg.Surface]:
    return {
        "night_throne": _throne(),
        "night_pillar": _pillar(),
        "night_door": _door(shut=True),
        "night_door@open": _door(shut=False),
        "golden_doors": _golden_doors(),
        "golden_seeker": sprite(GOLD["seeker"]),
        "other_golden_seeker": mirrored(sprite(GOLD["seeker"])),
        "crown_plinth": _plinth(crowned=True),
        "bare_plinth": _plinth(crowned=False),
        "gilded_door": _gilded_door(),
        "gilded_door@open": _arch(26, GILT, (0, 0, 0, 0)),
    }


def _throne() -> TileCanvas:
    """Draws the throne, whose back is a pair of wings where every cord in the crypts ends."""
    half = TileCanvas(40, 46, "throne")
    shoulder, tips = (24, 6), ((2, 12), (5, 25), (13, 34), (25, 38))
    half.shape(
        shade(NIGHT, 0.9),
        (39, 20),
        shoulder,
        tips[0],
        (8, 18),
        tips[1],
        (13, 26),
        tips[2],
        (22, 31),
        tips[3],
        (39, 38),
    )
    for tip in tips:
        half.line(shade(NIGHT, 2), shoulder, tip)
    half.line(shade(NIGHT, 2.4), (33, 17), shoulder, (23, 1))
    half.shape(shade(NIGHT, 1.6), (39, 2), (35, 9), (31, 5), (30, 42), (39, 42))
    half.line(shade(NIGHT, 2.6), (39, 2), (35, 9), (31, 5), (30, 30))
    half.shape("k", (39, 12), (34, 17), (33, 33), (39, 33))
    half.bands(("r", "q", "q", "q", shade(NIGHT, 2), NIGHT, NIGHT, NIGHT), 32, 34, 8)
    half.stripes([shade(NIGHT, light) for light in (2.2, 1.6, 1.2, 0.7)], 27, 31, 13)
    half.outlined().put(REMAINS["small_skull"], 26, 26)
    half.box("p", 36, 21, 2)
    half.box("P", 39, 7, 1, 3)
    for number, tip in enumerate(tips):
        hang(half, tip, (4 + number * 6, 45), 0)
    throne = TileCanvas(80, 46)
    throne.blits([(half, (0, 0)), (mirrored(half), (40, 0))])
    return throne


def _pillar() -> TileCanvas:
    pillar = TileCanvas(16, 32, "night pillar")
    pillar.stripes([shade(NIGHT, light) for light in (1.4, 2.2, 1.7, 1.1, 1.5, 1.2, 0.8, 0.6)], 4, 5, 23)
    for y in (1, 26):
        block(pillar, (1, y, 14, 5), shade(NIGHT, 1.9), 0)
    pillar.outlined()
    for y in (8, 14, 20):
        hang(pillar, (3, y), (12, y + 4), 1)
    return pillar


def _arch(width: int, stone: Colour, within: Colour | tuple[int, int, int, int]) -> TileCanvas:
    arch, middle, right = TileCanvas(width, 32), width // 2, width - 1
    for inset, ink in ((0, tone("k", 1)), (1, shade(stone, 1.4)), (2, stone), (4, tone("k", 1)), (5, within)):
        shoulder = 11 + inset // 2
        west, east = inset, right - inset
        arch.shape(
            ink,
            (west, 31),
            (west, shoulder),
            (west + 4, inset + 4),
            (middle - 1, inset),
            (middle, inset),
            (east - 4, inset + 4),
            (east, shoulder),
            (east, 31),
        )
    return arch


def _door(*, shut: bool) -> TileCanvas:
    door = _arch(26, shade(NIGHT, 1.7), tone("1", 0.8) if shut else (0, 0, 0, 0))
    if shut:
        for x in (8, 12, 17):
            door.box("k", x, 10, 1, 22)
        door.put([".zx", "z.x", ".z."], 13, 18)
        door.box("p", 5, 31, 16)
    return door


def _gilded_door() -> TileCanvas:
    door = _arch(26, GILT, tone("y", 1))
    for y in (12, 22):
        block(door, (8, y, 11, 9), tone("Y", 0.88), 0)
    door.put(GOLD["crown"], 8, 13)
    return door


def _golden_doors() -> TileCanvas:
    doors = _arch(44, shade(GILT, 1.1), tone("y", 1))
    for x in (8, 24):
        for y in (12, 22):
            block(doors, (x, y, 12, 9), tone("Y", 0.88), 0)
            doors.box("R", x + 5, y + 3, 2, 2)
    doors.stripes("ok", 21, 5, 27)
    doors.put(["F..F", "F..F"], 19, 19)
    doors.put(GOLD["crown"], 17, 0)
    return doors


def _plinth(*, crowned: bool) -> TileCanvas:
    plinth = TileCanvas(16, 24)
    plinth.stripes("55444332", 4, 13, 8)
    plinth.bands("53", 2, 21, 12)
    plinth.bands("Rrrrqy", 2, 7, 12)
    plinth.outlined()
    if crowned:
        plinth.put(GOLD["crown"], 3, 4)
    return plinth
