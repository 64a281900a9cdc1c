"""What the keep is built of: old ashlar and oak, sooty brick, and the new Overlord's raw pine."""

from itertools import product

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.floors import HALVES, WHOLE, flags
from tools.art.terrain.river import CREST, DEPTHS
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import TilingNoise, block, courses, tinted
from tools.art.terrain.tileset import CELL, TilesetBuilder

ASHLAR, BRICK, PINE, OAK = (116, 110, 112), (128, 72, 58), (146, 118, 86), (92, 60, 42)


def styles() -> list[WallStyle]:
    """Returns the kinds of wall. All have one coping, since neighbouring rooms share their walls."""
    coping = courses("keep coping", TOP, 8, (8, 16, 16), (150, 136, 120))
    core = courses("keep core", TOP, 8, (6, 8, 11), PALETTE["2"])
    faces = {"ashlar": _ashlar(), "brick": _brick(), "pine": _pine(), "panelled": _panelled()}
    return [WallStyle(f"keep_{name}", face, coping, core) for name, face in faces.items()]


def floors() -> TilesetBuilder:
    tiles = TilesetBuilder("keep_floors")
    tiles.add("paving", flags("paving", (98, 96, 104), (WHOLE, WHOLE, HALVES), 0.9))
    tiles.add("lozenges", _lozenges())
    tiles.add("basket brick", _basketwork("basket brick", (98, 78, 76), 8, 4))
    tiles.add("parquet", _basketwork("parquet", (86, 66, 56), 16, 4))
    tiles.add("new boards", courses("new boards", TOP, 8, (32, 64), (104, 90, 76)))
    tiles.add("still water", _still_water(), "water")
    tiles.add("tank side", _tank_side(), "water")
    return tiles


def _ashlar() -> TileCanvas:
    """Draws big pale blocks on a dark plinth, with the garrison's red stripe between."""
    face = courses("ashlar", FACE, 7, (14, 16, 18), shade(ASHLAR, 0.86))
    face.put(courses("plinth", (FACE[0], 8), 8, (16,), PALETTE["2"]), 0, 24)
    face.bands([tone("r", 0.85), "q", "k"], 0, 21, face.width)
    return face


def _brick() -> TileCanvas:
    face = courses("brick", FACE, 4, (8,), shade(BRICK, 0.85))
    smoke, soot = TilingNoise(face.dice, *FACE, 8), TileCanvas(*FACE)
    for x, y in soot.points():
        soot.box(veil("k", round(smoke(x, y) * 3 + 1 - y / 9) * 0.13), x, y)
    face.put(soot, 0, 0)
    return face


def _pine() -> TileCanvas:
    face = TileCanvas(*FACE, "pine")
    for x in range(0, face.width, 4):
        wood = shade(PINE, face.dice.uniform(0.68, 0.9))
        face.stripes((shade(wood, 1.12), wood, wood, shade(wood, 0.6)), x, 0, face.height)
        face.box(shade(wood, 0.66), x + 1, face.dice.randrange(9, 22), 2, 2)
    for y in (5, 24):
        face.bands((shade(PINE, 1.1), PINE, shade(PINE, 0.8), shade(PINE, 0.4)), 0, y, face.width)
        for x in range(2, face.width, 8):
            face.box("z", x, y + 1)
    return face


def _panelled() -> TileCanvas:
    """Draws red damask over an oak wainscot."""
    face = TileCanvas(*FACE, "panelled")
    face.fill(tone("q", 1.05))
    for x, y in product(range(0, face.width, 4), range(3, 17, 4)):
        if (x + y) % 8 == 3:
            face.line(tone("r", 0.85), (x, y + 1), (x + 1, y), (x + 2, y + 1), (x + 1, y + 2))
    for x in range(0, face.width, 8):
        face.box(OAK, x, 18, 8, 14)
        face.box(shade(OAK, 0.55), x + 1, 21, 6, 8)
        face.box(shade(OAK, 1.25), x + 2, 22, 5, 7)
        face.box(shade(OAK, 0.92), x + 2, 22, 4, 6)
    face.bands((tone("y", 0.85), "W", "d"), 0, 17, face.width)
    return face


def _lozenges() -> TileCanvas:
    """Draws dark slabs, with a red tile let in where four meet."""
    floor = flags("lozenges", (88, 82, 92), (WHOLE,), 0.5)
    for x, y in floor.points():
        reach = abs((x + 9) % CELL - 8) + abs((y + 9) % CELL - 8)
        if reach <= 4:
            floor.box(tone("r", 0.85 if reach < 2 else 0.7) if reach < 4 else "1", x, y)
    return floor


def _basketwork(seed: str, colour: Colour, square: int, strip: int) -> TileCanvas:
    floor = TileCanvas(*TOP, seed)
    for left, top, step in product(range(0, 64, square), range(0, 64, square), range(0, square, strip)):
        upright = (left + top) // square % 2
        piece = (left + step, top, strip, square) if upright else (left, top + step, square, strip)
        ink = tinted(floor.dice, colour, 0.09)
        floor.box(shade(ink, 0.68), *piece)
        floor.box(ink, *piece[:2], piece[2] - 1, piece[3] - 1)
        floor.box(shade(ink, 1.1), *piece[:2], piece[2] - 2)
    return floor


def _still_water() -> TileCanvas:
    water = TileCanvas(*TOP, "still water")
    swell = TilingNoise(water.dice, 64, 256, 16)
    for x, y in water.points():
        water.box(DEPTHS[int(swell(x, y * 4) * 2.9)], x, y)
    for _ in range(12):
        water.box(
            shade(CREST, 0.8), water.dice.randrange(58), water.dice.randrange(64), water.dice.randint(2, 6)
        )
    return water


def _tank_side() -> TileCanvas:
    """Draws the far side of a tank, to lay over the water's first row."""
    side = TileCanvas(64, CELL, "tank side")
    side.put(courses("tank", (64, 8), 4, (8,), (62, 70, 70)), 0, 3)
    for x in range(0, 64, 8):
        block(side, (x, 0, 8, 4), tinted(side.dice, ASHLAR), 0)
    side.bands(("m", CREST, veil("k", 0.4), veil("k", 0.2)), 0, 10, 64)
    return side
