"""Paints figures as outlines that are shaded to look round. Points are typed as "x,y x,y"."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field

INK = "14101c"


@dataclass(frozen=True)
class Brush:
    """Makes shapes about an origin and at a scale, and paints them lit from the direction `light`."""

    canvas: Painting
    x: float = 0
    y: float = 0
    scale: float = 1
    light: tuple[float, float] = (-0.7, -0.7)
    rim: str = ""  # the colour of a second light, on the far side
    sides: tuple[int, ...] = (1,)

    def at(self, x: float, y: float, scale: float = 1) -> "Brush":
        return replace(self, x=self.x + x * self.scale, y=self.y + y * self.scale, scale=self.scale * scale)

    @property
    def paired(self) -> "Brush":
        """Returns a brush whose every shape has a mirror image across the origin."""
        return replace(self, sides=(1, -1))

    def facet(self, points: str) -> Field:
        return f.polygons(*(outline.tolist() for outline in self._placed(points)))

    def blob(self, points: str) -> Field:
        """Returns a polygon with its corners rounded off. A point typed twice stays sharp."""
        return f.polygons(*(_rounded(outline, closed=True).tolist() for outline in self._placed(points)))

    def oval(self, x: float, y: float, across: float, down: float) -> Field:
        turn = np.linspace(0, 2 * np.pi, 28)
        return self.facet(" ".join(f"{x + across * np.cos(a)},{y + down * np.sin(a)}" for a in turn))

    def line(self, points: str, width: int = 1) -> Field:
        return f.strokes(*(_rounded(path).tolist() for path in self._placed(points)), width=width)

    def limb(self, points: str) -> Field:
        """Returns a curve of changing thickness, through points typed as "x,y,radius"."""
        surface = pg.Surface(f.SIZE, depth=8)
        for path in self._placed(points):
            for start, end in pairwise(_rounded(path)):
                for x, y, radius in np.linspace(start, end, int(abs(end - start).max()) + 2):
                    pg.draw.circle(surface, 1, (x + 0.5, y + 0.5), max(radius, 1))
        return pg.surfarray.array2d(surface) > 0

    def solid(self, mask: Field, codes: str, tone: Field | float = 0, outline: bool = True) -> Field:
        """Paints a shape as a rounded body that casts a short shadow, and returns the shape."""
        columns, rows = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
        near = np.s_[max(columns[0] - 4, 0) : columns[-1] + 5, max(rows[0] - 4, 0) : rows[-1] + 5]
        shape, pixels, stops = mask[near], self.canvas.pixels[near], f.colours(codes)
        border = ~shape & np.any([_moved(shape, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))], 0)
        radius = int(np.clip(shape.sum() / max(border.sum(), 1) * 0.75, 1, 7))
        height = _blurred(_blurred(shape * 1.0, radius), radius)
        across, down = np.gradient(height)
        facing = -(across * self.light[0] + down * self.light[1]) * (radius + 0.5)
        value = 0.22 + height * 0.36 + facing * 0.95 + np.broadcast_to(tone, f.SIZE)[near]
        level = np.floor(value * (len(stops) - 1) + 0.5 + f.BAYER[near] * 0.22).clip(0, len(stops) - 1)
        if outline:
            pixels[_moved(shape, -round(self.light[0] * 2), 3)] *= 0.7
            pixels[border] = stops[0] * 0.35 + f.colour(INK) * 0.4
        pixels[shape] = stops[level.astype(int)][shape]
        if self.rim and outline and radius > 1:
            lit = shape & ~_moved(shape, int(np.sign(self.light[0])), 0)
            pixels[lit] = (pixels[lit] + f.colour(self.rim) * 2) / 3
        return mask

    def ink(self, mask: Field, code: str = INK) -> None:
        self.canvas.pixels[mask] = f.colour(code)

    def crease(self, *paths: str, by: float = 0.6, width: int = 1) -> None:
        for path in paths:
            self.canvas.darken(self.line(path, width), by)

    def eyes(self, apart: float, size: float, iris: str, lids: str, droop: float = 0.3) -> None:
        """Paints a pair of eyes level with the origin. `droop` is the share of each that its lid covers."""
        pair = self.paired
        ball = pair.oval(apart, 0, size, size * 0.7)
        self.canvas.darken(pair.oval(apart, 0, size + 1.6, size * 0.7 + 1.8), 0.72)
        self.ink(ball, "eee6d0")
        self.ink(ball & pair.oval(apart - 0.3, 0, size * 0.55, size * 0.7), iris)
        self.ink(ball & pair.oval(apart - 0.3, 0, size * 0.22, size * 0.35))
        lid = round(self.y + size * self.scale * (droop * 1.4 - 0.7))
        self.ink(ball & (lid > f.Y), lids)
        self.ink(ball & (lid == f.Y))

    def _placed(self, points: str) -> list[Field]:
        typed = np.array([point.split(",") for point in points.split()], float) * self.scale
        size = typed.shape[1]
        return [typed * (side, 1, 1)[:size] + (self.x + 0.5, self.y + 0.5, 0)[:size] for side in self.sides]


def _rounded(points: Field, closed: bool = False) -> Field:
    """Cuts the corners of a path twice, by Chaikin's method."""
    for _ in range(2):
        start, end = (points, np.roll(points, -1, 0)) if closed else (points[:-1], points[1:])
        cut = np.stack([start * 0.75 + end * 0.25, start * 0.25 + end * 0.75], 1).reshape(-1, points.shape[1])
        points = cut if closed else np.vstack([points[:1], cut, points[-1:]])
    return points


def _moved(mask: Field, dx: int, dy: int) -> Field:
    return np.pad(mask, 4, "edge")[4 - dx : 4 - dx + mask.shape[0], 4 - dy : 4 - dy + mask.shape[1]]


def _blurred(values: Field, radius: int) -> Field:
    span = 2 * radius + 1
    for _ in range(2):
        sums = np.pad(values, ((radius + 1, radius), (0, 0)), "edge").cumsum(0)
        values = ((sums[span:] - sums[:-span]) / span).T
    return values
