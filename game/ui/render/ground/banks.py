"""Draws the edges of water and pits, where no tile was painted for them."""

from functools import cache

import numpy as np
import pygame as pg

from game.content.themes.wall_shapes import AROUND
from game.ui.render.coordinates import CELL
from game.ui.render.ground.wall_pieces import MASONRY
from game.ui.sprite_cache import load_image

ABYSS, FOAM, LIP = (6, 5, 14), (176, 208, 226), (132, 124, 122)
DROP = {True: 4, False: CELL}  # pixels of the north bank's face that show above water, and in a pit


@cache
def bank(shores: tuple[bool, ...], wet: bool, column: int) -> pg.Surface:
    """Returns the overlay for a cell of water or pit with ground on these sides, clockwise from north."""
    picture = pg.Surface((CELL, CELL), pg.SRCALPHA)
    if shores[0]:
        picture.blit(_face(DROP[wet], column, fades=not wet))
    gap = _gap(shores, DROP[wet] - 1 if wet else 0)
    if wet:
        ripple = np.sin((np.indices((CELL, CELL)).sum(0) + column * CELL) * np.pi / 4) > -0.3
        _wash(picture, (gap >= 2) & (gap < 5), ABYSS, 60)
        _wash(picture, (gap >= 1) & (gap < 2) & ripple, FOAM, 150)
    rim = _gap(shores, 0)
    _wash(picture, (rim >= 1) & (rim < 2), ABYSS, 110)
    _wash(picture, rim < 1, LIP, 255)
    return picture


def _face(height: int, column: int, fades: bool) -> pg.Surface:
    face = pg.Surface((CELL, height), pg.SRCALPHA)
    if sheet := load_image(MASONRY):
        face.blit(sheet, (0, 0), (column * CELL, 4, CELL, height))
    if fades:
        pg.surfarray.pixels_alpha(face)[:] = np.linspace(255, 0, height)
    return face


def _gap(shores: tuple[bool, ...], north: int) -> np.ndarray:
    """Returns each pixel's distance from the nearest shore, indexed [x, y], with the north one moved in."""
    x, y = np.indices((CELL, CELL))
    across, down = (x, 0 * x, CELL - 1 - x), (np.maximum(y - north, 0), 0 * y, CELL - 1 - y)
    gaps = [np.hypot(across[dx + 1], down[dy + 1]) for (dx, dy), on in zip(AROUND, shores, strict=True) if on]
    return np.asarray(np.min(gaps, axis=0))


def _wash(picture: pg.Surface, where: np.ndarray, colour: tuple[int, int, int], opacity: int) -> None:
    wash = pg.Surface(picture.size, pg.SRCALPHA)
    wash.fill(colour)
    pg.surfarray.pixels_alpha(wash)[:] = where * opacity
    picture.blit(wash)
