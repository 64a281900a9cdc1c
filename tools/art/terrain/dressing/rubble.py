"""Rocks, ruins and heaps that block feet, but not sight."""

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain.canvas import TileCanvas
from tools.art.terrain.grids import REMAINS
from tools.art.terrain.textures import block, tinted

ROCK = (132, 112, 100)


def pictures() -> dict[str, TileCanvas]:
    return {
        "fallen blocks": _fallen_blocks(32, ((3, 6), (18, 5), (10, 1), (11, 8), (21, 9))),
        "fallen block": _fallen_blocks(16, ((5, 2), (1, 8))),
        "fallen column": _fallen_column(),
        "boulder": _rocks(16, (1, 2, 14)),
        "rocks": _rocks(32, (12, 1, 13), (2, 5, 11), (21, 7, 9), (11, 9, 7)),
        "stalagmites": _stalagmites(),
        "bone heap": _bone_heap(),
        "stump": _stump(),
    }


def _fallen_blocks(width: int, corners: tuple[tuple[int, int], ...]) -> TileCanvas:
    heap = TileCanvas(width, 16, f"blocks {width}")
    for x, y in corners:
        colour = tinted(heap.dice, PALETTE["4"])
        heap.box("k", x - 1, y - 1, 11, 8)
        block(heap, (x, y + 2, 10, 5), shade(colour, 0.7))
        block(heap, (x, y, 10, 4), shade(colour, 1.15))
    return heap


def _fallen_column() -> TileCanvas:
    column = TileCanvas(32, 16)
    for x, y, length in ((4, 4, 13), (20, 6, 9)):
        column.bands("454433221", x, y, length)
        column.oval("5", x + length - 3, y, 5, 9)
        column.oval("4", x + length - 2, y + 2, 3, 5)
    column.stripes("543", 1, 2, 13)
    return column.outlined()


def _rock(size: int, colour: Colour) -> TileCanvas:
    rock = TileCanvas(size + 2, size + 2)
    facets = (
        (0.6, ((0, 6), (1, 2), (4, 0), (8, 1), (10, 5), (9, 8), (2, 8))),
        (0.9, ((0, 6), (1, 2), (4, 0), (8, 1), (7, 5), (3, 7))),
        (1.2, ((1, 3), (4, 0), (7, 1), (5, 3))),
    )
    for light, corners in facets:
        rock.shape(
            shade(colour, light), *((1 + x * (size - 1) // 10, 1 + y * size // 10) for x, y in corners)
        )
    return rock.outlined()


def _rocks(width: int, *rocks: tuple[int, int, int]) -> TileCanvas:
    heap = TileCanvas(width, 16, "rocks")
    for x, y, size in rocks:
        heap.put(_rock(size, tinted(heap.dice, ROCK)), x - 1, y - 1)
    return heap


def _stalagmites() -> TileCanvas:
    spikes = TileCanvas(16, 16)
    for x, top, girth in ((6, 1, 4), (11, 7, 3)):
        spike = TileCanvas(16, 16)
        for y in range(top, 15):
            half, band = 1 + (y - top) * girth // (15 - top), 0.88 if y % 4 == 0 else 1
            spike.box(shade(ROCK, 1.3 * band), x - half, y, half)
            spike.box(shade(ROCK, 0.85 * band), x, y, half)
        spikes.put(spike.outlined(), 0, 0)
    return spikes


def _bone_heap() -> TileCanvas:
    heap = TileCanvas(32, 16)
    pile = (
        ("bone", 1, 10),
        ("ribs", 5, 5),
        ("bone", 20, 5),
        ("skull", 12, 0),
        ("ribs", 21, 10),
        ("bone", 15, 7),
    )
    for name, x, y in (*pile, ("skull", 7, 9), ("small_skull", 16, 10)):
        heap.put(REMAINS[name], x, y)
    return heap


def _stump() -> TileCanvas:
    stump = TileCanvas(16, 16)
    stump.stripes("wWwWwwdwdwdd", 2, 5, 9)
    for x in (1, 6, 12):
        stump.box("w", x, 13, 3, 2)
    for inset, ink in enumerate("wVWV"):
        stump.oval(ink, 2 + inset, 1 + inset, 12 - 2 * inset, 8 - 2 * inset)
    return stump.outlined()
