"""What is underfoot in the Mint. Floors are dark and cool, so that gold, fire and goblins stand out."""

from itertools import product

from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.floors import HALVES, MIXED, WHOLE, Cut, flags
from tools.art.terrain.textures import block, soil
from tools.art.terrain.tileset import CELL, TilesetBuilder

IRON = (72, 78, 94)
BASKET: tuple[Cut, ...] = (
    tuple((x, y, 8, 4) for x, y in ((0, 0), (0, 4), (8, 8), (8, 12)))
    + tuple((x, y, 4, 8) for x, y in ((8, 0), (12, 0), (0, 8), (4, 8))),
)


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("mint_floors")
    tiles.add("sooty flags", flags("sooty flags", (84, 78, 88), MIXED, 1.8))
    tiles.add("firebrick", flags("firebrick", (96, 70, 68), BASKET, 0.6))
    tiles.add("serpentine", flags("serpentine", (62, 84, 84), (WHOLE, WHOLE, WHOLE, HALVES), 1))
    tiles.add("iron plates", _plates())
    tiles.add("cinders", soil("cinders", 64, (78, 70, 74), 70))
    tiles.add("carpet", _carpet())
    tiles.add("great seal", _seal())
    for north, east, south, west in product((False, True), repeat=4):
        if 0 < north + east + south + west <= 2:
            sides = [north, False, east, False, south, False, west, False]
            name = "".join(letter for letter, side in zip("nesw", sides[::2], strict=True) if side)
            (tile,) = tiles.add(f"rails {name}", _rails(name))
            tiles.join("Rails", "edge", tile, sides)
    return tiles


def _plates() -> TileCanvas:
    floor = TileCanvas(8 * CELL, 3 * CELL, "plates")
    dice = floor.dice
    for x, y in product(range(0, floor.width, CELL), range(0, floor.height, CELL)):
        iron = shade(IRON, dice.uniform(0.88, 1.08))
        block(floor, (x, y, CELL, CELL), iron, 0.5)
        for dx, dy in product((2, 12), repeat=2):
            floor.bands((shade(iron, 1.45), shade(iron, 0.6)), x + dx, y + dy, 1)
        for dx, dy in ((5, 6), (9, 6), (4, 10), (8, 10)):
            floor.line(shade(iron, 1.15), (x + dx, y + dy), (x + dx + 1, y + dy - 1))
        for _ in range(dice.choice((0, 0, 2, 5))):
            floor.box(tone("w", 0.95), x + dice.randint(1, 11), y + dice.randint(11, 13), dice.randint(1, 3))
    return floor


def _carpet() -> TileCanvas:
    """Draws two cells of a runner, three cells wide, that leads north."""
    carpet = TileCanvas(3 * CELL, 2 * CELL, "carpet")
    for x, y in product(range(3, 45), range(carpet.height)):
        carpet.box(tone("q", carpet.dice.choice((1.05, 1.15, 1.15, 1.25))), x, y)
    for x, inks in (
        (2, ("k", tone("y", 0.8), "q", tone("y", 0.6))),
        (42, (tone("y", 0.6), "q", tone("y", 0.8), "k")),
    ):
        carpet.stripes(inks, x, 0, carpet.height)
    for y in (2, 18):
        carpet.oval(tone("o", 0.8), 18, y, 12, 12, 1)
        carpet.box(tone("o", 0.8), 23, y + 5, 2, 2)
    return carpet


def _seal() -> TileCanvas:
    """Draws a worn brass coin, three cells across, that is let into the floor."""
    seal, brass = TileCanvas(48, 48, "seal"), tone("y", 0.62)
    seal.oval(veil("k", 0.35), 1, 1, 46, 46)
    seal.oval(brass, 2, 2, 44, 44, 2)
    seal.oval(shade(brass, 0.8), 7, 7, 34, 34, 1)
    seal.shape(brass, (15, 29), (14, 17), (20, 23), (24, 14), (28, 23), (34, 17), (33, 29))
    seal.box(brass, 15, 31, 19, 2)
    for _ in range(120):
        seal.box((0, 0, 0, 0), seal.dice.randrange(48), seal.dice.randrange(48))
    return seal


def _rails(sides: str) -> TileCanvas:
    """Draws track that leaves by the sides named. An end runs straight on to the edge of its cell."""
    track = TileCanvas(CELL, CELL)
    if set(sides) <= {"e", "w"}:
        for x in (2, 10):
            track.stripes("wwd", x, 2, 13)
        for y in (4, 11):
            track.bands("xzk", 0, y, CELL)
    elif set(sides) <= {"n", "s"}:
        for y in (2, 10):
            track.bands("wwd", 1, y, 14)
        for x in (3, 11):
            track.stripes("xzk", x, 0, CELL)
    else:
        x, y = CELL * ("e" in sides), CELL * ("s" in sides)
        for dx in range(3):
            track.line("w", (x + dx - 1, y), (abs(x - 11) + dx - 1, abs(y - 11)))
        for radius in (5, 13):
            track.oval("z", x - radius, y - radius, 2 * radius, 2 * radius, 2)
            track.oval("x", x - radius, y - radius, 2 * radius, 2 * radius, 1)
    return track
