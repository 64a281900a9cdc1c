"""What hangs on the Mint's walls, is stacked against them, and is trodden into its floors."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import Grid
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.grids import STORES
from tools.art.terrain.mint import furnace, machinery
from tools.art.terrain.mint.coins import heap, stack, strewn
from tools.art.terrain.textures import courses
from tools.art.terrain.tileset import TilesetBuilder

INGOT = [".YYYYy.", "YIYYYyy", "yyyyyoo"]


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("mint_dressing")
    ornaments = {
        "pilaster": _pilaster(),
        "banner": _banner(),
        "pipes": _pipes(),
        "gears": _gears(),
        "tools": _tools(),
        "dies": _shelves("dies", [["xXz", "xxz", "Yyo"], ["Xxz", "xxz", "xzz", "Yyo"], stack(1)]),
        "ledgers": _shelves(
            "ledgers", [[ink, ink, "Yy", ink, ink] for ink in ("Rr", "Mm", "Bb", "Ww", "rq")]
        ),
        "deposit boxes": _boxes(),
        "portrait": _portrait(),
        "coins": strewn(16, 16, 4),
        "spilt coins": strewn(32, 16, 14),
        "drift of coins": strewn(48, 32, 46),
        "splashes": _splashes(),
        "grating": _grating(),
        "gutter ns": _gutter(),
        "gutter ew": pg.transform.rotate(_gutter(), -90),
        "cracks": _cracks(),
    }
    for name, picture in ornaments.items():
        tiles.add(name, picture)
    stores = {
        "gold": _piled(32, (heap(30, 24, "gold", "iYyw"), 0, 6), (stack(3), 23, 20), (stack(1), 2, 25)),
        "coal": _piled(32, (heap(32, 22, "coal", "4321"), 0, 9), (["VWw", *[".W."] * 9], 19, 6)),
        "ingots": _piled(16, *((INGOT, x, y) for x, y in ((0, 26), (7, 26), (3, 22), (7, 19), (1, 18)))),
        "coin sacks": _piled(16, (STORES["sack"], 0, 14), (STORES["sack"], 4, 20), (["YIy", "yYo"], 7, 20)),
        "coin stacks": _piled(16, (stack(5), 4, 12), (stack(3), 0, 20), (stack(2), 8, 23)),
        "moulds": _piled(16, (furnace.moulds(), -1, 16)),
        "trough": _piled(32, (machinery.trough(), 1, 16)),
    }
    for name, picture in stores.items():
        tiles.add(name, picture, "obstacle", overhang=1)
    return tiles


def _piled(width: int, *things: tuple[pg.Surface | Grid, int, int]) -> TileCanvas:
    pile = TileCanvas(width, 32)
    pile.oval(veil("k", 0.4), 0, 25, width, 7)
    for thing in things:
        pile.put(*thing)
    return pile


def _pilaster() -> TileCanvas:
    pier = TileCanvas(16, 32)
    pier.put(courses("pilaster", (10, 32), 6, (10,), (108, 98, 102)), 3, 0)
    pier.bands("542", 2, 1, 12)
    pier.bands("4332", 2, 28, 12)
    pier.outlined().stripes((veil("k", 0.4), veil("k", 0.2)), 14, 4, 24)
    return pier


def _banner() -> TileCanvas:
    banner = TileCanvas(16, 32)
    banner.shape("r", (3, 4), (12, 4), (12, 25), (8, 21), (7, 21), (3, 25))
    banner.box("q", 11, 4, 2, 20)
    banner.bands("Yo", 1, 3, 14)
    banner.oval("Y", 4, 9, 8, 8)
    banner.oval("y", 5, 10, 6, 6)
    banner.box("q", 7, 12, 2, 2)
    return banner.outlined()


def _pipes() -> TileCanvas:
    pipes = TileCanvas(32, 32)
    pipes.stripes("oOow", 4, 1, 18)
    pipes.bands("OOow", 4, 16, 22)
    pipes.stripes("oOow", 23, 16, 14)
    for x, y in ((3, 6), (22, 24)):
        pipes.bands("Yy", x, y, 6)
    pipes.outlined().put([".yYy.", "yIIry", "YIkIy", "yIIIo", ".yoo."], 11, 11)
    return pipes


def _gears() -> TileCanvas:
    wall = TileCanvas(32, 32)
    for x, y, radius, light, dark in ((11, 13, 8, "x", "z"), (24, 21, 5, "y", "o")):
        gear = TileCanvas(32, 32)
        for degrees in range(0, 360, 45):
            tooth = pg.Vector2(radius, 0).rotate(degrees)
            gear.box(dark, x + round(tooth.x) - 1, y + round(tooth.y) - 1, 3, 3)
        for ink, size in ((light, radius), (dark, radius - 2), ("k", 1)):
            gear.oval(ink, x - size, y - size, 2 * size + 1, 2 * size + 1)
        wall.put(gear.outlined(), 0, 0)
    return wall


def _tools() -> TileCanvas:
    rack = TileCanvas(32, 32)
    rack.put(["W" * 30, "d" * 30], 0, 6)
    for x, name in ((1, "long_tongs"), (10, "die_hammer"), (22, "long_tongs")):
        rack.put(grids("mint/items")[name], x, 6 + x % 3)
    return rack


def _shelves(seed: str, wares: list[Grid]) -> TileCanvas:
    case = TileCanvas(32, 32, seed)
    case.box("w", 1, 2, 30, 29)
    case.box(tone("d", 0.6), 3, 4, 26, 25)
    for y in (11, 20, 29):
        x = 2
        while x < 24:
            ware = case.dice.choice(wares)
            case.put(ware, x, y - len(ware) - 1)
            x += max(map(len, ware)) + case.dice.choice((1, 1, 2))
        case.bands("Vw", 1, y, 30)
    return case.outlined()


def _boxes() -> TileCanvas:
    boxes = TileCanvas(32, 32)
    for y in (13, 19):
        for x in (1, 11, 21):
            boxes.put(["xxxxxxxz", "xzzYyzz1", "xzzkozz1", "z1111111"], x - 1, y)
    return boxes


def _portrait() -> TileCanvas:
    """Draws the king's head on a coin as tall as the wall."""
    coin = TileCanvas(32, 32)
    for ink, inset in (("Y", 0), ("y", 1), ("o", 3), ("w", 4)):
        coin.oval(ink, 1 + inset, 1 + inset, 30 - 2 * inset, 30 - 2 * inset)
    coin.put([row[5:22] for row in grids("mint/monsters")["gilded_king"][:14]], 7, 7)
    return coin.outlined()


def _splashes() -> TileCanvas:
    """Draws gold that was spilt long ago, and has set in its own scorch."""
    floor = TileCanvas(32, 16, "splashes")
    floor.oval(veil("k", 0.22), 2, 2, 28, 12)
    for _ in range(7):
        x, y, width = floor.dice.randint(4, 22), floor.dice.randint(3, 11), floor.dice.randint(1, 5)
        floor.bands((tone("y", 0.8), tone("o", 0.6)), x, y, width)
    return floor


def _grating() -> TileCanvas:
    grate = TileCanvas(16, 16)
    grate.bands("x" + "z" * 10 + "1", 2, 2, 12)
    for x in (4, 7, 10):
        grate.box("k", x, 4, 2, 8)
    return grate


def _gutter() -> TileCanvas:
    """Draws a dry runnel, with a thread of old gold to show what it is for."""
    gutter = TileCanvas(16, 16)
    gutter.stripes(("k", "1", "1", "2", "2", "2", "2", "4"), 4, 0, 16)
    gutter.line(tone("y", 0.7), (8, 0), (8, 4), (7, 6), (7, 9), (9, 12), (8, 15))
    return gutter


def _cracks() -> TileCanvas:
    floor = TileCanvas(16, 16)
    for end in ((0, 3), (11, 0), (15, 10), (4, 15)):
        floor.line("k", (7, 8), ((7 + end[0]) // 2 + 1, (8 + end[1]) // 2 - 1), end)
    return floor
