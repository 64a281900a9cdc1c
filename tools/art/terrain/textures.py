"""What stone, earth and wood are made of. Every texture meets itself at its edges."""

from itertools import product
from math import hypot
from random import Random

import pygame as pg

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix


class TilingNoise:
    """Smooth values from 0 to 1, in lumps of `grain` pixels, repeating every `width` by `height`."""

    def __init__(self, dice: Random, width: int, height: int, grain: int) -> None:
        self.grain = grain
        self.knots = [[dice.random() for _ in range(-(-width // grain))] for _ in range(-(-height // grain))]

    def __call__(self, x: float, y: float) -> float:
        (column, across), (row, down) = divmod(x / self.grain, 1), divmod(y / self.grain, 1)
        value = 0.0
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
            knots = self.knots[int(row + dy) % len(self.knots)]
            weight = (across if dx else 1 - across) * (down if dy else 1 - down)
            value += knots[int(column + dx) % len(knots)] * weight
        return value


def tinted(dice: Random, colour: Colour, spread: float = 0.12) -> Colour:
    """Varies a colour a little, so that no two stones are quite the same."""
    tint = mix(colour, PALETTE[dice.choice("Wgghzw")], dice.uniform(0, 0.22))
    return shade(tint, dice.uniform(1 - spread, 1 + spread))


def block(canvas: TileCanvas, rect: tuple[int, int, int, int], colour: Colour, wear: float = 1) -> None:
    """Draws one dressed stone: lit top edge, dark foot, chipped corners, pitting, perhaps a crack."""
    dice, (x, y, width, height) = canvas.dice, rect
    canvas.box(shade(colour, 0.5), *rect)
    canvas.box(shade(colour, 0.86), x, y, width - 1, height - 1)
    canvas.box(shade(colour, 1.14), x, y, width - 2, height - 2)
    canvas.box(colour, x + 1, y + 1, width - 3, height - 3)
    for corner in dice.sample(list(product((x, x + width - 2), (y, y + height - 2))), 3):
        canvas.box(shade(colour, 0.58), *corner)
    for _ in range(int(width * height / 34 * wear)):
        spot = x + dice.randrange(max(width - 3, 1)), y + 1 + dice.randrange(max(height - 3, 1))
        canvas.box(shade(colour, dice.choice((0.86, 0.9, 1.1))), *spot, dice.randint(1, 3))
    if height > 10 and dice.random() < 0.22 * wear:
        crack = dice.randrange(x + 1, x + width - 2)
        for row in range(y, y + dice.randint(6, height - 1)):
            crack = min(max(crack + dice.choice((-1, 0, 1)), x), x + width - 3)
            canvas.stripes((shade(colour, 0.55), shade(colour, 1.14)), crack, row, 1)


def courses(
    seed: str, size: tuple[int, int], rise: int, lengths: tuple[int, ...], colour: Colour
) -> TileCanvas:
    """Draws rows of blocks, each `rise` high, with their joints staggered."""
    width, height = size
    canvas = TileCanvas(width, height, seed)
    for y in range(0, height, rise):
        row, x = TileCanvas(width, rise, f"{seed} {y}"), 0
        while x < width:
            length = row.dice.choice(lengths)
            length = width - x if width - x - length < min(lengths) else length
            block(row, (x, 0, length, rise), tinted(row.dice, colour, 0.17))
            x += length
        shift = canvas.dice.randrange(width)
        canvas.blits([(row, (shift, y)), (row, (shift - width, y))])
    return canvas


def boulders(
    seed: str, size: tuple[int, int], lump: tuple[int, int], colour: Colour, gap: float = 0.5
) -> TileCanvas:
    """Draws undressed rock, in lumps lit from above. `gap` is how bright the cracks between them are."""
    (width, height), (across, down) = size, lump
    canvas = TileCanvas(width, height, seed)
    dice, columns, rows = canvas.dice, width // across, height // down
    lumps = {
        at: (dice.random(), dice.random(), tinted(dice, colour, 0.14))
        for at in product(range(columns), range(rows))
    }

    def nearest(x: int, y: int) -> tuple[int, int]:
        def distance(at: tuple[int, int]) -> float:
            dx, dy, _ = lumps[at[0] % columns, at[1] % rows]
            return hypot(at[0] + dx - x / across, at[1] + dy - y / down)

        column, row = min(
            ((x // across + dx, y // down + dy) for dx, dy in product((-1, 0, 1), repeat=2)), key=distance
        )
        return column % columns, row % rows

    owner = {at: nearest(*at) for at in canvas.points()}
    for (x, y), own in owner.items():
        above, below, under, right = (
            owner[(x + dx) % width, (y + dy) % height] != own for dx, dy in ((0, -1), (0, 1), (0, 2), (1, 0))
        )
        light = (
            gap if below or right else 1.2 if above else 0.82 if under else dice.choice((1,) * 11 + (0.9,))
        )
        canvas.box(shade(lumps[own][2], light), x, y)
    return canvas


def soil(seed: str, size: int, colour: Colour, pebbles: int) -> TileCanvas:
    canvas = TileCanvas(size, size, seed)
    dice = canvas.dice
    broad, fine = TilingNoise(dice, size, size, 16), TilingNoise(dice, size, size, 2)
    for x, y in canvas.points():
        level = round((broad(x, y * 2) * 0.6 + fine(x / 2, y) * 0.4) * 5)
        canvas.box(shade(colour, 0.82 + level * 0.07), x, y)
    for _ in range(pebbles):
        x, y, length = dice.randrange(size - 3), dice.randrange(size - 3), dice.randint(1, 3)
        pebble = mix(colour, PALETTE[dice.choice("345")], 0.6)
        canvas.bands((shade(pebble, 1.2), *[pebble] * (length // 3), shade(colour, 0.62)), x, y, length)
    return canvas


def colour_at(texture: pg.Surface, x: int, y: int) -> Colour:
    red, green, blue, _ = texture.get_at((x % texture.width, y % texture.height))
    return red, green, blue
