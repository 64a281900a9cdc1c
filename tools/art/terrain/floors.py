"""Floors. Select a whole block and paint with it, or turn on Tiled's random mode."""

from itertools import product
from random import Random

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix, tone, veil
from tools.art.terrain.textures import TilingNoise, block, boulders, soil, tinted
from tools.art.terrain.tileset import CELL, TilesetBuilder

Cut = tuple[tuple[int, int, int, int], ...]

WHOLE: Cut = ((0, 0, 16, 16),)
HALVES: Cut = ((0, 0, 16, 8), (0, 8, 16, 8))
SMALL: tuple[Cut, ...] = (
    ((0, 0, 9, 16), (9, 0, 7, 9), (9, 9, 7, 7)),
    ((0, 0, 16, 9), (0, 9, 7, 7), (7, 9, 9, 7)),
    ((0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)),
)
SAND = (132, 118, 100)
MIXED = (WHOLE,) * 4 + (HALVES, *SMALL)


def tileset() -> TilesetBuilder:
    tiles = TilesetBuilder("floors")
    tiles.add("flagstones", flags("flagstones", PALETTE["3"], MIXED))
    tiles.add("setts", flags("setts", (110, 104, 110), (WHOLE, *SMALL)))
    tiles.add("dusty flags", _dusty())
    tiles.add("black marble", flags("marble", (66, 58, 88), (WHOLE,), 0.6))
    tiles.add("crypt flags", flags("crypt", (92, 98, 92), (WHOLE, WHOLE, HALVES), 2.2))
    tiles.add("sandstone", flags("sandstone", (132, 112, 92), (WHOLE, WHOLE, WHOLE, *SMALL)))
    tiles.add("earth", soil("earth", 64, (100, 84, 74), 34))
    tiles.add("sand", soil("sand", 64, SAND, 40))
    tiles.add("cave floor", boulders("cave floor", (64, 64), (16, 8), (106, 92, 82), 0.72))
    tiles.add("cobbles", boulders("cobbles", (64, 64), (8, 4), (90, 96, 98), 0.58))
    tiles.add("boards", _boards())
    tiles.add("chequers", _chequers())
    return tiles


def flags(seed: str, colour: Colour, cuts: tuple[Cut, ...], wear: float = 1) -> TileCanvas:
    """Draws flagstones, in cells that can be laid in any order."""
    canvas = TileCanvas(8 * CELL, 3 * CELL, seed)
    for left, top in product(range(0, canvas.width, CELL), range(0, canvas.height, CELL)):
        for x, y, width, height in canvas.dice.choice(cuts):
            block(canvas, (left + x, top + y, width, height), tinted(canvas.dice, colour), wear)
    return canvas


def _dusty() -> TileCanvas:
    canvas = flags("dusty", (108, 102, 104), MIXED)
    dust = TileCanvas(*canvas.size)
    drifts = TilingNoise(canvas.dice, *canvas.size, 8)
    for x, y in dust.points():
        dust.box(veil("i", round(drifts(x, y) * 2.6 + canvas.dice.random() * 0.5) * 0.1), x, y)
    canvas.put(dust, 0, 0)
    return canvas


def _boards() -> TileCanvas:
    canvas = TileCanvas(64, 64, "boards")
    dice = canvas.dice
    for top, (drop, height) in product(range(0, 64, CELL), ((0, 5), (5, 5), (10, 6))):
        joint = dice.randrange(32)
        for x in (joint, joint + 32):
            board = _board(dice, height)
            canvas.blits([(board, (x, top + drop)), (board, (x - 64, top + drop))])
    return canvas


def _board(dice: Random, height: int) -> TileCanvas:
    board, wood = (
        TileCanvas(32, height),
        shade(mix(PALETTE["W"], PALETTE["3"], 0.45), dice.uniform(0.7, 0.92)),
    )
    board.bands([shade(wood, 1.1), *[wood] * (height - 2), shade(wood, 0.55)], 0, 0, 32)
    board.box(shade(wood, 0.55), 0, 0, 1, height)
    board.box(shade(wood, 0.6), 2, 2)
    for _ in range(3):
        board.box(shade(wood, 0.87), dice.randrange(4, 24), dice.randint(1, height - 2), dice.randint(3, 8))
    return board


def _chequers() -> TileCanvas:
    """Draws black slate and white quartz, whose veins glow."""
    canvas = TileCanvas(64, 64, "chequers")
    dice = canvas.dice
    for left, top in product(range(0, 64, CELL), repeat=2):
        white = (left + top) // CELL % 2
        colour = shade((140, 156, 186) if white else (36, 34, 54), dice.uniform(0.93, 1.05))
        block(canvas, (left, top, CELL, CELL), colour, 0.3)
        x, y = left + dice.randint(2, 6), top + dice.randint(9, 12)
        for _ in range(dice.randint(6, 9)):
            canvas.box("P" if white else tone("2", 0.95), x, y)
            x, y = x + dice.choice((0, 1, 1)), y - dice.choice((0, 1, 1))
        if white:
            canvas.box("P", left + 1, top, 12)
    return canvas
