"""Furniture with a part to play. The wide pieces stand on the middle of three cells."""

import pygame as pg

from tools.art.pixels import sheet, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import REMAINS, STORES, TABLEWARE
from tools.art.terrain.woodwork import table

BODIES = sheet(
    "corpse cocoon",
    """
.ghhg..iIIIi............ ...HXXH...
ghHHhgiIIIIIIiiIIIii..hg ..HXIXHh..
gHkHkhIIiIIqIIIIiIIIiihg ..XHHXXh..
gHHhHhIIiIqrqIiIIiIIIi.. .HXXXHHhh.
ghkkhgIiiIIqIIiIIiIiiihg .XHHXXXXh.
.gggg.iiiiiiiiiiiiiiiihg .HXXHHHhh.
.......ihgii.iii..ii.... .XHXXXXHh.
........hg.............. .HXHHHXXh.
........................ ..XXXHHh..
........................ ..HHXXXh..
........................ ..XXHHhh..
........................ ...HXXh...""",
)
COUNTER_TOP = sheet(
    "pot cash_box",
    """
........V... .xXXXXXxz.
..xxxxxVxz.. xXxxkkxxzz
.xoOoOVOooz. zzzzzzzzzz
.xOLOoOIOoz. xxxxYyxxzz
zzxxxxxzzzzz xxxxyyxzzz
.z2z2222211. zzzzzzzzzz
.z222222111. ..........
..22222111.. ..........""",
)


def pictures() -> dict[str, pg.Surface]:
    return {
        "dice_table": _dice_table(),
        "corpse": sprite([*BODIES["corpse"], "."]),
        "webbed_bodies": _webbed_bodies(),
        "counter": sprite([*COUNTER_TOP["pot"], ".", "."]),
        "cash_box": sprite([*COUNTER_TOP["cash_box"], *"......"]),
        "black_bed": _black_bed(),
        "workbench": _workbench(),
        "furs": _furs(),
        "rack": _rack(),
        "stool": sprite(STORES["stool"]),
    }


def _dice_table() -> TileCanvas:
    dicing = table(48, 24, 2)
    for name, x, y in (
        ("die", 12, 7),
        ("other_die", 28, 9),
        ("coins", 4, 11),
        ("coins", 36, 4),
        ("candle", 21, 0),
    ):
        dicing.put(TABLEWARE[name], x, y)
    for x, y in ((3, 2), (38, 10)):
        dicing.put(STORES["mug"], x, y)
    return dicing


def _webbed_bodies() -> TileCanvas:
    web = TileCanvas(28, 30)
    for end in ((0, 2), (8, 0), (20, 0), (27, 4), (0, 22), (27, 26)):
        web.line("h", (14, 12), end)
    web.line("h", (3, 4), (9, 3), (19, 3), (24, 6), (23, 22), (4, 19), (3, 4))
    web.put([*BODIES["cocoon"], "...wd.wd..", "..Wwd.wwW."], 2, 7)
    web.put(BODIES["cocoon"], 13, 14)
    return web


def _black_bed() -> TileCanvas:
    bed = TileCanvas(46, 27)
    bed.box((36, 30, 52), 4, 9, 38, 15)
    bed.bands([tone("1", 0.6)] * 4, 4, 20, 38)
    for x in range(19, 40, 6):
        bed.line((78, 68, 108), (x, 10), (x + 2, 14), (x + 1, 19), (x + 1, 23))
    bed.stripes("Rrq", 14, 9, 14)
    bed.put([".444.", *["45443"] * 5, ".333."], 5, 9)
    for x, top in ((1, 4), (42, 8)):
        bed.stripes("32k", x, top, 26 - top)
    bed.outlined()
    for x, y in ((0, 0), (40, 4)):
        bed.put(REMAINS["small_skull"], x, y)
    return bed


def _workbench() -> TileCanvas:
    bench = table(48, 26, 5, "wdd")
    bench.oval("q", 14, 10, 19, 9)
    bench.oval("r", 17, 12, 10, 5)
    bench.box("r", 21, 18, 2, 6)
    bench.put(REMAINS["ribs"], 16, 8)
    bench.put(REMAINS["skull"], 27, 3)
    bench.put(TABLEWARE["flask"], 2, 2)
    bench.put(sprite(TABLEWARE["flask"], ("tT", "pP")), 8, 4)
    bench.put(TABLEWARE["book"], 37, 6)
    bench.put(["wWxXXXX", "..xxxx."], 3, 14)
    bench.put(["hHh...", "gHHhhr", "h.g..."], 33, 14)
    return bench


def _furs() -> TileCanvas:
    heap = TileCanvas(46, 24, "furs")
    hides = (
        ("dwW", 0, 7, 30),
        ("2gh", 20, 3, 24),
        ("wWV", 6, 1, 22),
        ("dwW", 22, 11, 24),
        ("4iI", 7, 10, 22),
    )
    for inks, left, top, width in hides:
        hide, (dark, coat, light) = TileCanvas(width, 13), tuple(inks)
        for x in range(1, width - 1):
            edge = max(0, 3 - min(x - 1, width - 2 - x))
            start, hem = 1 + edge + heap.dice.randrange(2), 12 - edge // 2 - heap.dice.randrange(3)
            hide.box(dark, x, start, 1, hem - start)
            hide.box(coat, x, start, 1, hem - start - heap.dice.randint(1, 3))
            hide.box(light, x, start + heap.dice.randrange(4), 1, x % 2 * 2)
        heap.put(hide.outlined(), left, top)
    return heap


def _rack() -> TileCanvas:
    rack = table(46, 24, 4, "wwd")
    rack.oval("q", 17, 9, 11, 5)
    for roller, cuff in ((3, 13), (39, 30)):
        rack.stripes("kVWwk", roller - 1, 3, 16)
        for y in (7, 13):
            rack.line("i", (roller, y + 1), (cuff, y + 1))
            rack.put(["xX", "zx"], cuff - 1, y - 1)
    wheel = TileCanvas(13, 13)
    for start, end in (((1, 6), (11, 6)), ((6, 1), (6, 11)), ((2, 2), (10, 10)), ((2, 10), (10, 2))):
        wheel.line("V", start, end)
    wheel.oval("W", 2, 2, 9, 9, 1)
    wheel.box("X", 6, 6)
    rack.put(wheel.outlined(), 33, 11)
    return rack
