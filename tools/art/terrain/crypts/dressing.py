"""What is let into the crypts' floors and walls, and the bars and ranks that stand in the way."""

from itertools import product

from tools.art.pixels import shade, sheet, sprite
from tools.art.terrain.canvas import Ink, TileCanvas, tone, veil
from tools.art.terrain.crypts.cords import hang
from tools.art.terrain.crypts.stonework import NIGHT, SLATE
from tools.art.terrain.grids import REMAINS, TABLEWARE
from tools.art.terrain.textures import block
from tools.art.terrain.tileset import TilesetBuilder

SHAPES = sheet(
    "soldier mourner jar shroud",
    """
...zxxz... ...4554... .yyy. .iIi..iIIIiiIIi.....
..zxXxxz.. ..455543.. .zxz. iIIIiiIIwIIIIwIIiiI.
..zzzzz1.. ..45kk33.. mLMMm iIIIiIIIwIIIIwIIIIIi
..gkhhkg.. ..4kkkk3.. mLiIm .iii.iiiwiiiiwiiiiii
..ghHhhg.. .454kk433. mMIim ....................
...gkkg... .45544333. mMMMm ....................
.z1qqqq1z. .45455433. .mmm. ....................
zx11qq11z1 .44355333. ..... ....................
z1121q111g .45433433. ..... ....................
g1121111hg .45444333. ..... ....................
h.wwywww.. .45434333. ..... ....................
..121111.. .45434333. ..... ....................
..11..11.. .45434333. ..... ....................
..gh..gh.. 4554343332 ..... ....................
..gg..gg.. 3333333222 ..... ....................""",
)


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("crypts_dressing")
    flat = {
        "dais": _dais(),
        "shelves": _shelves(),
        "graves": _graves(),
        "jars": _jars(),
        "mourner": _mourner(),
        "hanging cords": _hanging_cords(),
        "ledger": _ledger(),
        "carpet": _carpet("q", "y"),
        "night carpet": _carpet("n", "B"),
    }
    for name, picture in flat.items():
        tiles.add(name, picture)
    tiles.add("bars", _bars(), "obstacle", 1)
    tiles.add("side bars", _side_bars(), "obstacle")
    for number in range(3):
        tiles.add(f"rank {number}", _rank(number), "obstacle", 1)
    return tiles


def _dais() -> TileCanvas:
    """Draws three steps, with a line of violet fire let into the top one."""
    dais = TileCanvas(112, 48, "dais")
    for step in range(3):
        left, foot, stone = step * 9, 47 - step * 9, shade(NIGHT, 1.25 + step * 0.2)
        width = dais.width - 2 * left
        dais.box("k", left, 0, width, foot + 1)
        for x, y in product(range(left + 1, left + width - 2, 16), range(foot - 51, foot - 4, 12)):
            block(dais, (x, y, min(16, left + width - 1 - x), 12), stone, 0.4)
        dais.bands([shade(stone, light) for light in (1.5, 0.55, 0.5, 0.4)], left + 1, foot - 4, width - 2)
    dais.line("p", (22, 0), (22, 22), (89, 22), (89, 0))
    return dais


def _recess(wall: TileCanvas, x: int, y: int, width: int) -> None:
    wall.bands([shade(SLATE, 0.45), "k", *[tone("1", 0.7)] * 7, shade(SLATE, 1.8), SLATE], x, y, width)


def _shelves() -> TileCanvas:
    wall = TileCanvas(48, 32)
    for y in (7, 19):
        _recess(wall, 2, y, 44)
    return wall


def _graves() -> TileCanvas:
    wall = TileCanvas(32, 32)
    for y in (8, 19):
        _recess(wall, 3, y, 26)
    wall.put(SHAPES["shroud"], 5, 12)
    for name, x, y in (("skull", 4, 21), ("ribs", 12, 23), ("bone", 20, 24)):
        wall.put(REMAINS[name], x, y)
    return wall


def _jars() -> TileCanvas:
    wall = TileCanvas(32, 32, "jars")
    for y in (15, 26):
        wall.bands("Wdk", 1, y, 30)
        for x in range(1, 26, 7):
            swap = wall.dice.choice((("", ""), ("mML", "qrR"), ("mML", "mtT"), ("mML", "wyY")))
            wall.put(sprite(SHAPES["jar"], swap), x, y - 8)
    wall.put(TABLEWARE["flask"], 25, 9)
    return wall


def _mourner() -> TileCanvas:
    wall = TileCanvas(16, 32)
    arch = (1, 29), (1, 11), (7, 5), (8, 5), (14, 11), (14, 29)
    wall.shape(tone("1", 0.6), *arch)
    wall.line(shade(SLATE, 1.7), *arch)
    wall.put(SHAPES["mourner"], 2, 12)
    wall.bands("42", 0, 28, 16)
    return wall


def _hanging_cords() -> TileCanvas:
    wall = TileCanvas(16, 32, "hanging cords")
    for top, foot in ((1, 4), (6, 8), (9, 8), (14, 12)):
        hang(wall, (top, 0), (foot, 31), 0)
    return wall


def _ledger() -> TileCanvas:
    """Draws a gravestone in the floor, its letters trodden away."""
    stone = TileCanvas(32, 16, "ledger")
    block(stone, (0, 0, 32, 16), shade(SLATE, 0.9))
    stone.put(sprite(REMAINS["small_skull"], ("Iik", "hg1")), 3, 4)
    for y, x in product((4, 7, 10), range(12, 27, 4)):
        stone.box("h", x, y, stone.dice.randint(1, 3))
    return stone


def _carpet(cloth: str, thread: str) -> TileCanvas:
    """Draws one length of carpet, to be repeated."""
    carpet = TileCanvas(48, 16)
    border: list[Ink] = [veil("k", 0.6), tone(cloth, 0.7), tone(thread, 0.8), tone(cloth, 0.7)]
    carpet.stripes([*border, *[tone(cloth, 1.1)] * 24, *reversed(border)], 8, 0, 16)
    carpet.line(tone(thread, 0.6), (23, 2), (29, 8), (23, 14), (17, 8), (23, 2))
    for x, y in product((13, 34), (3, 11)):
        carpet.box(tone(thread, 0.7), x, y, 1, 2)
    return carpet


def _bars() -> TileCanvas:
    bars = TileCanvas(16, 32)
    for x in (1, 6, 11):
        bars.stripes("xzk", x, 11, 19)
        bars.box("X", x, 9, 1, 2)
    for y in (14, 27):
        bars.bands("xzk", 0, y, 16)
    return bars


def _side_bars() -> TileCanvas:
    bars = TileCanvas(16, 16)
    bars.stripes("kxzk", 0, 0, 16)
    for y in (2, 7, 12):
        bars.bands("Xz", 0, y, 4)
    return bars


def _rank(number: int) -> TileCanvas:
    """Draws a soldier who is not yet awake, and so is only an obstacle."""
    rank = TileCanvas(16, 32, f"rank {number}")
    rank.oval(veil("k", 0.5), 1, 26, 14, 6)
    hang(rank, (7, 15), (5 + number * 2, 0), 0)
    rank.stripes("wk", 13, 9 + number, 21 - number)
    rank.put(["x", "x", "z"], 12, 5 + number)
    rank.put(
        sprite(SHAPES["soldier"], (("", ""), ("ghH", "4iI"), ("ghH", "mgh"))[number]), 1, 13 + number % 2
    )
    return rank
