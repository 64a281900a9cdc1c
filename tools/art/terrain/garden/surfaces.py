"""The Drowned Garden's walls, floors and water. Floors are dull, so that green monsters stand out."""

from itertools import product

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix
from tools.art.terrain.channels import add_water, bank, kerb
from tools.art.terrain.floors import MIXED, SMALL, flags
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import TilingNoise, block, boulders, colour_at, courses, soil
from tools.art.terrain.tileset import TilesetBuilder

BRICK, MOSS, LEAF, LOAM = (128, 78, 62), (66, 98, 58), (58, 104, 60), (88, 68, 56)
PAINT, GLASS, POND = (168, 182, 168), (44, 88, 88), (22, 66, 88)


def wall_styles() -> list[WallStyle]:
    brick = _mossy(courses("garden brick", FACE, 4, (8,), BRICK), 0.62)
    coping = _mossy(courses("garden coping", TOP, 8, (8, 16), (134, 130, 112)), 0.56)
    thicket = _leaves("thicket", TOP, shade(LEAF, 0.4))
    hedge = _leaves("hedge face", FACE, shade(LEAF, 0.7)), _leaves("hedge top", TOP, shade(LEAF, 1.25))
    earth = (
        _rooty(boulders("earth face", FACE, (8, 8), shade(LOAM, 0.8), 0.6)),
        _mossy(boulders("earth top", TOP, (8, 8), shade(LOAM, 1.35), 0.72), 0.55),
        boulders("earth core", TOP, (8, 8), shade(LOAM, 0.5)),
    )
    return [
        WallStyle("garden_brick", brick, coping, thicket),
        WallStyle("garden_hedge", *hedge, thicket, roughness=3),
        WallStyle(
            "garden_panes", _panes(), courses("glass coping", TOP, 8, (16,), shade(PAINT, 0.85)), thicket
        ),
        WallStyle("garden_earth", *earth, roughness=4),
    ]


def _mossy(stone: TileCanvas, above: float) -> TileCanvas:
    """Lays moss wherever the damp is `above` a level, and keeps the stone's light and shade under it."""
    broad, fine = TilingNoise(stone.dice, *stone.size, 8), TilingNoise(stone.dice, *stone.size, 2)
    for x, y in stone.points():
        if broad(x, y) * 0.7 + fine(x, y) * 0.3 > above:
            under = colour_at(stone, x, y)
            stone.box(mix(under, shade(MOSS, 0.4 + sum(under) / 500), 0.8), x, y)
    return stone


def _leaves(seed: str, size: tuple[int, int], colour: Colour) -> TileCanvas:
    leaves = TileCanvas(*size, seed)
    leaves.fill(shade(colour, 0.55))
    dice, clumps = leaves.dice, TilingNoise(leaves.dice, *size, 8)
    for _ in range(size[0] * size[1] // 6):
        x, y = dice.randrange(size[0]), dice.randrange(size[1])
        leaf = shade(colour, 0.7 + round(clumps(x, y) * 3 + dice.random()) * 0.13)
        for dx, dy, light in ((0, 0, 1.2), (1, 0, 1), (0, 1, 1), (1, 1, 0.9), (1, 2, 0.6)):
            leaves.box(shade(leaf, light), (x + dx) % size[0], (y + dy) % size[1])
    return leaves


def _panes() -> TileCanvas:
    """Draws white glazing bars on a low brick wall, with leaves pressed against the far side of the glass."""
    face = _leaves("behind glass", FACE, GLASS)
    for x, y in face.points():
        gleam = (x + y) % 32 in (9, 10, 13)
        face.box(mix(colour_at(face, x, y), PAINT if gleam else GLASS, 0.4), x, y)
    for x in range(0, face.width, 8):
        face.stripes((PAINT, shade(GLASS, 0.5)), x, 0, 23)
    for y in (0, 11, 22):
        face.bands((PAINT, shade(PAINT, 0.5)), 0, y, face.width)
    face.put(_mossy(courses("dwarf wall", (face.width, 8), 4, (8,), BRICK), 0.6), 0, 24)
    return face


def _rooty(face: TileCanvas) -> TileCanvas:
    for start in range(5, face.width - 6, 13):
        x = start
        for y in range(face.dice.randint(14, 30)):
            x = min(max(x + face.dice.choice((-1, 0, 0, 1)), 0), face.width - 3)
            face.stripes("Wwd" if y < 12 else "Wd", x, y, 1)
    return face


def floors() -> TilesetBuilder:
    tiles = TilesetBuilder("garden_floors")
    tiles.add("path", _mossy(flags("garden path", (106, 102, 90), MIXED, 1.3), 0.66))
    tiles.add("lawn", _lawn())
    tiles.add("quarries", _quarries())
    tiles.add("loam", soil("garden loam", 64, LOAM, 22))
    return tiles


def _lawn() -> TileCanvas:
    """Draws grass with the roller's stripes in it, one to a cell."""
    lawn = soil("garden lawn", 64, (60, 86, 62), 0)
    for x, y in lawn.points():
        lawn.box(shade(colour_at(lawn, x, y), 1.07 if x // 16 % 2 else 0.93), x, y)
    for _ in range(170):
        x, y = lawn.dice.randrange(64), lawn.dice.randrange(62)
        grass = colour_at(lawn, x, y)
        lawn.bands((shade(grass, 1.22), shade(grass, 1.1), shade(grass, 0.8)), x, y, 1)
    return lawn


def _quarries() -> TileCanvas:
    floor = flags("quarries", (116, 84, 72), SMALL[2:], 0.6)
    for x, y in product(range(0, floor.width, 16), range(0, floor.height, 16)):
        for step in (0, 8):
            block(floor, (x + step, y + step, 8, 8), shade((100, 88, 80), floor.dice.uniform(0.9, 1.05)), 0.6)
    return _mossy(floor, 0.72)


def ponds() -> TilesetBuilder:
    tiles = TilesetBuilder("garden_ponds")
    add_water(tiles, "Tank", kerb(BRICK), POND)
    add_water(tiles, "Pond", bank((84, 88, 60)), POND)
    return tiles
