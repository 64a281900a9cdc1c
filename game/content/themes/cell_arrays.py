"""Helpers for masks over a floor, and for the cells that they select. Arrays are indexed [y, x]."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=np.generic)
Mask = NDArray[np.bool]
Indices = NDArray[np.intp]
Cells = tuple[Indices, Indices]  # rows, then columns


def noise(cells: Cells, salt: int) -> Indices:
    """Returns a number for each cell that depends only on its place, so that an edit changes no other."""
    ys, xs = (axis.astype(np.uint32) for axis in cells)
    mixed = xs * np.uint32(0x9E3779B1) + ys * np.uint32(0x85EBCA77) + np.uint32(salt * 0xC2B2AE3D % 2**32)
    for shift, factor in ((16, 0x7FEB352D), (15, 0x846CA68B)):
        mixed = (mixed ^ mixed >> shift) * np.uint32(factor)
    return (mixed >> 8).astype(np.intp)


def cells_of(mask: Mask) -> Cells:
    ys, xs = np.nonzero(mask)
    return ys, xs


def among(cells: Cells, kept: Mask) -> Cells:
    return cells[0][kept], cells[1][kept]


def beside(grid: NDArray[T], dx: int, dy: int, beyond: int = 0) -> NDArray[T]:
    """Returns, for each cell, the value of the cell that is `dx` and `dy` from it."""
    height, width = grid.shape
    moved = np.full_like(grid, beyond)
    if abs(dx) < width and abs(dy) < height:
        moved[max(-dy, 0) : height - max(dy, 0), max(-dx, 0) : width - max(dx, 0)] = grid[
            max(dy, 0) : height + min(dy, 0), max(dx, 0) : width + min(dx, 0)
        ]
    return moved


def grown(mask: Mask, cells: int = 1) -> Mask:
    for _ in range(cells):
        mask = mask | beside(mask, 1, 0) | beside(mask, -1, 0)
        mask = mask | beside(mask, 0, 1) | beside(mask, 0, -1)
    return mask
