"""Turns a map's tiles into surfaces at the renderer's scale."""

from bisect import bisect
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import numpy as np
import pygame as pg

from game.content.floors import Tile
from game.ui.render.coordinates import CELL, Cell
from game.ui.sprite_cache import load_image


class TileArt:
    def __init__(self, tiles: tuple[Tile | None, ...]) -> None:
        self._tiles: list[Tile | None] = []
        self._added: dict[Tile, int] = {}
        self._sheets: dict[Path, pg.Surface | None] = {}
        self._made: dict[tuple[int, int], tuple[pg.Surface, Cell]] = {}
        self._frame_ends: dict[int, list[int]] = {}
        self.animated = self._frame_ends.keys()
        for tile in tiles:
            self._append(tile)

    def index_of(self, tile: Tile) -> int:
        """Returns an index for a tile that need not be one of the map's."""
        if tile not in self._added:
            self._added[tile] = len(self._tiles)
            self._append(tile)
        return self._added[tile]

    def _append(self, tile: Tile | None) -> None:
        if tile and tile.frames:
            self._frame_ends[len(self._tiles)] = list(accumulate(max(time, 1) for _, time in tile.frames))
        self._tiles.append(tile)

    def frame_at(self, index: int, seconds: float) -> int:
        ends = self._frame_ends[index]
        return bisect(ends, seconds * 1000 % ends[-1])

    def get(self, index: int, frame: int) -> tuple[pg.Surface, Cell]:
        """Returns a tile's picture, and where it goes from its cell's top left corner."""
        if (index, frame) not in self._made:
            tile = self._tiles[index]
            assert tile is not None
            if tile.frames:  # Tiled fits every frame to the tile itself.
                tile = replace(tile.frames[frame][0], size=tile.size, offset=tile.offset)
            self._made[index, frame] = self._make(tile)
        return self._made[index, frame]

    def _make(self, tile: Tile) -> tuple[pg.Surface, Cell]:
        if tile.image not in self._sheets:
            self._sheets[tile.image] = load_image(tile.image)
        image = pg.Surface(tile.rect[2:], pg.SRCALPHA)
        if sheet := self._sheets[tile.image]:
            image.blit(sheet, (0, 0), tile.rect)
        if tile.transparent:
            pg.surfarray.pixels_alpha(image)[(pg.surfarray.array3d(image) == tile.transparent).all(2)] = 0
        if tile.diagonal:
            image = pg.transform.flip(pg.transform.rotate(image, 90), False, True)
        image = pg.transform.flip(image, tile.flip_x, tile.flip_y)
        width, height = (max(round(cells * CELL), 1) for cells in tile.size)
        image = (_shrunk if width < image.width else pg.transform.scale)(image, (width, height))
        if tile.tint != (255, 255, 255):  # Tiled tints what is translucent as if it lay on white.
            white = pg.Surface(image.size, depth=32)
            white.fill("white")
            white.blit(image)
            pg.surfarray.pixels3d(image)[:] = pg.surfarray.pixels3d(white)
        image.fill((*tile.tint, round(255 * tile.opacity)), special_flags=pg.BLEND_RGBA_MULT)
        return image, (round(tile.offset[0] * CELL), round(tile.offset[1] * CELL) + CELL - height)


def _shrunk(image: pg.Surface, size: Cell) -> pg.Surface:
    """Shrinks an image, weighted by opacity so that the colour of clear pixels does not fringe it."""
    small = pg.transform.smoothscale(image.premul_alpha(), size)
    colours, alpha = pg.surfarray.pixels3d(small), pg.surfarray.array_alpha(small)[..., None]
    colours[:] = (colours * 255.0 / np.maximum(alpha, 1)).round().clip(0, 255)
    return small
