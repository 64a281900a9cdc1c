"""Cottages, the inn and the bridge, seen from the south."""

import pygame as pg

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix, tone, veil
from tools.art.terrain.textures import TilingNoise, boulders, courses
from tools.art.terrain.valley.trees import OAK, bough

THATCH, LIMEWASH = (164, 132, 78), (190, 180, 156)


def pictures() -> dict[str, pg.Surface]:
    return {
        "cottage": _house(64, "cottage"),
        "long_cottage": _house(80, "long cottage"),
        "inn": _house(96, "inn", lit=True),
        "bridge": _bridge(),
        "fence": _fence(),
        "hayrick": _rick(32, 30, THATCH),
        "clamp": _clamp(),
        "hut": _hut(),
    }


def thatch(
    canvas: TileCanvas, left: int, top: int, width: int, height: int, colour: Colour, hip: float
) -> None:
    """Draws courses of straw, narrowing by `hip` pixels a side towards the ridge."""
    moss = TilingNoise(canvas.dice, 128, 64, 8)
    for x in range(width):
        stalks = [(canvas.dice.uniform(0.86, 1.1), canvas.dice.randrange(2)) for _ in range(height)]
        for y in range(height - stalks[0][1]):
            if min(x, width - 1 - x) >= hip * (1 - y / height) ** 2:
                course, down = divmod(y + stalks[0][1], 6)
                light = (
                    stalks[course][0] * (0.72 if down == 0 else 0.9 + down * 0.04) * (1.14 - x / width * 0.3)
                )
                straw = mix(colour, (74, 104, 60), 0.55) if moss(x, y) > 0.76 else colour
                canvas.box(shade(straw, light * (0.62 if y > height - 4 else 1)), left + x, top + y)


def _house(width: int, seed: str, lit: bool = False) -> TileCanvas:
    house = TileCanvas(width, 64, seed)
    stains = TilingNoise(house.dice, width, 64, 4)
    for x, y in house.points():
        if 4 <= x < width - 4 and 34 <= y < 62:
            house.box(shade(LIMEWASH, (0.55 if y < 40 else 0.86) + round(stains(x, y) * 2) * 0.06), x, y)
    house.put(boulders(seed, (96, 8), (8, 4), tone("4", 0.85)).subsurface(0, 0, width - 8, 5), 4, 57)
    door = width // 32 * 16 + 2
    for x in (4, door - 3, door + 12, width - 7):
        house.stripes("wwd", x, 34, 27)
    house.box("k", door, 42, 12, 20)
    house.stripes("WwWwdWwWwd" if lit else "Wwd", door + 1, 43, 19)
    for x in (12, *([29] if width > 80 else []), *([width - 20] if width > 64 else [])):
        house.box("d", x - 1, 42, 11, 11)
        house.bands("efffFFffe" if lit else "11nnnnnz1", x, 43, 9)
        house.box("d", x + 4, 43, 1, 9)
        house.box("d", x, 47, 9)
        house.bands("Vw", x - 2, 53, 13)
    thatch(house, 1, 6, width - 2, 32, (132, 78, 62) if lit else THATCH, 9)
    for x in range(11, width - 13, 4):
        house.line("w", (x, 8), (x + 2, 10), (x + 4, 8))
    house.put(courses(seed, (10, 15), 3, (4, 5), tone("4", 0.9)), width - 26, 2)
    house.bands("5k4", width - 27, 1, 12)
    house.outlined()
    for x, y in ((6, 57), (5, 50), (width - 7, 58)):
        bough(house, x, y, 3.5, OAK)
    return house


def _bridge() -> TileCanvas:
    """Draws a bridge that runs north, with one cell of roadway between its parapets."""
    bridge = TileCanvas(48, 80)
    bridge.box(veil("k", 0.45), 4, 12, 44, 58)
    bridge.put(boulders("bridge", (32, 80), (8, 4), (126, 120, 112), 0.62), 8, 0)
    for x in (6, 34):
        bridge.box("k", x - 1, 2, 10, 76)
        bridge.put(courses(f"parapet {x}", (8, 72), 8, (8,), tone("5", 0.9)), x, 3)
        for y in (0, 32, 66):
            bridge.box("k", x - 3, y, 13, 14)
            bridge.bands("55444443322", x - 2, y + 1, 11)
            bridge.box("M", x, y + 5, 4, 2)
    return bridge


def _fence() -> TileCanvas:
    fence = TileCanvas(16, 16)
    for y in (5, 10):
        fence.bands("Ww", 0, y, 16)
    fence.stripes("VWd", 6, 2, 13)
    return fence.outlined()


def _rick(width: int, height: int, colour: Colour) -> TileCanvas:
    rick = TileCanvas(width, height + 2, f"rick {colour}")
    thatch(rick, 1, 2, width - 2, height - 1, colour, width / 2 - 4)
    return rick.outlined()


def _clamp() -> TileCanvas:
    """Draws a stack of wood under turf, still smouldering."""
    clamp = _rick(32, 24, (84, 72, 66))
    for x, y in ((14, 4), (8, 16), (21, 13), (15, 20), (25, 20)):
        clamp.box("k", x - 1, y - 1, 5, 3)
        clamp.stripes("efe", x, y, 1)
    return clamp


def _hut() -> TileCanvas:
    hut = TileCanvas(40, 40, "hut")
    for lean in (-4, 0, 4):
        hut.line("W", (20 + lean, 1), (20 - lean, 13))
    thatch(hut, 1, 8, 38, 31, (104, 90, 62), 17)
    hut.shape("k", (13, 38), (20, 21), (27, 38))
    hut.line("V", (12, 38), (20, 20), (28, 38))
    return hut.outlined()
