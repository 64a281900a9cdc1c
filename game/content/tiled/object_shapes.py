"""Which cells an object stands on or covers."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.floors import Cell

Point = tuple[float, float]

_Floats = NDArray[np.float64]
_HAIR = 1e-6  # so that an edge through cell centres holds those on one side only, however it is turned


class Box(NamedTuple):
    """A rectangle of cells. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


def box_round(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes or [Box(0, 0, 1, 1)], strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(frozen=True)
class Shape:
    """An object's outline. `points` are in cells, already turned: a polygon's own, or the corners."""

    kind: str
    points: tuple[Point, ...]

    @property
    def centre(self) -> Cell:
        xs, ys = zip(*self.points, strict=True)
        return math.floor((min(xs) + max(xs)) / 2 + _HAIR), math.floor((min(ys) + max(ys)) / 2 + _HAIR)

    def cells(self, bounds: Box) -> list[Cell]:
        """Returns the covered cells row by row. A shape that holds no cell's centre counts as a point."""
        cells = [] if self.kind in ("point", "tile") else self._covered(bounds)
        return cells or [cell for cell in (self.centre,) if bounds.holds(*cell)]

    def box(self, bounds: Box) -> Box:
        """Returns the part of `bounds` that the shape touches."""
        xs, ys = zip(*self.points, strict=True)
        left, right = max(math.floor(min(xs)), bounds.left), min(math.floor(max(xs)) + 1, bounds.right)
        top, bottom = max(math.floor(min(ys)), bounds.top), min(math.floor(max(ys)) + 1, bounds.bottom)
        return Box(left, top, max(left, right), max(top, bottom))

    def _covered(self, bounds: Box) -> list[Cell]:
        left, top, right, bottom = self.box(bounds)
        x, y = np.arange(left, right)[None, :] + 0.5 + _HAIR, np.arange(top, bottom)[:, None] + 0.5 + _HAIR
        tests = {"ellipse": self._in_oval, "capsule": self._in_oval, "polyline": self._along_line}
        rows, columns = np.nonzero(tests.get(self.kind, self._in_polygon)(x, y))
        return list(zip((columns + left).tolist(), (rows + top).tolist(), strict=True))

    def _in_polygon(self, x: _Floats, y: _Floats) -> NDArray[np.bool_]:
        inside = np.zeros((y.size, x.size), bool)
        for (x0, y0), (x1, y1) in pairwise((*self.points, self.points[0])):
            if y0 != y1:
                rows = slice(*np.searchsorted(y[:, 0], sorted((y0, y1))))
                inside[rows] ^= x < x0 + (y[rows] - y0) * (x1 - x0) / (y1 - y0)
        return inside

    def _in_oval(self, x: _Floats, y: _Floats) -> NDArray[np.bool_]:
        corner, below, opposite, beside = map(np.array, self.points)
        axes = beside - corner, below - corner
        radii = [max(float(np.hypot(*axis)) / 2, _HAIR) for axis in axes]
        middle = (corner + opposite) / 2
        reach = np.zeros((y.size, x.size))
        for axis, radius in zip(axes, radii, strict=True):
            along = abs((x - middle[0]) * axis[0] + (y - middle[1]) * axis[1]) / (2 * radius)
            curve = radius if self.kind == "ellipse" else min(radii)
            reach += (np.maximum(along - (radius - curve), 0) / curve) ** 2
        return (reach <= 1) & (min(radii) > _HAIR)

    def _along_line(self, x: _Floats, y: _Floats) -> NDArray[np.bool_]:
        """Finds the cells whose centres are within half a cell of a line, which has no inside."""
        near = np.zeros((y.size, x.size), bool)
        for (x0, y0), (x1, y1) in pairwise(self.points):
            dx, dy = x1 - x0, y1 - y0
            rows = slice(*np.searchsorted(y[:, 0], (min(y0, y1) - 1, max(y0, y1) + 1)))
            columns = slice(*np.searchsorted(x[0], (min(x0, x1) - 1, max(x0, x1) + 1)))
            across, down = x[:, columns] - x0, y[rows] - y0
            part = np.clip((across * dx + down * dy) / max(dx * dx + dy * dy, _HAIR), 0, 1)
            near[rows, columns] |= np.hypot(across - part * dx, down - part * dy) < 0.5
        return near
