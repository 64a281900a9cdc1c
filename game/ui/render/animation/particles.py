"""Sparks, missiles, spells and callouts. Each is a function of time, with nothing to update."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import pi, sin, tau
from random import Random
from typing import NamedTuple

import pygame as pg

from game.rules.grid import Pos
from game.ui.render.animation.actors import Span
from game.ui.render.coordinates import BLOOD, BONE, CELL, FOOT, GOLD, INK, STEEL, Colour, scaled
from game.ui.render.glow import orb
from game.ui.render.surfaces.flames import heat_ramp

SHAFT: Colour = (188, 138, 82)
PUFF_FRAMES = 8


@dataclass(frozen=True, slots=True)
class VisualEffect:
    span: Span
    at: pg.Vector2

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        """Draws the effect at `at` on the canvas. Those drawn after scaling do nothing here."""


@dataclass(frozen=True, slots=True)
class Callout(VisualEffect):
    """Something written near `at`, at the screen's own resolution."""

    # In art pixels. It is empty until the callout is first drawn, and then stays where it was put.
    place: pg.FRect = field(default_factory=pg.FRect, kw_only=True)


@dataclass(frozen=True, slots=True)
class FloatingText(Callout):
    """A word about the figure on `cell`, or else the `change` in its STAMINA."""

    cell: Pos
    text: str
    colour: Colour
    change: int = 0


@dataclass(frozen=True, slots=True)
class Total:
    words: str
    friendly: bool
    wins: bool


@dataclass(frozen=True, slots=True)
class Totals(Callout):
    """What the dice came to: the two sides of an exchange as they stand, left to right, or one test."""

    totals: tuple[Total, ...]


@dataclass(frozen=True, slots=True)
class Burst(VisualEffect):
    """Specks thrown outwards. With a negative `weight` they rise."""

    colour: Colour
    count: int = 12
    reach: float = 14
    weight: float = 10

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        for speck in _specks(self.span.start + self.at.x, self.count, self.reach, self.colour):
            if (life := progress / speck.lasts) < 1:
                x, y = at + speck.way * (1 - (1 - life) ** 2)
                size = 2 if life < 0.45 and speck.bright else 1
                pg.draw.rect(canvas, speck.colour, (x, y + self.weight * life**2, size, size))


@dataclass(frozen=True, slots=True)
class Flare(VisualEffect):
    """A swell of light."""

    colour: Colour
    radius: int = 22

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        _shine(canvas, at, self.radius, scaled(self.colour, round(8 * sin(pi * progress**0.5)) / 8))


@dataclass(frozen=True, slots=True)
class Puff(VisualEffect):
    """A small cloud that swells, rises and breaks up."""

    colour: Colour

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        cloud = _puff(
            self.colour, int(progress * PUFF_FRAMES), int(self.at.x * 3 + self.at.y * 5) // CELL % 5
        )
        canvas.blit(
            cloud, cloud.get_rect(center=at - (2 * sin(self.at.y), 7 * progress + 2 * sin(self.at.x)))
        )


@dataclass(frozen=True, slots=True)
class CellFlash(VisualEffect):
    """The square of a cell, lit for a moment."""

    colour: Colour

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        square = pg.Rect(at.x - CELL // 2, at.y - FOOT, CELL, CELL).clip(canvas.get_rect())
        canvas.fill(scaled(self.colour, 0.22 * sin(pi * progress**0.5)), square, pg.BLEND_RGB_ADD)


@dataclass(frozen=True, slots=True)
class Ripple(VisualEffect):
    """Rings that spread over the ground."""

    colour: Colour
    radius: int = 18

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        for share in (progress**0.6, progress**1.4):
            size = self.radius * share
            ring = pg.Surface((2 * size + 2, size + 2), pg.SRCALPHA)
            pg.draw.ellipse(ring, (*self.colour, int(255 * (1 - progress**2))), ring.get_rect(), 1)
            canvas.blit(ring, ring.get_rect(center=at))


@dataclass(frozen=True, slots=True)
class Slash(VisualEffect):
    """The arc of a blade, sweeping across `way`."""

    way: pg.Vector2

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        tail, head = max(progress * 2 - 1, 0), min(progress * 2.5, 1)
        shares = [tail + (head - tail) * step / 8 for step in range(9)]
        spokes = [self.way.rotate((share * 150 - 75) * (-1 if self.way.x < 0 else 1)) for share in shares]
        outer = [at + spoke * 12 - self.way * 8 for spoke in spokes]
        inner = [
            point - spoke * 2.5 * sin(pi * n / 8)
            for n, (point, spoke) in enumerate(zip(outer, spokes, strict=True))
        ]
        pg.draw.polygon(canvas, STEEL, outer + inner[::-1])


@dataclass(frozen=True, slots=True)
class CrossedBlades(VisualEffect):
    """The sign of a parry. It is drawn with the callouts, as the art's pixels are too coarse for it."""


@dataclass(frozen=True, slots=True)
class Sparks(VisualEffect):
    """Bright streaks that fly from struck metal, in a fan about `way`."""

    way: pg.Vector2

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        for n, angle in enumerate((-70, -38, -8, 25, 62)):
            ray = self.way.rotate(angle) * (9 + n % 2 * 4)
            pg.draw.line(canvas, GOLD if n % 2 else BONE, at + ray * progress, at + ray * progress**0.45)


@dataclass(frozen=True, slots=True)
class Missile(VisualEffect):
    """A missile in flight: a tumbling `image`, or else an arrow."""

    way: pg.Vector2
    image: pg.Surface | None = None
    height: float = 1 / 18  # of its arc, as a share of its length

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        tip = at + self.way * progress - (0, sin(pi * progress) * self.way.length() * self.height)
        if self.image:
            turned = pg.transform.rotate(self.image, -90 * int(self.way.length() * progress / 9))
            canvas.blit(turned, turned.get_rect(center=tip))
        elif self.way:
            back = -self.way.normalize()
            pg.draw.line(canvas, INK, tip + pg.Vector2(0, 1), tip + back * 11 + (0, 1))
            for colour, length in ((BLOOD, 11), (SHAFT, 8), (BONE, 2)):
                pg.draw.line(canvas, colour, tip, tip + back * length)


@dataclass(frozen=True, slots=True)
class Bolt(VisualEffect):
    """A spell in flight, with a twisting tail."""

    way: pg.Vector2
    colour: Colour

    def draw(self, canvas: pg.Surface, at: pg.Vector2, progress: float) -> None:
        length = max(self.way.length(), 1)
        head, aside = at + self.way * progress, self.way.rotate(90) / length
        for behind in range(0, min(30, int(length * progress)), 2):
            twist = sin((length * progress - behind) / 3) * behind / 8
            point = head - self.way * behind / length + aside * twist
            pg.draw.circle(canvas, scaled(self.colour, 1.2 - behind / 50), point, 2.5 - behind / 20)
        _shine(canvas, head, 20, self.colour)
        pg.draw.circle(canvas, "white", head, 2)


class Speck(NamedTuple):
    way: pg.Vector2
    lasts: float  # a share of its burst's time
    colour: Colour
    bright: bool


@lru_cache(maxsize=256)
def _puff(colour: Colour, frame: int, variant: int) -> pg.Surface:
    cloud, age = pg.Surface((30, 30), pg.SRCALPHA), (frame + 0.5) / PUFF_FRAMES
    size = 7 * sin(pi * age**0.6)
    bands = (0.72, 1), (0.92, 0.8), (1.1, 0.6 * (1 - age)), (1.2, 0.4 * (1 - age))  # brightness and size
    for tone, (level, share) in zip(heat_ramp(colour), bands, strict=True):
        for lobe in range(4):
            centre = pg.Vector2(2 + 6 * age, 0).rotate(lobe * 97 + variant * 40) + pg.Vector2(15, 14 + share)
            pg.draw.circle(
                cloud,
                (*scaled(tone, level * max(colour) / 255), int(235 - 110 * age)),
                centre,
                size * share - lobe % 2,
            )
    return cloud


@lru_cache(maxsize=128)
def _specks(seed: float, count: int, reach: float, colour: Colour) -> list[Speck]:
    chance, specks = Random(seed), []
    for _ in range(count):
        way = pg.Vector2(chance.uniform(0.3, 1) * reach, 0).rotate_rad(chance.random() * tau)
        lasts, tone = chance.uniform(0.6, 1), chance.uniform(0.7, 1.25)
        specks.append(Speck(way, lasts, scaled(colour, tone), tone > 0.9))
    return specks


def _shine(canvas: pg.Surface, at: pg.Vector2, radius: int, colour: Colour) -> None:
    light = orb(radius, colour)
    canvas.blit(light, light.get_rect(center=at), special_flags=pg.BLEND_RGB_ADD)
