"""Which part of the floor is on the screen, and how large."""

from collections.abc import Sequence
from math import exp

import pygame as pg

EASE = 9  # per second


class Camera:
    def __init__(self) -> None:
        self.floor = -1
        self.zoom = 1
        self.centre = pg.Vector2()
        self.pixels = pg.Rect()  # of the floor, that fill the screen
        self.goal = pg.Vector2()
        self._unspent = 0.0

    @property
    def moving(self) -> bool:
        return self.centre != self.goal

    def advance(self, seconds: float) -> None:
        self._unspent += seconds

    def follow(self, floor: int, goal: pg.Vector2, span: float) -> None:
        """Glides towards `goal` for the time that has passed, or cuts to it if it is over `span` away."""
        self.goal = goal
        self.centre = goal.lerp(self.centre, exp(-EASE * self._unspent))
        if floor != self.floor or not 0.5 < self.centre.distance_to(goal) < span:
            self.centre = goal.copy()
        self.floor, self._unspent = floor, 0

    def place(self, screen: tuple[int, int], clear: pg.Rect, subject: pg.Vector2) -> None:
        # Rounding from the subject, not from the floor, stops a followed walker from shivering.
        chasing = self.centre.distance_to(self.goal) > 4
        x, y = round(subject) - round(subject - self.centre) if chasing else round(self.centre)
        size = -(-screen[0] // self.zoom), -(-screen[1] // self.zoom)
        self.pixels = pg.Rect((x - clear.centerx // self.zoom, y - clear.centery // self.zoom), size)

    def on_screen(self, rect: pg.Rect) -> pg.Rect:
        x, y, width, height = rect.move(-self.pixels.x, -self.pixels.y)
        return pg.Rect(x * self.zoom, y * self.zoom, width * self.zoom, height * self.zoom)

    def point(self, on_floor: Sequence[float] | pg.Vector2) -> pg.Vector2:
        """Returns where a point of the floor is on the screen."""
        return (pg.Vector2(on_floor) - self.pixels.topleft) * self.zoom

    def on_floor(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return int(self.pixels.x + pixel[0] // self.zoom), int(self.pixels.y + pixel[1] // self.zoom)
