"""Soft-edged masks that say how much of the lit picture, and of the remembered one, shows."""

import numpy as np
import pygame as pg

from game.content.floors import Ground
from game.ui.stage.grids import Grid, blurred, enlarged, picture_of
from game.ui.stage.ground.survey import Sight, Survey, faces, is_open
from game.ui.stage.measures import CELL

FADE_SECONDS = 0.16
FACE_SHADE, TOP_SHADE = 0.72, 0.56  # of remembered walls, so that the floor plan stands out

# By Sight: the share of the lit colours, then the tint of the grey ones.
COLOURS = np.array([0, 0, 0, 0.75, 1], np.float32)
GREYS = np.array(
    [(0, 0, 0), (0.35, 0.45, 0.66), (0.11, 0.04, 0.20), (0.27, 0.35, 0.37), (0, 0, 0)], np.float32
)


class Fog:
    def __init__(self) -> None:
        self.corner = (0, 0)
        self.masks: list[pg.Surface] = []  # for colours, then for greys
        self._goals: list[pg.Surface] = []
        self._floor = -1
        self._left = 0.0

    @property
    def fading(self) -> bool:
        return self._left > 0

    def aim(self, survey: Survey, brightness: float) -> None:
        """Start to fade towards a new survey."""
        walls = survey.ground == Ground.WALL
        shade = np.where(faces(walls, is_open(survey.ground)), FACE_SHADE, np.where(walls, TOP_SHADE, 1))
        greys = GREYS[survey.sight] * shade[..., None] * brightness
        known = survey.sight != Sight.UNKNOWN
        self._goals = [_soften(COLOURS[survey.sight][..., None], known), _soften(greys, known)]
        corner = survey.cells.x * CELL, survey.cells.y * CELL
        masks = [goal.copy() for goal in self._goals]
        if survey.floor == self._floor:
            for mask, old in zip(masks, self.masks, strict=True):
                mask.blit(old, (self.corner[0] - corner[0], self.corner[1] - corner[1]))
            self._left = FADE_SECONDS
        self.masks, self.corner, self._floor = masks, corner, survey.floor

    def advance(self, seconds: float) -> None:
        if seconds >= self._left > 0:
            for goal in self._goals:
                goal.set_alpha(None)
            self.masks = self._goals
        elif self.fading:
            for mask, goal in zip(self.masks, self._goals, strict=True):
                goal.set_alpha(int(255 * seconds / self._left))
                mask.blit(goal)
        self._left = max(self._left - seconds, 0)


def _soften(values: Grid, known: Grid) -> pg.Surface:
    """Spread a value for each cell over its pixels. Nothing at all falls on an unknown cell."""
    weight = _half_cells(known)
    spread = blurred(_half_cells(values * known[..., None])) / np.maximum(blurred(weight), 1e-3)[..., None]
    lattice = spread * (weight == 1)[..., None]
    size = known.shape[1] * CELL, known.shape[0] * CELL
    return pg.transform.smoothscale(picture_of(lattice * 255.5), size)


def _half_cells(grid: Grid) -> Grid:
    """Values at every cell's corners, sides and centre, each the mean of the cells that meet there."""
    halves = enlarged(grid.astype(np.float32), 2)
    halves = np.concatenate((halves[:1], (halves[1:] + halves[:-1]) / 2, halves[-1:]))
    return np.concatenate((halves[:, :1], (halves[:, 1:] + halves[:, :-1]) / 2, halves[:, -1:]), axis=1)
