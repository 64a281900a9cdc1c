"""The colours, backdrops and small things that several of the pages share."""

from functools import cache

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.landscape import NIGHT, firs
from tools.art.pictures.masonry import courses, relief
from tools.art.pictures.page import MIDDLE
from tools.art.pictures.pages.ildior.modelling import Brush

SKIN = "542c34 8c4c44 ba7458 e09c74 f8c89c"
PALE = "383848 646474 94908c c0b8a8 e4dcc8"
BONE = "4c4048 847468 b0a48c eee6d0 fffaf0"
LINEN = "30344c 586080 8c94ac c0c8d4 e8ecec"
WOOD = "1c1218 3a2420 66402a 926238 bc8a52"
STEEL = "1c1c30 343c58 586484 8896ae d6e0ea ffffff"
GOLD = "48240c 7c4018 c48c2c e8b440 fcd660 fff4b8"
RED = "240c1c 541626 98262e d4483a f07850"
BLACK = "0a0812 14101c 242238 3c4058 687098"
ROCK = "14141e 282838 404458 60647c 8890a8"
CRYPT = "060a10 0e1c22 183034 284c4c 447468 78ac90"
VIOLET = "080612 140e26 241640 3c2460 643c94 a06ce0"
CORD = "9ca4b8"


@cache
def strands() -> Field:
    """Returns the shading of hair, bark or hanging cloth."""
    return (f.noise(1.4, 9, 4) - 0.5) * 0.45


@cache
def mottle() -> Field:
    return (f.noise(3, 2.5, 8) - 0.5) * 0.22


@cache
def _stones(floor: int) -> Field:
    depth = np.maximum(Y - floor + 34, 1)
    flags = courses((X - MIDDLE) * 40 / depth, np.log(depth) * 44, 24, 7)
    stones = relief(np.where(floor > Y, courses(X, Y, 19, 10), flags + 500_000))
    return np.asarray(stones - (abs(Y - floor) < 2) * 0.25)


def room(codes: str, light: Spot, reach: float, floor: int) -> Painting:
    """Returns a stone wall and a flagged floor, lit from one place."""
    canvas = Painting()
    glow = 0.34 + f.falloff(light, reach) * 1.05
    canvas.paint(f.EVERYWHERE, f.ramp((_stones(floor) + 0.15) * glow, codes, 0.25, between=2))
    return canvas


def night(moon: Spot, radius: int, horizon: int) -> Painting:
    """Returns a moonlit sky over firs and grass."""
    canvas = Painting()
    wisps = f.noise(50, 6, int(moon[0]), 2) > 0.66
    value = 0.12 + np.exp(-f.distance(moon) / 75) * 0.72 + wisps * 0.07
    canvas.paint(f.EVERYWHERE, f.ramp(value, NIGHT.sky, 0.5, between=2))
    for x, y in f.spots(value < 0.4, 150, 2):
        canvas.pixels[x, y] = f.colour("94b4c4")
    canvas.paint(f.distance(moon) < radius, f.ramp(f.noise(8, 7, 3, 2) + 0.3, "a8c0c4 c8dcd8 e8f4ec", 0.2))
    canvas.paint(firs([(x, horizon + 2) for x in range(0, 180, 5)], 24), "101c30")
    grass = 0.55 - (Y - horizon) / 190 + (f.noise(1.5, 3, 6) - 0.5) * 0.25
    canvas.paint(horizon + f.noise(30, 1e9, 2) * 4 < Y, f.ramp(grass, "080e16 10222a 1c3838 305850", 0.2, 2))
    return canvas


def arch(x: float, top: float, half: float, foot: float) -> Field:
    return f.ellipse((x, top + half), half, half) | f.box(
        x - half, top + half, half * 2 + 1, foot - top - half
    )


def flame(brush: Brush, codes: str = "e8501e ffaa38 fff6c8") -> None:
    """Paints a fire that stands on the brush's origin, about 30 high."""
    brush.canvas.haze(
        f.falloff((brush.x, brush.y - 8 * brush.scale), 40 * brush.scale) * 0.5, codes.split()[0]
    )
    for size, code in zip((1, 0.7, 0.38), codes.split(), strict=True):
        tongues = "-9,1 -13,-8 -8,-20 -8,-20 -5,-10 -4,-22 2,-32 2,-32 3,-14 10,-22 10,-22 12,-6 8,1"
        brush.ink(brush.at(0, 0, size).blob(tongues), code)


def bell(brush: Brush, codes: str) -> None:
    """Paints a bell that stands on the brush's origin, 24 wide."""
    brush.solid(brush.oval(0, -22, 3, 3), codes)
    brush.solid(brush.blob("-13,0 -13,0 -8,-6 -8,-21 8,-21 8,-6 13,0 13,0 0,3"), codes)
    brush.crease("-9,-4 0,-2 9,-4", "-6,-15 0,-14 6,-15")


def hand(brush: Brush, codes: str, side: int = 1, down: int = 1) -> None:
    """Paints an open hand, with its palm at the origin and the thumb on the side given."""
    brush.solid(brush.oval(0, 0, 6, 5) | brush.limb(f"{3 * side},0,2.4 {10 * side},{3 * down},1.7"), codes)
    for x, length in ((-5, 8), (-1.7, 11), (1.7, 12), (5, 10)):
        brush.solid(
            brush.limb(f"{x * side * 0.9},{2 * down},2 {x * side * 1.2},{length * down},1.6"), codes, 0.12
        )
    brush.solid(brush.oval(0, 0, 5.5, 4), codes, 0.12, outline=False)


def head(brush: Brush, skin: str, iris: str, droop: float = 0.25, nose: float = 2.6) -> None:
    """Paints a bald head, 32 wide, with its eyes level with the origin and no mouth."""
    brush.solid(brush.paired.oval(16, 3, 3, 5), skin)
    brush.solid(brush.blob("-16,-20 16,-20 17,6 10,21 -10,21 -17,6"), skin, 0.1)
    brush.eyes(7, 3.6, iris, skin.split()[2], droop)
    brush.canvas.darken(brush.oval(1, 8, nose + 0.6, 2.2), 0.65)
    brush.solid(brush.limb(f"0,0,1.4 0,6,{nose}"), skin, 0.3, outline=False)
