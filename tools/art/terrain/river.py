"""Fast water that runs east, and its banks."""

from math import pi, sin

from tools.art.pixels import shade
from tools.art.terrain.canvas import TileCanvas, veil
from tools.art.terrain.floors import SAND
from tools.art.terrain.textures import TilingNoise, colour_at, soil
from tools.art.terrain.tileset import CELL, TilesetBuilder

LENGTH, WIDTH = 64, 64
STEP, FRAME_MILLISECONDS = 4, 90
DEPTHS = ((26, 48, 88), (32, 62, 108), (40, 80, 128), (54, 104, 150))
CREST, FOAM = (104, 160, 196), (206, 230, 238)


def tileset() -> TilesetBuilder:
    """Returns the river's tiles. Water moves a cell in a few frames, then goes on as the cell upstream."""
    tiles, water = TilesetBuilder("river"), _water()
    frames = [tiles.add(f"water {shift}", _shifted(water, shift), "water") for shift in range(0, CELL, STEP)]
    columns = LENGTH // CELL
    for index, tile in enumerate(frames[0]):
        row, column = divmod(index, columns)
        upstream = [row * columns + (column - back) % columns for back in range(columns)]
        tiles.animations[tile] = [(frame[at], FRAME_MILLISECONDS) for at in upstream for frame in frames]
    for side in ("north", "south"):
        tiles.add(f"{side} bank", _bank(side, LENGTH), "water")
        tiles.add(f"{side} bank end", _bank(side, CELL), "water")
    return tiles


def _water() -> TileCanvas:
    water = TileCanvas(LENGTH, WIDTH, "water")
    dice = water.dice
    swell = TilingNoise(dice, LENGTH, WIDTH * 5, 16)
    for x, y in water.points():
        shallow = abs(y / WIDTH - 0.5) * 2
        level = swell(x, y * 5 + sin(x * pi / 16) * 5) * 2.6 + shallow**2 * 1.3
        water.box(DEPTHS[min(int(level), 3)], x, y)
    for _ in range(30):
        x, y, length = dice.randrange(LENGTH), dice.randrange(2, WIDTH - 2), dice.randint(4, 12)
        for step in range(length):
            head = step >= length - 3 and length > 7
            water.box(FOAM if head else CREST, (x + step) % LENGTH, y + (step < length // 3))
    return water


def _shifted(water: TileCanvas, shift: int) -> TileCanvas:
    frame = TileCanvas(*water.size)
    frame.blits([(water, (shift, 0)), (water, (shift - LENGTH, 0))])
    return frame


def _bank(side: str, length: int) -> TileCanvas:
    """Draws wet sand and a line of foam, to lay over the water's first row. A single cell tapers away."""
    bank = TileCanvas(length, CELL, side)
    sand, shore = soil("sand", 64, SAND, 40), TilingNoise(bank.dice, LENGTH, 8, 8)
    for x, y in bank.points():
        bulge = sin(x % CELL / CELL * pi)
        reach = 5 + (shore(x, 0) - 0.5) * 8 * bulge if length > CELL else 6 * sin(x / 30 * pi) - 1
        out = (y if side == "north" else CELL - 1 - y) - round(reach)
        if out < 0:
            bank.box(shade(colour_at(sand, x, y), 0.66 if out > -3 else 0.86), x, y)
        elif out < 4:
            bank.box(veil("X", 0.8 if out == 0 else 0.3 - out * 0.07), x, y)
    return bank
