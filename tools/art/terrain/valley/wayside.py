"""Small works of wood and straw, met along the road."""

import pygame as pg

from tools.art.pixels import sheet, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import STORES, TABLEWARE
from tools.art.terrain.textures import block
from tools.art.terrain.woodwork import table

GRIDS = sheet(
    "hanged skep burnt_skep chair",
    """
..ihh.. ....VVW.... ........... y........y
.hHHhg. ..VYVVVWw.. ........... Ww..yy..wd
.hkhkg. ..wWWWwww.. ..1...2.... WwqrrrrqWd
..hhg.. .VYVVVVWWw. .21..121.1. WwrrRrrqWd
.q1r1q. .wWWWWWwww. .121k1k121. WwrriirqWd
q11r11q VYVVVVVVWWw 2321kkk1221 WwrrrirqWd
q11r11q wWWWWWWwwww 1221kek1211 WwqrrrqqWd
h11111h VYVVkkkVWWw 23221k12221 VVWrrrrWWw
.wwwww. wWWWkkkwwww 11221111111 WrRRRrrrqd
.22.22. VVVVVVVVVWW WWwdwWWwdww Wqqqqqqqqd
.22.22. .Wd.....Wd. .wd.....wd. WWWWWWwwwd
.22.21. .Wd.....Wd. .wd.....wd. Wd......wd
.hg.hg. ........... ........... Wd........""",
)
FALLEN_HERO = [
    "1.....hh..............",
    ".1.MM..bb.VVVW........",
    "..MLMMbBbVWWWww.2222wW",
    ".MLMMwbBbVWyWwwb3332ww",
    ".MMMmwbbbWwwwwdn......",
    "..mmm.nbbbbbbnnn2332wW",
    "....hnn..........221ww",
    ".y....................",
    "wYXXXXXXx.............",
    ".y....................",
]


def pictures() -> dict[str, pg.Surface]:
    return {
        "signpost": _signpost(),
        "proclamation": _proclamation(),
        "gibbet": _gibbet(occupied=True),
        "empty_gibbet": _gibbet(occupied=False),
        "cart": _cart(),
        "birth_roll": _birth_roll(),
        "hook": _hook(),
        "skep": sprite(GRIDS["skep"]),
        "burnt_skep": sprite(GRIDS["burnt_skep"]),
        "chair": sprite(GRIDS["chair"]),
        "toll_bar": _toll_bar(),
        "logs": _logs(),
        "inn_sign": _inn_sign(),
        "whipping_post": _whipping_post(),
        "fallen_hero": sprite(FALLEN_HERO),
    }


def post(width: int, height: int, x: int) -> TileCanvas:
    canvas = TileCanvas(width, height, f"post {width} {height}")
    canvas.stripes("VWd", x, 1, height - 2)
    return canvas


def _signpost() -> TileCanvas:
    sign = post(24, 30, 10)
    for y, tail, tip in ((4, 6, 22), (11, 17, 1)):
        neck = tip + (3 if tip < tail else -3)
        sign.shape("V", (tail, y), (neck, y), (tip, y + 2), (neck, y + 4), (tail, y + 4))
        for x in range(min(tail, neck) + 2, max(tail, neck) - 1, 3):
            sign.box("d", x, y + 2, 2)
    return sign.outlined()


def _proclamation() -> TileCanvas:
    board = post(20, 28, 8)
    block(board, (1, 2, 18, 17), tone("w", 1))
    board.box("I", 4, 4, 11, 13)
    for y in range(6, 13, 2):
        board.box("3", 5, y, board.dice.randint(6, 9))
    board.box("R", 11, 14, 3, 3)
    return board.outlined()


def _gibbet(occupied: bool) -> TileCanvas:
    gibbet = post(32, 46, 6)
    gibbet.bands("VWd", 3, 3, 25)
    pg.draw.line(gibbet, tone("w", 1), (8, 15), (17, 6), 2)
    gibbet.box("i", 23, 4, 1, 11)
    block(gibbet, (1, 40, 14, 5), tone("4", 1))
    gibbet.outlined()
    if occupied:
        gibbet.put(GRIDS["hanged"], 19, 13)
    return gibbet


def _cart() -> TileCanvas:
    cart = TileCanvas(48, 44, "cart")
    cart.box("d", 5, 14, 34, 12)
    for x in (4, 38):
        cart.stripes("Ww", x, 8, 24)
    for y in (25, 29):
        block(cart, (3, y, 38, 5), tone("W", 1))
    cart.line("V", (41, 31), (46, 38))
    for x in range(2, 42, 5):
        light, dark = ("R", "r") if x % 2 else ("I", "i")
        cart.bands([dark, *light * 7, *dark * 3], x, 2, 5)
        cart.box(dark, x + 1, 13, 3)
    cart.outlined()
    for name, x in (("bottle", 7), ("cheese", 12), ("flask", 21), ("loaf", 27)):
        cart.put(TABLEWARE[name], x, 24 - len(TABLEWARE[name]))
    for x in (6, 25):
        cart.oval("k", x - 1, 29, 15, 15, 4)
        cart.oval("V", x, 30, 13, 13, 2)
        cart.line("W", (x + 6, 31), (x + 6, 41))
        cart.line("W", (x + 1, 36), (x + 11, 36))
    cart.put(STORES["sack"], 36, 33)
    return cart


def _birth_roll() -> TileCanvas:
    desk = table(22, 20, 4)
    desk.put(["iIIIIIIIIIi", "iI33I333IIi", "iIIIIIIIIIi", "iI333I33IIi", "VIIIIIIIIIV"], 4, 3)
    return desk


def _hook() -> TileCanvas:
    hook = post(14, 26, 4)
    hook.line("Y", (7, 6), (9, 6), (9, 10), (11, 10), (11, 8))
    hook.line("R", (10, 11), (9, 14), (11, 17))
    return hook.outlined()


def _toll_bar() -> TileCanvas:
    bar = TileCanvas(30, 18)
    for x in (1, 26):
        bar.stripes("VWd", x, 3, 14)
    bar.bands("VWWd", 1, 6, 28)
    bar.outlined().put([".III.", "IkIki", "IIIIi", ".IiI."], 11, 4)
    return bar


def _logs() -> TileCanvas:
    logs = TileCanvas(32, 18)
    for x, y in ((1, 10), (8, 10), (15, 10), (22, 10), (4, 4), (11, 4), (18, 4)):
        logs.oval("d", x, y - 1, 8, 8)
        logs.oval("V", x + 1, y, 6, 6)
        logs.box("W", x + 3, y + 2, 2, 2)
    return logs.outlined()


def _inn_sign() -> TileCanvas:
    sign = post(24, 36, 2)
    sign.bands("Ww", 2, 3, 20)
    block(sign, (8, 7, 14, 14), tone("r", 1))
    sign.outlined().put(["h.....h", "hh...hg", "hHhhhhg", "hYhhhYg", ".hhHhg.", "..hHg..", "..gkg.."], 10, 9)
    return sign


def _whipping_post() -> TileCanvas:
    stake = post(18, 28, 7)
    stake.bands("VWd", 1, 6, 16)
    stake.box("q", 8, 15, 2, 5)
    for x in (2, 13):
        stake.oval("x", x, 9, 4, 5, 1)
    return stake.outlined()
