"""What any dungeon needs: chests, traps, ways up and down, and ropes."""

from math import pi, sin

import pygame as pg

from tools.art.pixels import sheet, sprite
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.grids import STORES
from tools.art.terrain.props.flames import animated
from tools.art.terrain.textures import block

CHESTS = sheet(
    "shut open",
    """
................ ..zwwwwwwwwwwz..
................ .wxddddddddddxw.
..xWVVVVVVVVWx.. .wxdkkkkkkkkdxw.
.WXVWWWWWWWWWxw. .wzdkkkkkkkkdzw.
wWXWWWWWWWWWWxwd .zzzzzzzzzzzzzz.
wwxwwwwwwwwwwzwd xXxxxxxxxxxxxxxz
xXXxxxxYYxxxxxzz xkkkkkkkkkkkkkkz
ddzdddyYYydddzdd xkddddddddddddkz
wWxWWWykkywWwzwd xXXxxxxYYxxxxxzz
wWxWWwwyywwwwzwd wWxWWWykkywWwzwd
wwxwwwwwwwwwwzdd wWxWWwwyywwwwzwd
wwzwwwwwwwwwwzdd wwxwwwwwwwwwwzdd
xxxzzzzzzzzzzzzz xxxzzzzzzzzzzzzz""",
)
EBONY = ("dwWVzxX", "k123yyY")


def pictures() -> dict[str, pg.Surface]:
    return {
        "default": _plinth(),
        "chest": sprite(CHESTS["shut"]),
        "chest_open": sprite(CHESTS["open"]),
        "black_chest": sprite(CHESTS["shut"], EBONY),
        "black_chest_open": sprite(CHESTS["open"], EBONY),
        "exit": _steps(up=True),
        "stairs": _steps(up=False),
        "trap": _spikes(),
        "trapdoor_open": _trapdoor(),
        "river_rope": _river_rope(),
        "pillar": _pillar(),
        **animated("rope", _rope),
        **animated("rats", _rats),
    }


def _plinth() -> TileCanvas:
    plinth = TileCanvas(14, 18, "plinth")
    block(plinth, (3, 5, 8, 9), tone("4", 0.9))
    block(plinth, (1, 13, 12, 4), tone("4", 1))
    block(plinth, (1, 1, 12, 5), tone("5", 1))
    plinth.line("Y", (6, 7), (5, 9), (6, 11), (8, 9), (6, 7))
    return plinth.outlined()


def _pillar() -> TileCanvas:
    pillar = TileCanvas(15, 30)
    pillar.stripes("454433221", 3, 5, 20)
    for y in (10, 15, 20):
        pillar.stripes("232222211", 3, y, 1)
    pillar.bands("54443", 1, 1, 13)
    pillar.box("1", 3, 6, 9)
    pillar.bands("5432", 1, 25, 13)
    for x, y in ((4, 22), (3, 23), (4, 24), (2, 25), (3, 26), (10, 27), (7, 28), (11, 28)):
        pillar.box("M", x, y, 2)
    return pillar.outlined()


def _steps(*, up: bool) -> TileCanvas:
    steps = TileCanvas(18, 22 if up else 17)
    for index, y in enumerate(range(1, steps.height - 3, 4 if up else 3)):
        light = 1.3 - index * 0.14 if up else 0.25 + index * 0.2
        steps.bands([tone("5", light), tone("4", light), tone("3", light), tone("1", light)], 3, y, 12)
    for x in (1, 15):
        steps.stripes("53", x, 1, steps.height - 2)
    if up:
        steps.box("F", 4, 1, 10)
    return steps.outlined()


def _spikes() -> TileCanvas:
    plate = TileCanvas(16, 16, "spikes")
    block(plate, (1, 3, 14, 12), tone("2", 1))
    for x, y in ((2, 1), (9, 1), (5, 5), (1, 8), (9, 8)):
        plate.put([".X.", ".Xz", "xxz"], x, y)
    return plate


def _trapdoor() -> TileCanvas:
    hole = TileCanvas(16, 16)
    hole.box("4", 0, 0, 16, 16)
    hole.bands(["2", "2", "1", "2", "1", "1", tone("1", 0.7), *"k" * 7], 1, 1, 14)
    for x, inks in ((1, "VWw"), (12, "wWd")):
        hole.stripes(inks, x, 1, 11)
        for y in (3, 8):
            hole.box("z", x, y, 3)
    return hole


def _rope(frame: int) -> TileCanvas:
    """Draws a rope that hangs from far above, and sways."""
    rope = TileCanvas(16, 76)
    for y in range(68):
        x = 7 + round(sin(frame * pi / 2) * sin(y / 68 * pi) * 1.2)
        strands = "kVWk" if y % 3 else "kIVk"
        rope.stripes([veil(letter, y / 26) for letter in strands], x - 1, y, 1)
        if y in (36, 52):
            rope.put(["VIVW", "WVWw"], x - 2, y - 3)
    rope.put(["..VVIVVW..", ".VWkVWkWW.", "VWkWWwWkWw", ".VVWkkWWw.", "..WWWwww.V"], 2, 66)
    return rope


def _river_rope() -> TileCanvas:
    """Draws a rope that stands on the nearest of four cells of water, and reaches the far bank."""
    rope = TileCanvas(16, 72)
    for y in range(72):
        x = 7 + round(sin(y / 72 * pi) * 4)
        rope.stripes("kVWk" if y % 3 else "kIVk", x - 1, y, 1)
    return rope


def _rats(frame: int) -> TileCanvas:
    rats = TileCanvas(46, 30)
    for index, (x, y) in enumerate(((24, 0), (4, 3), (15, 10), (30, 13), (0, 17), (18, 22))):
        rat = sprite(STORES["rat"], ("wW", "gh" if index % 3 else "23"))
        rats.put(pg.transform.flip(rat, index % 2 == 1, False), x + (0, 1, 2, 1)[(frame + index) % 4], y)
    return rats
