"""What the crypts' living staff work at, and what they throw away."""

import pygame as pg

from tools.art.pixels import shade, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.crypts.cords import hang
from tools.art.terrain.crypts.dressing import SHAPES
from tools.art.terrain.crypts.stonework import CLAY, SLATE
from tools.art.terrain.crypts.tombs import LYING
from tools.art.terrain.grids import REMAINS, STORES, TABLEWARE
from tools.art.terrain.textures import block
from tools.art.terrain.woodwork import table

CAST_OFFS = (
    ["Ww..", "Ww..", "WWWw"],
    ["Bbb.b", ".bbnn"],
    ["rRr", "q.r"],
    ["iIIi.", ".iIii"],
    [".VV.", "WWWw"],
)


def pictures() -> dict[str, pg.Surface]:
    return {
        "crypt_steps": _steps(),
        "porters_desk": _desk(),
        "cord_knot": _knot(),
        "embalming_slab": _slab(),
        "pickling_vat": _vat(),
        "spoil_heap": _heap(),
        "crypt_notice": _notice(),
        "rune_stone": _rune_stone(),
    }


def _steps() -> TileCanvas:
    """Draws steps that climb into a wall's face, from the cell at its foot."""
    steps = TileCanvas(26, 46, "steps")
    steps.box(shade(SLATE, 1.5), 1, 8, 24, 30)
    steps.oval(shade(SLATE, 1.5), 1, 1, 24, 18)
    steps.oval("k", 4, 4, 18, 14)
    steps.box("k", 4, 11, 18, 27)
    for number, y in enumerate(range(13, 44, 4)):
        light, flare = 0.6 + number * 0.2, max(0, number - 4)
        steps.bands(
            [shade(SLATE, light * share) for share in (1.15, 1, 0.55, 0.4)], 5 - flare, y, 16 + 2 * flare
        )
    return steps.outlined()


def _desk() -> TileCanvas:
    desk = table(32, 22, 4, "wdd")
    desk.put(["IIIIIiIIIII", "IzzzIiIzzzI", "IIIIIiIIIII", "IzzIIiIzIII", "qqqqqqqqqqq"], 9, 6)
    desk.put(TABLEWARE["candle"], 2, 1)
    desk.put(STORES["mug"], 23, 5)
    return desk


def _knot() -> TileCanvas:
    """Draws cords that come down out of the vault, and are gathered through a ring in the floor."""
    knot = TileCanvas(24, 32, "knot")
    knot.oval("k", 4, 23, 16, 9)
    knot.oval("x", 5, 24, 14, 7, 1)
    for x in range(0, 24, 3):
        hang(knot, (x, knot.dice.randrange(5)), (10 + x // 6, 19), 1)
        hang(knot, (10 + x // 6, 19), (8 + x // 3, 28), 0)
    knot.put([".hHh.", "hHPHg", "hpPpg", ".ggg."], 8, 16)
    return knot


def _slab() -> TileCanvas:
    slab = TileCanvas(44, 24, "slab")
    for x in (5, 33):
        slab.stripes("443322", x, 16, 7)
    block(slab, (1, 4, 42, 14), tone("H", 0.85), 0.6)
    slab.oval("q", 12, 11, 16, 5)
    slab.box("q", 20, 15, 2, 7)
    slab.outlined().put(sprite(LYING["sleeper"], ("wSsLMm", "gHhIIi")), 5, 4)
    slab.put(SHAPES["jar"], 35, 1)
    slab.put(["wwXXXX"], 28, 11)
    return slab


def _vat() -> TileCanvas:
    vat = TileCanvas(22, 24)
    vat.stripes("wWVVWwWWwWWwwWwwdwdd", 1, 7, 14)
    vat.oval("w", 1, 17, 20, 6)
    for y in (12, 18):
        vat.bands("xz", 1, y, 20)
    vat.oval("V", 1, 2, 20, 9)
    vat.oval("t", 3, 4, 16, 5)
    vat.outlined().put(["H.H", "hHh", ".h."], 11, 1)
    vat.stripes("TtT", 5, 6, 1)
    return vat


def _heap() -> TileCanvas:
    heap = TileCanvas(76, 40, "spoil")
    for x, y, width, height, light in (
        (1, 22, 74, 17, 0.6),
        (6, 14, 60, 21, 0.8),
        (16, 7, 42, 22, 1),
        (26, 2, 22, 17, 1.2),
    ):
        heap.oval(shade(CLAY, light), x, y, width, height)
    heap.outlined()
    things = [*CAST_OFFS * 4, *(REMAINS[name] for name in ("bone", "bone", "ribs", "small_skull", "bone"))]
    heap.dice.shuffle(things)
    for number, thing in enumerate(things):
        y = 2 + number * 30 // len(things)
        reach = 6 + min(y, 24)
        heap.put(thing, 35 + round((number * 0.618 % 1 * 2 - 1) * reach), y)
    heap.box("F", 44, 17)
    return heap


def _notice() -> TileCanvas:
    notice = TileCanvas(14, 24, "notice")
    notice.bands("VWWWWWWWWWWw", 1, 1, 12)
    for y in (3, 6, 9):
        notice.box("I", 3, y, notice.dice.randint(5, 8))
    notice.stripes("Ww", 6, 13, 10)
    return notice.outlined()


def _rune_stone() -> TileCanvas:
    stone = TileCanvas(20, 28, "rune stone")
    stone.oval(shade(SLATE, 1.4), 2, 1, 16, 12)
    block(stone, (2, 6, 16, 18), shade(SLATE, 1.3))
    block(stone, (1, 23, 18, 4), SLATE, 0)
    for y in (7, 12, 17):
        for x in (5, 9, 13):
            stone.box("T", x, y, 1, 3)
            stone.box("t", x + 1, y + stone.dice.randrange(3))
    return stone.outlined()
