"""Works out which part of a wall each solid cell shows, and which neighbours it joins.

Arrays are indexed [y, x], and all beyond their edges is solid. `joins` has one bit for each side,
clockwise from north, as in a Tiled wang id.
"""

from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool]
Joins = NDArray[np.uint8]
T = TypeVar("T", bound=np.generic)

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
EVERY_SIDE = 255


class Part(IntEnum):
    OPEN = 0
    TOP = 1
    UPPER_FACE = 2
    LOWER_FACE = 3
    LOW_FACE = 4
    THIN_WALL = 5


class WallShapes(NamedTuple):
    parts: NDArray[np.uint8]
    joins: Joins

    @property
    def exposed(self) -> Mask:
        """The solid cells that show, as against the rock behind them."""
        return (self.parts > Part.TOP) | (self.of(Part.TOP) & np.not_equal(self.joins, EVERY_SIDE))

    def of(self, part: Part) -> Mask:
        return np.equal(self.parts, part)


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


def joins_of(same: Mask) -> Joins:
    """Returns the sides on which each cell meets `same`. A corner counts only if both its sides do."""
    sides = [beside(same, dx, dy, True) for dx, dy in AROUND]
    joins = np.zeros(same.shape, np.uint8)
    for bit, side in enumerate(sides):
        joined = side & sides[bit - 1] & sides[(bit + 1) % 8] if bit % 2 else side
        joins |= joined.view(np.uint8) << bit
    return joins


def flat_shapes(solid: Mask) -> WallShapes:
    """Returns the shapes of walls that are seen only from above."""
    return WallShapes(solid.astype(np.uint8), joins_of(solid))


def wall_shapes(solid: Mask, tops: Mask | None = None) -> WallShapes:
    """Returns the shapes of walls that show their south faces. The `tops` count as tops regardless."""
    north, far_north, south, far_south = (beside(solid, 0, dy, True) for dy in (-1, -2, 1, 2))
    parts = solid.astype(np.uint8)
    parts[solid & south & north & ~far_south] = Part.UPPER_FACE
    parts[solid & ~south] = Part.THIN_WALL
    parts[solid & ~south & north] = Part.LOW_FACE
    parts[solid & ~south & north & far_north] = Part.LOWER_FACE
    if tops is not None:
        parts[tops] = Part.TOP
    faces = np.zeros(solid.shape, np.uint8)
    for side, joined in (
        (NORTH, parts == Part.LOWER_FACE),
        (SOUTH, parts == Part.UPPER_FACE),
        (EAST, beside(solid, 1, 0, True)),
        (WEST, beside(solid, -1, 0, True)),
    ):
        faces |= joined.view(np.uint8) * np.uint8(side)
    return WallShapes(parts, np.where(parts == Part.TOP, joins_of(parts == Part.TOP), faces))


def bevel_cells(solid: Mask, parts: NDArray[np.uint8], dx: int, dy: int) -> Mask:
    """Returns the steps of each slanting wall that has floor towards `dx` and `dy`."""

    def rock(x: int, y: int) -> Mask:
        return beside(solid, x, y, True)

    # Two open cells each way, so that the mouth of a passage stays square.
    faces_room = ~(rock(dx, 0) | rock(2 * dx, 0) | rock(0, dy) | rock(0, 2 * dy) | rock(dx, dy))
    slants = faces_room & rock(-dx, 0) & rock(-dx, -dy) & (rock(dx, -dy) | rock(-dx, dy))
    if dy > 0:
        return slants & np.equal(parts, Part.LOWER_FACE) & rock(0, -3) & rock(-dx, -2)
    top: Mask = parts == Part.TOP
    return slants & top & beside(top, 0, 1, True) & beside(top, -dx, 0, True)
