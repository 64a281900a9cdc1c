"""What is underfoot in the crypts, and the still water that covers some of it."""

from itertools import product

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, veil
from tools.art.terrain.crypts.stonework import CLAY, SLATE
from tools.art.terrain.floors import HALVES, MIXED, SMALL, WHOLE, flags
from tools.art.terrain.textures import TilingNoise, block, courses, soil
from tools.art.terrain.tileset import CELL, TilesetBuilder

DEEPS = ((16, 42, 50), (20, 52, 58), (26, 64, 68))
RIPPLES = ((40, 88, 88), (62, 122, 114), (104, 168, 150), (62, 122, 114))
RIPPLE_MILLISECONDS = 380


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("crypts_ground")
    tiles.add("slate", flags("slate flags", (80, 94, 96), (WHOLE, WHOLE, WHOLE, HALVES), 2))
    tiles.add("worn", flags("worn flags", (88, 92, 90), MIXED, 1.6))
    tiles.add("chalky", flags("chalky flags", (108, 104, 92), (HALVES, *SMALL), 1.6))
    tiles.add("tiled", flags("tiled", (92, 112, 104), SMALL[2:], 0.8))
    tiles.add("night", _lozenges("night", (58, 56, 76), (88, 80, 108)))
    tiles.add("gilt", _lozenges("gilt", (62, 48, 52), (190, 146, 62)))
    tiles.add("clay", soil("clay", 64, CLAY, 46))
    frames = [tiles.add(f"water {frame}", _water(frame), "water") for frame in range(len(RIPPLES))]
    for steps in zip(*frames, strict=True):
        tiles.animations[steps[0]] = [(tile, RIPPLE_MILLISECONDS) for tile in steps]
    tiles.add("quay", _quay(), "water")
    for side, x in (("west", 0), ("east", CELL - 3)):
        kerb = TileCanvas(CELL, CELL)
        kerb.stripes(("k", shade(SLATE, 1.2), "k"), x, 0, CELL)
        tiles.add(f"kerb {side}", kerb, "water")
    kerb = TileCanvas(CELL, CELL)
    kerb.bands(("k", shade(SLATE, 1.7), shade(SLATE, 1.2)), 0, CELL - 3, CELL)
    tiles.add("kerb south", kerb, "water")
    return tiles


def _lozenges(seed: str, field: Colour, inlay: Colour) -> TileCanvas:
    """Draws polished squares, with a lozenge let in where four meet."""
    floor = TileCanvas(64, 64, seed)
    for x, y in product(range(0, 64, CELL), repeat=2):
        block(floor, (x, y, CELL, CELL), shade(field, floor.dice.uniform(0.9, 1.12)), 0.5)
        floor.line(shade(field, 1.25), (x + 5, y + 10), (x + floor.dice.randint(8, 11), y + 5))
    for x, y in product(range(-1, 64, CELL), repeat=2):
        for reach, ink in ((5, shade(field, 0.5)), (4, inlay), (1, shade(inlay, 1.3))):
            floor.shape(ink, (x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach))
    return floor


def _water(frame: int) -> TileCanvas:
    water = TileCanvas(64, 48, "still water")
    swell = TilingNoise(water.dice, 64, 48 * 3, 16)
    for x, y in water.points():
        water.box(DEEPS[min(int(swell(x, y * 3) * 3), 2)], x, y)
    for ripple in range(20):
        x, y, age = water.dice.randrange(3, 54), water.dice.randrange(48), (ripple + frame) % len(RIPPLES)
        water.box(RIPPLES[age], x - age % 3, y, 3 + 2 * (age % 3))
    return water


def _quay() -> TileCanvas:
    """Draws the side of the floor to the north, going down into the water."""
    quay = TileCanvas(CELL, CELL)
    quay.put(courses("quay", (CELL, 6), 6, (8,), shade(SLATE, 0.8)), 0, 0)
    quay.bands(((52, 96, 70), RIPPLES[1], veil("k", 0.5), veil("k", 0.25)), 0, 5, CELL)
    return quay
