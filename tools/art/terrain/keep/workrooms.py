"""The furniture of the barracks, yard, laundry, kitchen, kennels and smithy."""

from tools.art.pixels import shade, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import TABLEWARE
from tools.art.terrain.keep.emblems import EMBLEMS
from tools.art.terrain.keep.walls_and_floors import PINE
from tools.art.terrain.woodwork import table


def pictures() -> dict[str, TileCanvas]:
    return {
        "bunk": _bunk(),
        "pell": _pell(),
        "kennel": _kennel(),
        "bell heap": _bell_heap(),
        "timber": _timber(),
        "hurdle": _hurdle(),
        "tub": tub("bBX"),
        "quench": tub("nbB"),
        "anvil": _anvil(),
        "kitchen table": _kitchen_table(),
        "linen": _linen(),
    }


def tub(water: str) -> TileCanvas:
    vat = TileCanvas(16, 16)
    vat.oval("w", 1, 7, 14, 8)
    vat.stripes("WVWwVWwWWwWwdw", 1, 5, 7)
    vat.line("x", (1, 9), (4, 11), (11, 11), (14, 9))
    vat.oval("V", 1, 1, 14, 8)
    vat.oval(water[0], 2, 2, 12, 6)
    vat.box(water[1], 5, 5, 6)
    vat.bands(water[2] * 2, 4, 3, 3)
    vat.box(water[2], 10, 4, 2)
    return vat.outlined()


def _bunk() -> TileCanvas:
    bunk = TileCanvas(32, 32)
    for y, blanket in ((6, "hg"), (20, "rq")):
        bunk.bands("Iiii", 4, y, 6)
        bunk.bands([blanket[0]] * 3 + [blanket[1]] * 2, 10, y, 18)
        bunk.bands((shade(PINE, 1.2), PINE, "w"), 2, y + 5, 28)
    for x in (1, 28):
        bunk.stripes((shade(PINE, 1.2), PINE, "w"), x, 3, 28)
    for link in range(6):
        bunk.box("Xz"[link % 2], 22 - link // 2, 13 + link * 2, 2, 2)
    return bunk.outlined()


def _pell() -> TileCanvas:
    """Draws a straw man, for sword practice."""
    pell = TileCanvas(16, 32)
    pell.stripes("Ww", 7, 12, 18)
    pell.bands("Ww", 1, 15, 14)
    pell.bands("Wd", 4, 29, 8)
    pell.outlined().put([".xXxz.", "zxxxzz", ".VVVW.", ".VVWW."], 4, 7)
    pell.put(["VVVVVW", "VRRRVW", "VRIRWW", "VRRRVW", "wwwwww", "yVyVWy", "y.y.y."], 4, 14)
    return pell


def _kennel() -> TileCanvas:
    hut = TileCanvas(32, 32)
    hut.stripes("WWwWWwWWwWWwWWwWWwWWwWww", 4, 16, 15)
    hut.shape("W", (4, 16), (15, 8), (16, 8), (27, 16))
    for drop, ink in enumerate("Rrrqd"):
        hut.line(ink, (1, 14 + drop), (15, 4 + drop), (16, 4 + drop), (30, 14 + drop))
    hut.oval("k", 10, 17, 12, 12)
    hut.box("k", 10, 23, 12, 8)
    return hut.outlined()


def _bell_heap() -> TileCanvas:
    heap = TileCanvas(32, 32)
    for x, y, green in (
        (10, 6, False),
        (3, 12, True),
        (16, 12, False),
        (0, 20, False),
        (20, 20, True),
        (10, 19, False),
    ):
        heap.put(sprite(EMBLEMS["bell"], ("Yyo", "LMm") if green else ("", "")), x, y)
    heap.put(EMBLEMS["small_bell"], 7, 25)
    return heap


def _timber() -> TileCanvas:
    stack = TileCanvas(48, 16, "timber")
    for y in (2, 5, 8, 11):
        x, wood = stack.dice.randint(1, 5), shade(PINE, stack.dice.uniform(0.95, 1.15))
        stack.bands((shade(wood, 1.15), wood, shade(wood, 0.55)), x, y, 41)
    for x in (12, 35):
        stack.box("d", x, 2, 1, 12)
    return stack.outlined()


def _hurdle() -> TileCanvas:
    fence = TileCanvas(16, 16)
    for y in (5, 10):
        fence.bands("Ww", 0, y, 16)
    for x in (2, 10):
        fence.stripes("VWw", x, 2, 13)
    return fence.outlined()


def _anvil() -> TileCanvas:
    anvil = TileCanvas(16, 16)
    anvil.stripes("WVWWwWwd", 4, 10, 5)
    anvil.outlined().put(
        [
            "xXXXXXXXXXXXx",
            ".zxxxxxxxxxzz",
            "...zzxxxzzz..",
            ".....xxz.....",
            "....xxxzz....",
            "...xxzzzzz...",
        ],
        0,
        2,
    )
    return anvil


def _kitchen_table() -> TileCanvas:
    board = table(48, 16, 0, "VWw")
    for name, x, y in (("loaf", 2, 2), ("loaf", 7, 5), ("cheese", 18, 2), ("bowl", 37, 3)):
        board.put(TABLEWARE[name], x, y)
    board.put(["wwXXXX", "..xxxx"], 27, 5)
    return board


def _linen() -> TileCanvas:
    basket = TileCanvas(16, 16)
    basket.oval("I", 2, 2, 12, 8)
    basket.oval("1", 7, 2, 6, 5)
    basket.box("R", 9, 3, 2, 2)
    for y in range(7, 14):
        for x in range(2, 14, 2):
            basket.box(tone("V", 1 if (x // 2 + y) % 2 else 0.7), x, y, 2)
    return basket.outlined()
