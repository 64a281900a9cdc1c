"""A floor's tiles, baked into chunks when the camera comes near."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np
import pygame as pg

from game.content.floors import Floor, Ground
from game.ui.stage.glow import bloom, embers, glowing
from game.ui.stage.grids import Grid, blurred, enlarged, from_below, picture_of
from game.ui.stage.ground.survey import StandIns, as_drawn, near
from game.ui.stage.ground.tiles import TileArt
from game.ui.stage.measures import CELL, Cell, cells_under, opaque

CHUNK = 8  # cells a side
KEPT_CHUNKS = 192
MOST_OVERHANG = 16  # cells
CORNER_SHADE, FOOT_SHADE = 1.05, 0.6


class Chunk(NamedTuple):
    colours: pg.Surface
    greys: pg.Surface
    glow: pg.Surface | None


class Terrain:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._art = TileArt(floor.tiles)
        spills = (max(tile.size) - 1 + max(map(abs, tile.offset)) for tile in floor.tiles if tile)
        self._overhang = min(ceil(max(spills, default=0)), MOST_OVERHANG)
        self.chunk = lru_cache(KEPT_CHUNKS)(self._bake)
        self._animated_in = lru_cache(KEPT_CHUNKS)(self._find_animated)

    def under(self, pixels: pg.Rect, stand_ins: StandIns, seconds: float) -> Iterator[tuple[Chunk, Cell]]:
        """The chunks that cover some pixels, each with its place among them."""
        cells = cells_under(pixels, CHUNK)
        for x, y in product(range(cells.left, cells.right, CHUNK), range(cells.top, cells.bottom, CHUNK)):
            frames = tuple((index, self._art.frame_at(index, seconds)) for index in self._animated_in(x, y))
            chunk = self.chunk(x, y, near(stand_ins, _bordered(x, y, 1)), frames)
            yield chunk, (x * CELL - pixels.x, y * CELL - pixels.y)

    def _layers(self, cells: pg.Rect, stand_ins: StandIns = ()) -> list[Grid]:
        return [as_drawn(layer, cells, stand_ins) for layer in self._floor.layers]

    def _find_animated(self, x: int, y: int) -> list[int]:
        layers = self._layers(_bordered(x, y, 1 + self._overhang))
        return sorted(self._art.animated.intersection(np.ravel(layers).tolist()))

    def _bake(self, x: int, y: int, stand_ins: StandIns, frames: tuple[tuple[int, int], ...]) -> Chunk:
        """It is painted with a border of one cell, since shade and bloom cross from chunk to chunk."""
        cells, inner = _bordered(x, y, 1), pg.Rect(CELL, CELL, CHUNK * CELL, CHUNK * CELL)
        art = self._paint(cells, stand_ins, dict(frames))
        mask, glow = glowing(art), None
        if mask.any():
            glow = embers(art, mask)
            glow.blit(bloom(glow), special_flags=pg.BLEND_RGB_ADD)
            glow = glow.subsurface(inner).copy()
        shade = _corner_shade(as_drawn(self._floor.ground, cells, stand_ins))
        art.blit(shade, special_flags=pg.BLEND_RGB_MULT)
        greys = pg.transform.grayscale(art.subsurface(inner))
        pg.surfarray.pixels2d(art)[mask] = 0
        return Chunk(art.subsurface(inner).copy(), greys, glow)

    def _paint(self, cells: pg.Rect, stand_ins: StandIns, frames: dict[int, int]) -> pg.Surface:
        art, extra = opaque((cells.width * CELL, cells.height * CELL)), self._overhang
        for layer in self._layers(cells.inflate(2 * extra, 2 * extra), stand_ins):
            for y, row in enumerate(layer.tolist(), -extra):
                for x, index in enumerate(row, -extra):
                    if index:
                        image, (across, down) = self._art.get(index, frames.get(index, 0))
                        art.blit(image, (x * CELL + across, y * CELL + down))
        return art


def _bordered(x: int, y: int, border: int) -> pg.Rect:
    return pg.Rect(x, y, CHUNK, CHUNK).inflate(2 * border, 2 * border)


def _corner_shade(ground: Grid) -> pg.Surface:
    """The floor darkens where it meets a wall, and along the foot of furniture."""
    walls = enlarged(ground == Ground.WALL, CELL // 2)
    furniture = enlarged(ground == Ground.OBSTACLE, CELL // 2)
    foot = ~from_below(furniture) & np.roll(furniture, 1, 0)
    foot &= np.roll(foot, 1, 1) & np.roll(foot, -1, 1)
    shade = np.where(walls, 1, (1 - blurred(walls, 3) * CORNER_SHADE) * (1 - blurred(foot) * FOOT_SHADE))
    return pg.transform.scale_by(picture_of(shade * 255), 2)
