"""Where the Mint's gold is counted, kept and sat upon."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import sprite
from tools.art.terrain.canvas import TileCanvas, mirrored
from tools.art.terrain.grids import REMAINS, TABLEWARE
from tools.art.terrain.mint.coins import heap, stack


def pictures() -> dict[str, pg.Surface]:
    return {
        "mint_coin_heap": _hoard(),
        "mint_throne": _throne(),
        "mint_scales": _scales(),
        "mint_ledgers": _ledgers(),
        "mint_vault_door": _vault_door(shut=True),
        "mint_vault_door@open": _vault_door(shut=False),
        "mint_vault_door_side": _side_door(shut=True),
        "mint_vault_door_side@open": _side_door(shut=False),
        "mint_fungus": sprite(REMAINS["shrooms"]),
    }


def _hoard() -> TileCanvas:
    hoard = TileCanvas(22, 17)
    hoard.put(heap(20, 15, "hoard"), 0, 0)
    hoard.put(stack(2), 14, 8)
    hoard.put(["R"], 6, 8)
    return hoard


def _throne() -> TileCanvas:
    """Draws a seat whose back is one huge coin, with gold run down its steps and set there."""
    half = TileCanvas(24, 46)
    for x, y in ((7, 8), (14, 3), (22, 1)):
        half.shape("Y", (x, y), (x + 6, y + 8), (x - 1, y + 10))
    for ink, inset in (("Y", 0), ("o", 2), ("y", 3), ("q", 7), ("r", 8)):
        half.oval(ink, 7 + inset, 7 + inset, 34 - 2 * inset, 34 - 2 * inset)
    half.bands("RRRrqYyyo", 12, 30, 12)
    half.bands("Yyo544", 3, 39, 21)
    half.outlined().put(stack(5), 7, 24)
    throne = TileCanvas(48, 46)
    throne.put(half, 0, 0)
    throne.put(mirrored(half), 24, 0)
    throne.put([".T.", "TTt", ".t."], 21, 8)
    for x in (0, 33):
        throne.put(heap(15, 10, f"throne {x}"), x, 36)
    return throne


def _desk() -> TileCanvas:
    desk = TileCanvas(20, 25)
    desk.bands("VWWWWWwd", 1, 12, 18)
    for x in (2, 16):
        desk.stripes("wd", x, 20, 4)
    return desk.outlined()


def _scales() -> TileCanvas:
    desk = _desk()
    desk.put(grids("mint/gear")["scales"], 4, 3)
    desk.put(stack(1), 0, 11)
    return desk


def _ledgers() -> TileCanvas:
    desk = _desk()
    desk.put(["IIIIiIIII", "I33Ii33rI", "IIIIiIIII", "I33IiI33I", "qrrrqrrrq"], 0, 10)
    desk.put(["MMMMm", "iIIIm", "bbbbn", "nIIIi", "rrrrq", "iIIIq"], 12, 9)
    desk.put(TABLEWARE["candle"][:5], 13, 4)
    return desk


def _vault_door(shut: bool) -> TileCanvas:
    door = TileCanvas(26, 30)
    door.bands("x" + "z" * 26 + "1", 1, 1, 24)
    if shut:
        for ink, inset in (("k", 0), ("Y", 1), ("y", 2), ("o", 4), ("y", 5)):
            door.oval(ink, 2 + inset, 5 + inset, 22 - 2 * inset, 23 - 2 * inset)
        door.put(["X..X..x", ".X.X.x.", "..XXx..", "XXXkxxz", "..xxz..", ".x.x.z.", "x..z..z"], 8, 12)
    door.outlined()
    if not shut:
        door.box((0, 0, 0, 0), 5, 6, 16, 24)
        door.put(["YYyo"] * 21, 1, 6)
    return door


def _side_door(shut: bool) -> TileCanvas:
    """Draws the vault door edge on, as it stands in a wall that runs north and south."""
    door = TileCanvas(20, 44)
    if shut:
        door.put(["xYYYyyoz", "xYIYyyoz", "xYYYyyoz", "zyyyyoo1"] * 9, 5, 5)
        door.put(["X", "x", "x", "x", "x", "z"], 2, 22)
    else:
        door.put(heap(4, 4, "hinge", "Xxzz"), 8, 38)
        door.put(["YYYYYYYYYYYYYYy", *["YyyyoyyyyyoyyYo"] * 14, "ooooooooooooooo"], 3, 10)
    return door
