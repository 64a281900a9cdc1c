"""Chooses how large the world is drawn: wide to explore, and as close as a fight allows."""

from math import ceil, exp

import pygame as pg

from game.ui.render.coordinates import CELL

ART_SIZE = (320, 180)  # at least this much of the world is on the screen while exploring, in art pixels
LEAST_ZOOM = 2
WIDEST, WIDE, IN_A_FIGHT, CLOSEST = 0.6, 0.75, 1.5, 2  # of the zoom for exploring
EASE = 18  # per second


def zoom_for(size: tuple[int, int]) -> int:
    """Returns the zoom for exploring on a screen of some size."""
    return max(min(size[0] // ART_SIZE[0], size[1] // ART_SIZE[1]), LEAST_ZOOM)


class Zoom:
    def __init__(self) -> None:
        self.steps = 0  # by which the player has zoomed in
        self.shown = 0.0  # a fraction, on the way from one zoom to another
        self._goal = self._drawn = 0
        self._unspent = 0.0
        self._fitted = 0  # to the fight, or 0 outside one
        self._fitted_for: object = None

    @property
    def gliding(self) -> bool:
        return self.shown != self._goal

    def advance(self, seconds: float) -> None:
        self._unspent += seconds

    def glide(self, goal: int, *, at_once: bool) -> int:
        """Moves `shown` towards `goal`. Returns the whole zoom to draw at, which is never the greater."""
        self.shown += (goal - self.shown) * (1 - exp(-EASE * self._unspent))
        if at_once or not self._goal or abs(goal - self.shown) < goal / 100:
            self.shown = self._drawn = goal
        self._goal, self._unspent, self._drawn = goal, 0, min(self._drawn, goal)
        return self._drawn

    def choose(
        self,
        screen: tuple[int, int],
        clear: pg.Rect,
        fight: pg.Rect | None,
        heart: pg.Rect | None,
        round_: int,
    ) -> int:
        """Returns the zoom that shows `fight` in `clear`, moved by the player's steps.

        It widens whenever it must, but past `WIDE` only to show the fight's `heart`. It closes in only as
        a round begins, and with a cell to spare.
        """
        usual = zoom_for(screen)
        widest, closest = max(round(usual * WIDEST), LEAST_ZOOM), usual * CLOSEST
        if fight is None:
            self._fitted = 0
        else:
            most = round(usual * IN_A_FIGHT)
            if self._fitted and self._fitted_for != (round_, screen):
                self._fitted = max(self._fitted, _fitting(fight.inflate(CELL, CELL), clear))
            least = max(min(ceil(usual * WIDE), _fitting(heart or fight, clear)), widest)
            self._fitted = max(min(self._fitted or most, most, _fitting(fight, clear)), least)
        self._fitted_for = round_, screen
        start, stride = self._fitted or usual, max(usual // 4, 1)
        self.steps = min(max(self.steps, (widest - start) // stride), -((start - closest) // stride))
        return min(max(start + self.steps * stride, widest), closest)


def _fitting(box: pg.Rect, clear: pg.Rect) -> int:
    return min(clear.width // box.width, clear.height // box.height)
