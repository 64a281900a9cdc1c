"""Doors, shut and open, as they stand in a north wall and, slantwise, in an east or west one."""

from collections.abc import Callable
from itertools import product

import pygame as pg

from tools.art.pixels import PALETTE
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.textures import courses

LEAF = (16, 24)
ARCH = (5, 3, 2, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5)  # how far each column of a leaf is cut down


def pictures() -> dict[str, pg.Surface]:
    leaves: dict[str, Callable[[], TileCanvas]] = {
        "door": _planks,
        "heavy_door": _plated,
        "barred_door": _bars,
    }
    doors: dict[str, pg.Surface] = {}
    for name, draw in leaves.items():
        leaf = _arched(draw())
        for pose, door in (("", _front(leaf, shut=True)), ("@open", _front(leaf, shut=False))):
            doors |= {f"{name}{pose}": door, f"{name}_side{pose}": _sheared(door, 18, 12)}
    slab = _slab()
    return doors | {
        "secret_door": _swung(slab, slab.width, 0),
        "secret_door@open": _swung(slab, 4, 3),
        "secret_door_side": _swung(slab, 11, 12),
        "secret_door_side@open": _ajar(slab),
    }


def _planks() -> TileCanvas:
    leaf = TileCanvas(*LEAF)
    leaf.stripes("VWWd" * 4, 0, 0, 24)
    for x, y in product(range(0, 16, 4), (6, 18)):
        leaf.box("z", x, y, 4, 2)
        leaf.box("X", x + 1, y)
    leaf.put([".Y.", "Y.y", "y.y", ".y."], 10, 10)
    return leaf


def _plated() -> TileCanvas:
    leaf = TileCanvas(*LEAF)
    leaf.stripes("Wwwd" * 4, 0, 0, 24)
    for y in (2, 12, 20):
        leaf.bands("xzzk", 0, y, 16)
        for x in range(1, 16, 3):
            leaf.box("X", x, y + 1)
    leaf.box("k", 4, 6, 8, 5)
    leaf.stripes("xkxkxk", 5, 6, 4)
    leaf.put(["xxx", "xkz", "zkz"], 10, 14)
    return leaf


def _bars() -> TileCanvas:
    leaf = TileCanvas(*LEAF)
    for x in range(1, 16, 4):
        leaf.stripes("xz", x, 0, 24)
    for y in (5, 20):
        leaf.bands("xz", 0, y, 16)
    leaf.put(["VVVVVVVVVVVVVVVV", "WxWWWWwWWWWWWWxW", "wzwwwwwwwwwwwwzw"], -1, 11)
    return leaf


def _arched(leaf: TileCanvas) -> TileCanvas:
    for x, cut in enumerate(ARCH):
        leaf.box((0, 0, 0, 0), x, 0, 1, cut)
    return leaf


def _frame() -> TileCanvas:
    frame = TileCanvas(26, 30)
    for inset, letter in enumerate("k54"):
        pg.draw.rect(frame, PALETTE[letter], (inset, inset, 26 - 2 * inset, 50), border_radius=12 - inset)
    for end in ((2, 6), (7, 2), (18, 2), (23, 6), (1, 13), (24, 13)):
        frame.line("2", (12, 14), end)
    for y in (19, 25):
        frame.box("2", 1, y, 24)
    frame.put(["5555", "5444", ".43."], 10, -1)
    pg.draw.rect(frame, PALETTE["k"], (4, 4, 18, 50), border_radius=8)
    for x, cut in enumerate(ARCH):
        frame.box((0, 0, 0, 0), 5 + x, 5 + cut, 1, 30)
    return frame


def _sheared(leaf: pg.Surface, width: int, drop: int) -> TileCanvas:
    """Turns a leaf towards the viewer, its free edge `drop` pixels lower than its hinges."""
    swung = TileCanvas(width + 2, leaf.height + drop + 2)
    for x in range(width):
        column = (round(x * (leaf.width - 1) / (width - 1)), 0, 1, leaf.height)
        swung.blit(leaf, (x + 1, 1 + x * drop // width), column)
    return swung


def _swung(leaf: pg.Surface, width: int, drop: int) -> TileCanvas:
    return _sheared(leaf, width, drop).outlined()


def _front(leaf: TileCanvas, *, shut: bool) -> TileCanvas:
    door = TileCanvas(26, 30)
    if shut:
        door.put(leaf, 5, 5)
        door.box("k", 5, 29, 16)
    else:
        door.put(_swung(leaf, 4, 3), 3, 1)
    door.put(_frame(), 0, 0)
    return door


def _slab() -> TileCanvas:
    slab = courses("secret", LEAF, 6, (7, 9), tone("4", 1.05))
    slab.put(["YY", "yy"], 10, 11)
    return slab


def _ajar(leaf: TileCanvas) -> TileCanvas:
    """Draws an open door flat against the north side of the gap, clear of whoever walks through."""
    door = TileCanvas(16, 40)
    door.put(_swung(leaf, 13, 0), 0, 1)
    return door
