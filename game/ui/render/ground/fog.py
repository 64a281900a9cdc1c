"""Soft-edged masks that say how much of the lit picture, and of the remembered one, shows."""

from functools import lru_cache

import numpy as np
import pygame as pg

from game.content.floors import Ground
from game.ui.render.array_ops import Grid, bounds_of, picture_of
from game.ui.render.coordinates import CELL
from game.ui.render.ground.visibility import SightLevel, VisibleArea, faces, is_open

FACE_SHADE, TOP_SHADE = 0.72, 0.56  # of remembered walls, so that the floor plan stands out

# By Sight: the share of the lit colours, then the tint of the grey ones.
COLOURS = np.array([0, 0, 0, 0.75, 1], np.float32)
GREYS = np.array(
    [(0, 0, 0), (0.35, 0.45, 0.66), (0.11, 0.04, 0.20), (0.27, 0.35, 0.37), (0, 0, 0)], np.float32
)


class Fog:
    def __init__(self, survey: VisibleArea, brightness: float) -> None:
        self._made_from = survey.cells, brightness, survey.sight.tobytes(), survey.ground.tobytes()
        walls = survey.ground == Ground.WALL.value
        shade = np.where(faces(walls, is_open(survey.ground)), FACE_SHADE, np.where(walls, TOP_SHADE, 1))
        colours = COLOURS[survey.sight]
        shares = np.empty((4, *colours.shape), np.float32)
        shares[0], shares[1:] = colours, GREYS.T[:, survey.sight] * shade * brightness
        lattice = _soften(shares, survey.sight != SightLevel.UNKNOWN.value)
        self.area = pg.Rect([side * CELL for side in survey.cells])
        self.seen = pg.transform.smoothscale(picture_of(lattice[0]), self.area.size)
        self.remembered = pg.transform.smoothscale(picture_of(np.moveaxis(lattice[1:], 0, 2)), self.area.size)
        # No lit colour shows outside this.
        self.lit = pg.Rect([side * CELL for side in bounds_of(colours)]).move(self.area.topleft)
        self.lit.inflate_ip(3 * CELL, 3 * CELL)

    def suits(self, survey: VisibleArea, brightness: float) -> bool:
        return self._made_from == (survey.cells, brightness, survey.sight.tobytes(), survey.ground.tobytes())


def _soften(shares: Grid, known: Grid) -> Grid:
    """Blurs shares to values of 0 to 255 at each cell's corners, sides and centre. Unknown cells get 0."""
    height, width = known.shape
    (halve_down, blur_down), (halve_across, blur_across) = _spreading(height), _spreading(width)
    inside = halve_down @ known @ halve_across.T == 1
    weight = np.maximum(blur_down @ known @ blur_across.T, 1e-3)
    return np.asarray(blur_down @ (shares * known) @ blur_across.T * (inside * np.float32(255.5) / weight))


@lru_cache(maxsize=8)
def _spreading(cells: int) -> tuple[Grid, Grid]:
    """Returns matrices that give a line of cells its sides and centres, each the mean of those there.

    The second blurs them as well.
    """
    twice = np.eye(cells, dtype=np.float32).repeat(2, 0)
    halves = np.concatenate((twice[:1], (twice[1:] + twice[:-1]) / 2, twice[-1:]))
    blurred = halves.copy()
    blurred[1:-1] = (halves[:-2] + halves[1:-1] + halves[2:]) / 3
    return halves, blurred
