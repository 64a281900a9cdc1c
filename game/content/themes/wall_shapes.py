"""Works out which part of a wall each solid cell shows, and which neighbours it joins.

Arrays are indexed [y, x], and all beyond their edges is solid. `joins` has one bit for each side,
clockwise from north, as in a Tiled wang id.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.themes.cell_arrays import Mask, beside

Joins = NDArray[np.uint8]


AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
EVERY_SIDE = 255


class WallPart(IntEnum):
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
        return (self.parts > WallPart.TOP) | (self.of(WallPart.TOP) & np.not_equal(self.joins, EVERY_SIDE))

    def of(self, part: WallPart) -> Mask:
        return np.equal(self.parts, part)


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
    parts[solid & south & north & ~far_south] = WallPart.UPPER_FACE
    parts[solid & ~south] = WallPart.THIN_WALL
    parts[solid & ~south & north] = WallPart.LOW_FACE
    parts[solid & ~south & north & far_north] = WallPart.LOWER_FACE
    if tops is not None:
        parts[tops] = WallPart.TOP
    faces = np.zeros(solid.shape, np.uint8)
    for side, joined in (
        (NORTH, parts == WallPart.LOWER_FACE),
        (SOUTH, parts == WallPart.UPPER_FACE),
        (EAST, beside(solid, 1, 0, True)),
        (WEST, beside(solid, -1, 0, True)),
    ):
        faces |= joined.view(np.uint8) * np.uint8(side)
    return WallShapes(parts, np.where(parts == WallPart.TOP, joins_of(parts == WallPart.TOP), faces))


def bevel_cells(solid: Mask, parts: NDArray[np.uint8], dx: int, dy: int) -> Mask:
    """Returns the steps of each slanting wall that has floor towards `dx` and `dy`."""

    def rock(x: int, y: int) -> Mask:
        return beside(solid, x, y, True)

    # Two open cells each way, so that the mouth of a passage stays square.
    faces_room = ~(rock(dx, 0) | rock(2 * dx, 0) | rock(0, dy) | rock(0, 2 * dy) | rock(dx, dy))
    slants = faces_room & rock(-dx, 0) & rock(-dx, -dy) & (rock(dx, -dy) | rock(-dx, dy))
    if dy > 0:
        return slants & np.equal(parts, WallPart.LOWER_FACE) & rock(0, -3) & rock(-dx, -2)
    top: Mask = parts == WallPart.TOP
    return slants & top & beside(top, 0, 1, True) & beside(top, -dx, 0, True)
