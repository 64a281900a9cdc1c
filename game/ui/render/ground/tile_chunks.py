"""A floor's tiles, baked into chunks when the camera comes near."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

import numpy as np
import pygame as pg

from game.content import limits
from game.content.floors import Floor, Ground, Tile
from game.ui.render.array_ops import Grid, blurred, enlarged, from_below, picture_of
from game.ui.render.coordinates import CELL, Cell, cells_under
from game.ui.render.glow import bloom, embers, glowing
from game.ui.render.ground.reshaped import CONTEXT, Reshaped
from game.ui.render.ground.tile_overrides import StandIns, ground_drawn, layer_drawn, near
from game.ui.render.ground.tiles import TileArt
from game.ui.widgets.blitting import opaque

CHUNK = 8  # cells a side
KEPT_CHUNKS = 192
AHEAD, SOON = 4 * CELL, 0.3  # pixels and seconds
MOST_TILES = 2048  # of one layer on one chunk: the uppermost, where vast ones are heaped
CORNER_SHADE, FOOT_SHADE = 1.05, 0.6


class Chunk(NamedTuple):
    colours: pg.Surface
    greys: pg.Surface
    glow: pg.Surface | None
    animated: bool


class TileChunks:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._art = TileArt(floor.tiles)
        self._extents = np.array([_extent(tile) for tile in floor.tiles])
        spills = np.ceil(np.abs(self._extents - (0, 0, 1, 1)).max(1).clip(0, limits.TILE_SIDE)).astype(
            np.int16
        )
        self._overhangs = [int(spills[layer].max()) for layer in floor.layers]
        for each in {each for stack in floor.stacks.values() for each in stack}:
            self._overhangs[each.depth] = max(self._overhangs[each.depth], int(spills[each.tile]))
        self._reshaped = lru_cache(KEPT_CHUNKS)(
            lambda box, stand_ins: Reshaped(floor, pg.Rect(box), stand_ins)
        )
        self.chunk = lru_cache(KEPT_CHUNKS)(self._bake)
        self._animated_in = lru_cache(KEPT_CHUNKS)(self._find_animated)

    def under(self, pixels: pg.Rect, stand_ins: StandIns, seconds: float) -> Iterator[tuple[Chunk, Cell]]:
        """Yields the chunks that cover some pixels, each with its place among them."""
        cells = cells_under(pixels, CHUNK)
        for x, y in product(range(cells.left, cells.right, CHUNK), range(cells.top, cells.bottom, CHUNK)):
            own = near(stand_ins, _bordered(x, y, 1 + CONTEXT))
            if not any(each.change.ground for each in own):  # only new ground alters its neighbours' looks
                own = near(own, _bordered(x, y, 1 + max(self._overhangs, default=0)))
            chunk = self.chunk(x, y, own, self._frames(x, y, own, seconds))
            yield chunk, (x * CELL - pixels.x, y * CELL - pixels.y)

    def bake_ahead(self, pixels: pg.Rect, stand_ins: StandIns, seconds: float) -> Iterator[None]:
        """Bakes the chunks that scrolling or time may next bring under some pixels, and pauses after each."""
        around = pixels.inflate(2 * AHEAD, 2 * AHEAD)
        cells, baked = cells_under(around, CHUNK), self.chunk.cache_info().misses
        if cells.width * cells.height > KEPT_CHUNKS * CHUNK**2 // 2:
            return  # they would push out those on show
        for _ in chain(self.under(around, stand_ins, seconds), self.under(pixels, stand_ins, seconds + SOON)):
            if self.chunk.cache_info().misses > baked:
                yield
                baked = self.chunk.cache_info().misses

    def unlit(self, x: int, y: int, seconds: float) -> pg.Surface:
        """Returns the chunk at a cell as Tiled shows it, before any shade or glow."""
        return self._paint(_bordered(x, y, 0), (), dict(self._frames(x, y, (), seconds)))

    def _frames(self, x: int, y: int, stand_ins: StandIns, seconds: float) -> tuple[tuple[int, int], ...]:
        return tuple(
            (index, self._art.frame_at(index, seconds)) for index in self._animated_in(x, y, stand_ins)
        )

    def _tiles_on(self, cells: pg.Rect, stand_ins: StandIns) -> Iterator[tuple[int, int, int]]:
        """Yields (x, y, tile) from the bottom layer up, with large tiles that reach in from outside."""
        reshaped = self._reshaped(tuple(cells), stand_ins).tiles
        for (x, y), tiles in reshaped.items():
            yield from ((x - cells.x, y - cells.y, self._art.index_of(tile)) for tile in tiles)
        for depth, extra in enumerate(self._overhangs):
            part = layer_drawn(self._floor, depth, cells.inflate(2 * extra, 2 * extra), stand_ins)
            for x, y in reshaped:
                part[y - cells.y + extra, x - cells.x + extra] = 0
            ys, xs = np.nonzero(part)
            if not ys.size:
                continue
            found = np.column_stack((xs - extra, ys - extra, part[ys, xs]))
            left, top, right, bottom = (self._extents[found[:, 2]] + found[:, [0, 1, 0, 1]]).T
            reaching = (right > 0) & (bottom > 0) & (left < cells.width) & (top < cells.height)
            yield from found[reaching][-MOST_TILES:].tolist()

    def _find_animated(self, x: int, y: int, stand_ins: StandIns) -> list[int]:
        tiles = {tile for *_, tile in self._tiles_on(_bordered(x, y, 1), stand_ins)}
        return sorted(tiles & self._art.animated)

    def _bake(self, x: int, y: int, stand_ins: StandIns, frames: tuple[tuple[int, int], ...]) -> Chunk:
        """Paints a chunk, with a border of one cell since shade and bloom cross from chunk to chunk."""
        cells, inner = _bordered(x, y, 1), pg.Rect(CELL, CELL, CHUNK * CELL, CHUNK * CELL)
        art = self._paint(cells, stand_ins, dict(frames))
        mask, glow = glowing(art), None
        if mask.any():
            glow = embers(art, mask)
            glow.blit(bloom(glow), special_flags=pg.BLEND_RGB_ADD)
            glow = glow.subsurface(inner).copy()
        if shade := _corner_shade(ground_drawn(self._floor, cells, stand_ins)):
            art.blit(shade, special_flags=pg.BLEND_RGB_MULT)
        greys = pg.transform.grayscale(art.subsurface(inner))
        pg.surfarray.pixels2d(art)[mask] = 0
        return Chunk(art.subsurface(inner).copy(), greys, glow, bool(frames))

    def _paint(self, cells: pg.Rect, stand_ins: StandIns, frames: dict[int, int]) -> pg.Surface:
        art = opaque((cells.width * CELL, cells.height * CELL))
        for x, y, index in self._tiles_on(cells, stand_ins):
            image, (across, down) = self._art.get(index, frames.get(index, 0))
            art.blit(image, (x * CELL + across, y * CELL + down))
        for (x, y), bank in self._reshaped(tuple(cells), stand_ins).banks.items():
            art.blit(bank, ((x - cells.x) * CELL, (y - cells.y) * CELL))
        return art


def _extent(tile: Tile | None) -> tuple[float, float, float, float]:
    """Returns the left, top, right and bottom of a tile's picture, in cells from its own cell's corner."""
    (x, y), (width, height) = (tile.offset, tile.size) if tile else ((0, 0), (1, 1))
    return x, y + 1 - height, x + width, y + 1


def _bordered(x: int, y: int, border: int) -> pg.Rect:
    return pg.Rect(x, y, CHUNK, CHUNK).inflate(2 * border, 2 * border)


def _corner_shade(ground: Grid) -> pg.Surface | None:
    """Returns the shade on the floor where it meets a wall or furniture, if there is any."""
    walls = enlarged(ground == Ground.WALL.value, CELL // 2)
    furniture = enlarged(ground == Ground.OBSTACLE.value, CELL // 2)
    if not (walls.any() or furniture.any()):
        return None
    foot = ~from_below(furniture) & np.roll(furniture, 1, 0)
    foot &= np.roll(foot, 1, 1) & np.roll(foot, -1, 1)
    shade = np.where(walls, 1, (1 - blurred(walls, 3) * CORNER_SHADE) * (1 - blurred(foot) * FOOT_SHADE))
    return pg.transform.scale_by(picture_of(shade * 255), 2)
