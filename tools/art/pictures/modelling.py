"""Shapes that look solid: a mask is rounded off, lit from one side, and banded into a few colours."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field, Spot
from tools.art.pixels import PALETTE


def points(text: str) -> list[Spot]:
    """Reads places that are typed as "x,y x,y"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _smoothed(path: Sequence[Spot], closed: bool) -> list[Spot]:
    """Cuts each corner off, twice."""
    for _ in range(2):
        sides = pairwise([*path, path[0]] if closed else path)
        cut = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in sides for t in (0.25, 0.75)]
        path = cut if closed else [path[0], *cut, path[-1]]
    return list(path)


def sharp(outline: str) -> Field:
    return f.polygons(points(outline))


def blob(outline: str) -> Field:
    return f.polygons(_smoothed(points(outline), closed=True))


def line(*paths: str, width: int = 1) -> Field:
    return f.strokes(*(_smoothed(points(path), closed=False) for path in paths), width=width)


def limb(path: str | Sequence[Spot], start: float, end: float) -> Field:
    """Returns a jointed stroke whose radius tapers from `start` to `end`."""
    joints = np.array(points(path) if isinstance(path, str) else path)
    surface, along = pg.Surface(f.SIZE, depth=8), np.linspace(0, len(joints) - 1, 60 * len(joints))
    xs, ys = (np.interp(along, range(len(joints)), axis) for axis in joints.T)
    for x, y, radius in zip(xs, ys, np.linspace(start, end, len(along)), strict=True):
        side = max(1, round(2 * radius))
        pg.draw.ellipse(surface, 1, (round(x - side / 2), round(y - side / 2), side, side))
    return pg.surfarray.array2d(surface) > 0


def mirrored(mask: Field, middle: int) -> Field:
    """Returns a shape together with its reflection."""
    return np.asarray(mask | (mask[np.clip(2 * middle - f.X[:, 0], 0, f.WIDTH - 1)] & (2 * middle >= f.X)))


def _blurred(values: Field, reach: int) -> Field:
    """Sums whole numbers only, so that every machine paints the same picture."""
    for axis in (0, 1, 0, 1):
        values = np.sum([np.roll(values, step, axis) for step in range(-reach, reach + 1)], 0)
    return np.asarray(values / (2 * reach + 1) ** 4)


class Modeller:
    """Paints solids on one canvas, all lit from the direction `light`."""

    def __init__(self, canvas: Painting, light: Spot, rim: str = "") -> None:
        self.canvas, self.light, self.rim = canvas, light, rim

    def solid(
        self, mask: Field, codes: str, depth: int = 3, shading: Field | float = 0, outline: bool = True
    ) -> None:
        """Paints a shape whose edges turn away over `depth` pixels. `rim` catches its unlit side."""
        xs, ys = np.nonzero(mask)
        pad = 2 * depth + 2
        part = np.s_[max(0, xs.min() - pad) : xs.max() + pad, max(0, ys.min() - pad) : ys.max() + pad]
        inside = np.pad(mask[part], pad, mode="edge")
        height = _blurred(inside.astype(np.int64), depth)
        across, down = (slope[pad:-pad, pad:-pad] * (2 * depth + 1) for slope in np.gradient(height))
        facing = -across * self.light[0] - down * self.light[1]
        value = 0.2 + height[pad:-pad, pad:-pad] * 0.33 + facing * 0.5
        value += np.broadcast_to(shading, f.SIZE)[part]
        stops = f.colours(codes)
        level = np.floor(value * (len(stops) - 1) + 0.5013 + f.BAYER[part] * 0.3).clip(0, len(stops) - 1)
        if outline:
            self.canvas.paint(f.grown(mask), np.array(PALETTE["k"]))
        self.canvas.pixels[part][mask[part]] = stops[level.astype(int)][mask[part]]
        self.canvas.covered |= mask
        if self.rim and outline and depth > 1:
            self.canvas.paint(f.edge(mask, -1 if self.light[0] > 0 else 1, 0), self.rim)
