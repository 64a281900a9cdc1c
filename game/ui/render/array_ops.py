"""Small operations on arrays indexed [y, x].

Throughout the renderer, numpy is given an enum's `value`: it takes many times as long over the member itself.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame as pg
from numpy.typing import NDArray

from game.ui.widgets.blitting import opaque

Grid = NDArray[Any]


def cut(grid: Grid, part: pg.Rect) -> Grid:
    """Returns a copy of part of a grid, with zeros where it runs off the edge."""
    out = np.zeros((part.height, part.width), grid.dtype)
    inside = part.clip(0, 0, grid.shape[1], grid.shape[0])
    if inside:
        there = inside.move(-part.x, -part.y)
        out[there.top : there.bottom, there.left : there.right] = grid[
            inside.top : inside.bottom, inside.left : inside.right
        ]
    return out


def from_below(grid: Grid, rows: int = 1) -> Grid:
    """Returns, for each cell, the value some rows under it."""
    out = np.zeros_like(grid)
    out[:-rows] = grid[rows:]
    return out


def highest_around(grid: Grid) -> Grid:
    """Returns, for each cell, the highest value among it and its eight neighbours."""
    for _ in range(2):
        spread = grid.copy()
        spread[1:] = np.maximum(spread[1:], grid[:-1])
        spread[:-1] = np.maximum(spread[:-1], grid[1:])
        grid = spread.T
    return grid


def pixels_of(surface: pg.Surface) -> Grid:
    """Returns a surface's pixels as a grid. Writing to it paints the surface."""
    return pg.surfarray.pixels2d(surface).T


def flood(surface: pg.Surface, part: pg.Rect, colour: Sequence[int]) -> None:
    """Fills part of a surface. `Surface.fill` bypasses the processor's cache, which slows the next draw."""
    pixels_of(surface)[part.top : part.bottom, part.left : part.right] = surface.map_rgb(colour)


def bounds_of(grid: Grid) -> pg.Rect:
    """Returns the smallest rectangle that holds every value that is not zero."""
    top, bottom = _span(grid.any(1))
    left, right = _span(grid[top:bottom].any(0))
    return pg.Rect(left, top, right - left, bottom - top)


def _span(line: Grid | np.bool_) -> tuple[int, int]:
    flags = line.tobytes()
    return max(flags.find(1), 0), flags.rfind(1) + 1


def enlarged(grid: Grid, times: int) -> Grid:
    return grid.repeat(times, 0).repeat(times, 1)


def blurred(grid: Grid, passes: int = 1) -> Grid:
    grid = grid.astype(np.float32, "C")
    for _ in range(passes):
        _smooth(grid)
        # Rows joined end to end are smoothed in one sweep, which spoils only their ends.
        left, right = grid[:, 0].copy(), grid[:, -1].copy()
        _smooth(grid.ravel())
        grid[:, 0], grid[:, -1] = left, right
    return grid


def _smooth(grid: Grid) -> None:
    total = grid[:-2] + grid[1:-1]
    total += grid[2:]
    np.divide(total, 3, out=grid[1:-1])


def picture_of(colours: Grid) -> pg.Surface:
    """Makes a surface from [y, x, channel] values of 0 to 255, or from [y, x] greys."""
    values = colours.clip(0, 255).astype(np.uint8)
    surface = opaque(values.shape[1::-1])
    pg.surfarray.pixels3d(surface)[:] = np.atleast_3d(values).swapaxes(0, 1)
    return surface
