"""Arrays the size of a painting, indexed [x, y]: masks, noise, and the banding that makes them pixel art."""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pygame as pg
from numpy.typing import NDArray

Field = NDArray[Any]  # a number, a truth or a colour for each pixel
Spot = tuple[float, float]

SIZE = WIDTH, HEIGHT = 427, 240
X, Y = np.indices(SIZE)
EVERYWHERE = np.ones(SIZE, bool)
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])[X % 4, Y % 4] - 7.5) / 16


def colours(codes: str) -> Field:
    return np.array([list(bytes.fromhex(code)) for code in codes.split()], float)


def colour(code: str) -> Field:
    return np.asarray(colours(code)[0])


def banded(value: Field, steps: float, dither: float = 0.4) -> Field:
    """Rounds values to flat bands, dithered only where two of them meet."""
    return np.asarray(np.floor(value * steps + 0.5 + BAYER * dither) / steps)


def ramp(value: Field, codes: str, dither: float = 0.4, between: int = 1) -> Field:
    """Returns colours for values from 0 to 1, with `between` bands from each listed colour to the next."""
    stops = colours(codes)
    level = banded(np.clip(value, 0, 1), (len(stops) - 1) * between, dither)
    return np.dstack([np.interp(level, np.linspace(0, 1, len(stops)), channel) for channel in stops.T])


def scatter(ids: Field, seed: int) -> Field:
    """Hashes each whole number to a value from 0 to 1. numpy's generators may change, so none is used."""
    mixed = (ids.astype(np.int64) + seed * 7919) & 0x7FFFFFFF
    for _ in range(3):
        mixed = ((mixed ^ (mixed >> 15)) * 0x2C1B3C6D) & 0x7FFFFFFF
    return np.asarray(mixed / 0x80000000)


def noise(across: float, down: float, seed: int, octaves: int = 1) -> Field:
    """Returns smooth values from 0 to 1, in lumps of about that size."""
    (column, u), (row, v) = np.divmod(X / across, 1), np.divmod(Y / down, 1)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    lumps = np.zeros(SIZE)
    for i, j in np.ndindex(2, 2):
        lumps += scatter(column + i + (row + j) * 1009, seed) * (u if i else 1 - u) * (v if j else 1 - v)
    if octaves == 1:
        return lumps
    return lumps * 0.6 + noise(across / 2.1, down / 2.1, seed + 1, octaves - 1) * 0.4


def distance(at: Spot, squash: float = 1) -> Field:
    return np.asarray(np.hypot(X - at[0], (Y - at[1]) * squash))


def falloff(at: Spot, reach: float, squash: float = 1) -> Field:
    """Returns the strength of a light, by the same law as in the dungeon."""
    return np.asarray((1 + (distance(at, squash) / reach) ** 2) ** -2)


def ellipse(at: Spot, across: float, down: float) -> Field:
    return distance(at, across / down) <= across


def box(left: float, top: float, width: float, height: float) -> Field:
    return np.asarray((left <= X) & (left + width > X) & (top <= Y) & (top + height > Y))


def polygons(*outlines: Sequence[Spot]) -> Field:
    surface = pg.Surface(SIZE, depth=8)
    for outline in outlines:
        pg.draw.polygon(surface, 1, outline)
    return pg.surfarray.array2d(surface) > 0


def strokes(*paths: Sequence[Spot], width: int = 1) -> Field:
    surface = pg.Surface(SIZE, depth=8)
    for path in paths:
        for start, end in pairwise(path):
            pg.draw.line(surface, 1, start, end, width)
    return pg.surfarray.array2d(surface) > 0


def shifted(field: Field, dx: int, dy: int) -> Field:
    return np.asarray(field[np.clip(X - dx, 0, WIDTH - 1), np.clip(Y - dy, 0, HEIGHT - 1)])


def edge(mask: Field, dx: int, dy: int) -> Field:
    """Returns the side of a shape that faces (dx, dy)."""
    return np.asarray(mask & ~shifted(mask, -dx, -dy))


def grown(mask: Field) -> Field:
    return np.asarray(
        np.any([shifted(mask, *step) for step in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))], 0)
    )


def spots(mask: Field, count: int, seed: int) -> list[tuple[int, int]]:
    """Picks pixels at random from a shape, and returns them from back to front."""
    inside, rng = np.argwhere(mask), random.Random(seed)
    picked = (inside[int(rng.random() * len(inside))] for _ in range(count))
    return sorted(((int(x), int(y)) for x, y in picked), key=lambda spot: spot[1])
