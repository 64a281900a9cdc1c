"""Scales a frame from the art's own size to the screen's."""

from functools import lru_cache

import numpy as np
import pygame as pg

from game.ui.render.array_ops import Grid, bounds_of, pixels_of

BAND = 80  # rows at a time, so that they stay in the processor's cache
CACHE_LINE = 16  # pixels


def enlarge(canvas: pg.Surface, part: pg.Rect, screen: pg.Surface, zoom: int) -> pg.Rect:
    """Scales `part` onto the screen, twice as fast as `transform.scale`. Returns the part that it fills."""
    left, top, width, height = part
    filled = pg.Rect(left * zoom, top * zoom, width * zoom, height * zoom).clip(screen.get_rect())
    if not filled:
        return filled
    if screen.get_masks()[:3] != canvas.get_masks()[:3] or screen.get_bitsize() != canvas.get_bitsize():
        screen.blit(pg.transform.scale_by(canvas.subsurface(part), zoom), filled)
        return filled
    source = pixels_of(canvas)[top : top + height, left : left + width]
    if alpha := screen.get_masks()[3]:  # as on macOS
        source = source | np.uint32(alpha & 0xFFFFFFFF)
    target = pixels_of(screen)[filled.top : filled.bottom, filled.left : filled.right]
    scratch = _scratch(canvas.width * zoom)[:, : width * zoom]
    for row in range(0, -(-filled.height // zoom), BAND):
        band, rows = source[row : row + BAND], target[row * zoom : (row + BAND) * zoom]
        wide, whole = scratch[: len(band)], len(rows) // zoom
        for column in range(zoom):
            wide[:, column::zoom] = band
        rows[: whole * zoom].reshape(whole, zoom, filled.width)[:] = wide[:whole, None, : filled.width]
        if len(rows) % zoom:
            rows[whole * zoom :] = wide[whole, : filled.width]
    return filled


def difference(canvas: pg.Surface, last: pg.Surface, within: pg.Rect) -> pg.Rect:
    """Returns the smallest part of `within` that holds every pixel that differs between two frames."""
    part = slice(within.top, within.bottom), slice(within.left, within.right)
    return bounds_of(pixels_of(canvas)[part] != pixels_of(last)[part]).move(within.topleft)


@lru_cache(maxsize=1)
def _scratch(width: int) -> Grid:
    """Returns a buffer whose rows each begin on a cache line, since such rows are copied far faster."""
    pitch = -(-width // CACHE_LINE) * CACHE_LINE
    memory = np.empty(BAND * pitch + CACHE_LINE, np.uint32)
    start = -memory.ctypes.data // memory.itemsize % CACHE_LINE
    return memory[start : start + BAND * pitch].reshape(BAND, pitch)
