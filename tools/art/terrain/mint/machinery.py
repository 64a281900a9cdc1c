"""The Mint's tools and fittings."""

import pygame as pg

from tools.art.pixels import sheet, sprite
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.mint.brickwork import BRICK
from tools.art.terrain.mint.coins import heap, stack
from tools.art.terrain.textures import courses

ANVIL, BELL, BELLOWS = sheet(
    "anvil bell bellows",
    """
......ffFe..... ....YYy.... ...........WV.
XXXXXXXXXXXXxxz ...YIYyy... ........wWVW..
.zxxxxxxxxxxzz1 ..YIYYyyo.. .....wWVVVWq..
...zzxxxxzzz1.. ..YIYYyyo.. ...wWVVVWrRrq.
.....zxxzz..... ..YIYYyyo.. yYYyWWqRrRrRq.
....zxxxzzz.... ..YYYYyyo.. ...wwWWwqrRrq.
...xxxxxzzz1... .YIYYYyyyo. .....wwWWWwq..
..VVWWWWWWwwd.. YYYYYyyyyyo .....d..wwWWw.
..WWwWWwWwwdd.. .ookkxkkoo. .....w.....w..
..zxxxxzzzzz1.. .....x..... ....wwd...wwd.
..WWwWWwWwwdd.. ........... ..............""",
).values()


(SACK,) = sheet(
    "sack",
    """
...iI.Ii.i...
....iIIiV....
....RRRrr.r..
....iIiiV.Rr.
..iIIIiiiV.r.
.iIIIiiiiiV..
iIIiRRRRiiVV.
iIiiRYYriiVV.
iIiiRYyriiVW.
iiiirrrriVVW.
.iiiiiiiVVW..
..VVVVVWWW...""",
).values()
STRINGS = {"red": "Rr", "green": "LM", "blue": "Bb"}


def pictures() -> dict[str, pg.Surface]:
    return {
        **{f"mint_sack_{colour}": sprite(SACK, ("Rr", shades)) for colour, shades in STRINGS.items()},
        "mint_press": _press(raised=True),
        "mint_press_down": _press(raised=False),
        "mint_bell": _bell(hung=True),
        "mint_bell_cut": _bell(hung=False),
        "mint_anvil": sprite(ANVIL),
        "mint_bellows": sprite(BELLOWS),
        "mint_vat": _vat(),
        "mint_coal": heap(18, 13, "coal", "4321"),
        "mint_pillar": _pillar(),
        "mint_cage": _cage(),
        "mint_bunk": _bunk(),
    }


def _press(raised: bool) -> TileCanvas:
    """Draws a screw press. It is open in front, so that whoever stands on its striped plate is seen."""
    press, die = TileCanvas(24, 30), 11 if raised else 18
    press.bands("xzzzzzzzzz1", 4, 18, 16)
    for x in range(4, 20):
        press.bands("Yy" if x % 4 < 2 else "11", x, 27, 1)
    press.oval("y", 8, 20, 8, 5)
    press.oval("o", 10, 21, 4, 3)
    for x in (1, 20):
        press.stripes("VWd", x, 6, 23)
        for y in (13, 23):
            press.bands("xz", x, y, 3)
    for y in range(3, die):
        press.stripes("Xxxz" if y % 2 else "zz11", 10, y, 1)
    press.bands("VWd", 1, 6, 22)
    press.bands("xz", 3, 2, 18)
    for x in (1, 19):
        press.oval("y", x, 1, 4, 4)
        press.box("Y", x + 1, 1, 2, 2)
    press.outlined().put(["xXXXxxxzzz", "xXxxxxxzz1", "xXxxxxzzz1", "zxxzzzzz11", ".YYYYyyyo."], 6, die - 1)
    return press


def _bell(hung: bool) -> TileCanvas:
    frame = TileCanvas(21, 30)
    for x in (1, 18):
        frame.stripes("Ww", x, 2, 26)
    frame.bands("RRrq", 1, 1, 19)
    frame.bands("Wd", 1, 27, 19)
    frame.outlined().put(BELL, 4, 5 if hung else 17)
    frame.bands("VW" * (4 if hung else 2) + "Rr" * hung, 10, 16 if hung else 5, 1)
    return frame


def trough() -> TileCanvas:
    trough = TileCanvas(30, 16)
    trough.bands("5444445333322", 1, 2, 28)
    trough.bands("nbbb", 3, 4, 24)
    for x, y in ((5, 6), (13, 5), (20, 7)):
        trough.box("B", x, y, 4)
    trough.line("x", (21, 6), (26, 1))
    return trough.outlined()


def _vat() -> TileCanvas:
    vat = TileCanvas(18, 20)
    vat.stripes("wWVWwVWWwWWwwwdd", 1, 5, 13)
    vat.box("d", 3, 18, 12)
    for y in (10, 15):
        vat.bands("xz", 1, y, 16)
    vat.oval("V", 1, 1, 16, 9)
    vat.oval("n", 2, 2, 14, 7)
    vat.oval("b", 3, 4, 12, 5)
    vat.box("B", 5, 5, 4)
    vat.box("X", 10, 6, 2)
    return vat.outlined()


def _pillar() -> TileCanvas:
    pillar = TileCanvas(16, 24)
    pillar.put(courses("mint pillar", (12, 16), 4, (6,), BRICK), 2, 4)
    pillar.bands("555432", 1, 1, 14)
    pillar.bands("xz", 2, 12, 12)
    pillar.bands("4332", 1, 19, 14)
    return pillar.outlined()


def _cage() -> TileCanvas:
    cage = TileCanvas(20, 28)
    cage.bands("zzz1", 1, 23, 18)
    for x in range(1, 19, 4):
        cage.stripes("xz", x, 5, 19)
    cage.bands("Xxz", 1, 3, 18)
    cage.oval("x", 7, 0, 6, 5, 1)
    cage.put(stack(1), 7, 12)
    return cage


def _bunk() -> TileCanvas:
    bunk = TileCanvas(18, 25)
    for y, blanket in ((4, "RRrq"), (15, "LMMm")):
        bunk.bands(blanket, 2, y, 14)
        bunk.bands("IIi", 3, y, 4)
        bunk.bands("Wd", 1, y + 4, 16)
    for x in (1, 15):
        bunk.stripes("Vw", x, 1, 23)
    return bunk.outlined()
