"""Made things that block feet, but not sight. A tall one's upper row belongs on a wall's face."""

from tools.art.pixels import Grid, sheet
from tools.art.terrain.canvas import Point, TileCanvas, tone, veil
from tools.art.terrain.grids import REMAINS, STORES, TABLEWARE
from tools.art.terrain.textures import block
from tools.art.terrain.woodwork import table

DEPTHS = {"counter": 4}  # rows of floor that a piece covers, where that is more than one
URN, BUCKET = sheet(
    "urn bucket",
    """
..WVVVW.. ...zxxxz...
..wkkkw.. ..x.....z..
...wWw... .x.VVVVV.z.
.WVVWWww. .VVdddddWW.
WVsVWWwwd .VdkkkkkdW.
okkokkokd .WVVVVVWWw.
WVVWWWwwd .xXxxxxzzz.
.WVWWwwd. .WVwWWwwdw.
..WWwwd.. ..VwWWwwd..
..wwwdd.. ..xxxxzzz..""",
).values()


def pictures() -> dict[str, TileCanvas]:
    barrel, crate, sack = STORES["barrel"], STORES["crate"], STORES["sack"]
    return {
        "counter": _counter(),
        "barrels": _stacked(32, 32, (barrel, 2, 8), (barrel, 16, 10), (barrel, 7, 16), (sack, 19, 21)),
        "crates": _stacked(32, 32, (crate, 1, 16), (crate, 16, 17), (crate, 7, 6)),
        "dining table": _dining_table(),
        "long table": _long_table(),
        "wide footing": _footing(48),
        "footing": _footing(16),
        "iron maiden": _iron_maiden(),
        "cage": _cage(),
        "spears": _spears(),
        "cot": _cot(),
        "barrel": _stacked(16, 16, (barrel, 1, 0)),
        "crate": _stacked(16, 16, (crate, 0, 1)),
        "sacks": _stacked(16, 16, (sack, 0, 0), (sack, 4, 5)),
        "urn": _stacked(16, 16, (URN, 2, 3)),
        "bucket": _stacked(16, 16, (BUCKET, 1, 2)),
        "shrouded couch": _shrouded(32, (2, 9), (4, 2), (12, 1), (20, 3), (27, 2), (29, 9)),
        "shrouded chair": _shrouded(16, (2, 9), (4, 1), (10, 1), (11, 7), (13, 8)),
        "spit": _spit(),
        "barrow": _barrow(),
    }


def _stacked(width: int, height: int, *things: tuple[Grid, int, int]) -> TileCanvas:
    stack = TileCanvas(width, height)
    for grid, x, y in things:
        stack.put(grid, x, y)
    return stack


def _footing(width: int) -> TileCanvas:
    """Draws the tiles that go under a prop, to keep feet off all the cells that it covers."""
    footing = TileCanvas(width, 16)
    footing.oval(veil("k", 0.4), 1, 8, width - 2, 8)
    return footing


def _counter() -> TileCanvas:
    counter = TileCanvas(16, 64, "counter")
    for x in (1, 8):
        block(counter, (x, 1, 7, 55), tone("V", counter.dice.uniform(0.95, 1.05)), 0.4)
    counter.stripes("wWwdwWwdwWwdwd", 1, 56, 7)
    counter.bands("Vd", 1, 55, 14)
    counter.outlined().put(STORES["mug"], 4, 2)
    counter.put(TABLEWARE["loaf"], 3, 36)
    return counter


def _dining_table() -> TileCanvas:
    dining = table(48, 16, 0)
    for x in range(14, 34, 2):
        for y in range(1, 13, 2):
            dining.box(tone("r" if (x + y) % 4 == 1 else "i", 0.85), x, y, 2, 2)
    dining.put(TABLEWARE["bowl"], 3, 2)
    dining.put(STORES["mug"], 37, 1)
    return dining


def _long_table() -> TileCanvas:
    altar = table(80, 16, 0, "wwd")
    altar.bands(["r", *"q" * 9, "r", "q", "q", "y"], 12, 1, 56)
    for x in range(13, 68, 3):
        altar.box("y", x, 15)
    for x in (14, 65):
        altar.box("y", x, 1, 1, 12)
    return altar


def _iron_maiden() -> TileCanvas:
    maiden = TileCanvas(16, 32)
    maiden.shape("z", (5, 3), (10, 3), (14, 12), (12, 30), (3, 30), (1, 12))
    maiden.line("x", (10, 3), (5, 3), (1, 12), (3, 30))
    maiden.put([".xXx.", "xXXxx", "xkxkx", "xxXxz", ".xkz."], 4, 4)
    maiden.box("k", 8, 12, 1, 18)
    for y in (14, 20, 26):
        maiden.stripes("Xxxxkxxxz", 4, y, 1)
    maiden.box("r", 8, 27, 1, 4)
    maiden.box("q", 6, 30, 5)
    return maiden.outlined()


def _cage() -> TileCanvas:
    cage = TileCanvas(16, 32)
    cage.box("z", 7, 0, 2, 8)
    cage.oval("z", 1, 6, 14, 8)
    cage.box("k", 1, 10, 14, 19)
    cage.put(REMAINS["ribs"], 3, 22)
    cage.put(REMAINS["skull"], 4, 15)
    for x in (1, 5, 10, 14):
        cage.box("x", x, 10, 1, 19)
    for y in (10, 28):
        cage.bands("xz", 1, y, 14)
    return cage.outlined()


def _spears() -> TileCanvas:
    rack = TileCanvas(16, 32)
    for x, top in ((2, 6), (7, 3), (12, 7)):
        rack.box("V", x + 1, top, 1, 30 - top)
        rack.put([".X.", "xXz", "xxz"], x - 1, top - 2)
    for y in (18, 28):
        rack.bands("Ww", 1, y, 14)
    return rack.outlined()


def _cot() -> TileCanvas:
    cot = table(32, 16, 0, "wwd")
    cot.bands(["i", *[tone("i", 0.8)] * 7], 3, 2, 7)
    cot.shape("g", (12, 1), (29, 2), (29, 12), (20, 13), (15, 10))
    cot.line("h", (12, 1), (15, 10))
    cot.line("2", (20, 3), (23, 11))
    return cot


def _barrow() -> TileCanvas:
    barrow = TileCanvas(32, 16, "barrow")
    for x, y in ((9, 2), (14, 1), (19, 2)):
        block(barrow, (x, y, 6, 5), tone("4", 1), 0)
    barrow.shape("W", (7, 5), (26, 5), (23, 11), (10, 11))
    barrow.line("V", (1, 3), (7, 5), (26, 5))
    barrow.line("w", (9, 8), (24, 8))
    barrow.box("w", 10, 11, 2, 4)
    barrow.outlined().put([".xxx.", "xwWwz", "xWkWz", "xwWwz", ".zzz."], 21, 9)
    return barrow


def _shrouded(width: int, *outline: Point) -> TileCanvas:
    """Draws something under a dust sheet, which falls in folds from the corners of its outline."""
    cloth = TileCanvas(width, 16)
    cloth.shape(tone("i", 0.95), (1, 14), *outline, (width - 2, 14))
    cloth.line(tone("I", 0.9), *outline)
    cloth.line(tone("i", 0.7), (4, 8), (width - 5, 8))
    cloth.line(tone("I", 0.85), (3, 9), (width - 4, 9))
    for x in range(4, width - 2, 4):
        cloth.line(tone("i", 0.65), (x, 10), (x + (x > width / 2) * 2 - 1, 14))
    return cloth.outlined()


def _spit() -> TileCanvas:
    spit = TileCanvas(32, 16, "spit")
    for x in range(6, 25, 4):
        block(spit, (x, 12, 5, 4), tone("3", spit.dice.uniform(0.8, 1.2)), 0)
    spit.stripes("1ok1ekk1ok1e1k", 9, 11, 1)
    for x in (3, 27):
        spit.stripes("Ww", x, 1, 13)
    spit.box("x", 1, 4, 30)
    spit.outlined().put(
        ["..oOOOoo....", ".oOSOOOood.I", "oOOOOoooIIIi", ".ooooodd...i", "..oddd......"], 9, 1
    )
    return spit
