"""A feature on its way across the floor, or down a pit."""

from typing import NamedTuple

import pygame as pg

from game.rules.grid import Pos
from game.ui.render.animation.actors import Span
from game.ui.render.coordinates import foot_of


class Slide(NamedTuple):
    path: tuple[Pos, ...]  # from where it starts
    span: Span
    sinks: bool = False

    def cell(self, now: float) -> Pos:
        return self.path[round(self.span.progress(now) * (len(self.path) - 1))]

    def foot(self, now: float) -> pg.Vector2:
        last = len(self.path) - 1
        step, share = divmod(min(self.span.progress(now) * (3 if self.sinks else 1), 1) * last, 1)
        return foot_of(self.path[int(step)]).lerp(foot_of(self.path[min(int(step) + 1, last)]), share)
