"""A floor of the dungeon, with all its rooms laid on one grid whose top left cell is (0, 0)."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.map_objects import MapObject


class Ground(IntEnum):
    """What a cell is underfoot. Where tiles on one cell differ, the highest value counts."""

    NOTHING = 0
    FLOOR = 1
    WATER = 2
    PIT = 3
    OBSTACLE = 4
    WALL = 5


@dataclass(frozen=True, slots=True)
class Tile:
    """Part of an image. To draw it: swap its axes if `diagonal`, then flip, then scale by `size`.

    `size` and `offset` are in cells. Its bottom left corner sits on the cell's, as in Tiled.
    """

    image: Path
    rect: tuple[int, int, int, int]
    size: tuple[float, float] = (1, 1)
    offset: tuple[float, float] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    diagonal: bool = False
    opacity: float = 1
    tint: tuple[int, int, int] = (255, 255, 255)
    transparent: tuple[int, int, int] | None = None
    frames: "tuple[tuple[Tile, int], ...]" = ()  # each with its milliseconds


@dataclass(frozen=True, eq=False)
class Floor:
    """One floor. Arrays are indexed [y, x]. `layers` run bottom up and index `tiles`; 0 is no tile."""

    ground: NDArray[np.uint8]
    layers: tuple[NDArray[np.int32], ...]
    tiles: tuple[Tile | None, ...]
    objects: tuple[MapObject, ...]
