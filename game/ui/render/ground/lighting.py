"""All the lights in sight, and how brightly each shines."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import hypot, sin
from typing import NamedTuple

import pygame as pg

from game.content.definitions.adventures import FloorDef
from game.content.floors import Floor
from game.engine.view import Glow
from game.rules.grid import Pos
from game.ui.render.array_ops import flood
from game.ui.render.coordinates import CELL, scaled
from game.ui.render.ground.shadows import BRIGHTEST, Lamp, pool, reach_of
from game.ui.render.ground.tile_overrides import near
from game.ui.render.ground.visibility import VisibleArea

AMBIENT = (0.28, 0.35, 0.53)  # unless the storey has its own
LUMINANCE = (0.3, 0.55, 0.15)
KEPT_POOLS = 48
MOST_LIGHTS = 24
FLICKER = 0.16
FIXED_SPREAD, WIDE_SPREAD = 0.36, 0.55
GLARE = 2.5  # lights that together would be brighter than this are turned down

Tint = tuple[float, float, float]


class ActiveLight(NamedTuple):
    glow: Glow
    lamp: Lamp
    gain: float


class LightMap(NamedTuple):
    """A surface of `light` for `pixels`, a part of the floor. `scratch` is at least as large."""

    light: pg.Surface
    scratch: pg.Surface
    pixels: pg.Rect


class LightRenderer:
    def __init__(self, floors: tuple[Floor, ...], storeys: Sequence[FloorDef]) -> None:
        self.ambient: Tint = AMBIENT
        self.pool = lru_cache(KEPT_POOLS)(lambda lamp: pool(lamp, floors[lamp.pos.floor]))
        self._ambients = {number: storey.ambient for number, storey in enumerate(storeys)}
        self._shining: list[ActiveLight] = []
        self._tints: dict[Pos, Tint] = {}
        self.revision = 0

    def aim(
        self,
        glows: Iterable[Glow],
        survey: VisibleArea,
        heights: Mapping[Pos, int],
        shut: list[Pos],
        broad: Sequence[Glow] = (),
    ) -> bool:
        """Sets the lights, and the heights and closed doors that block them. Returns whether any changed.

        A `broad` light comes from a stretch of floor, so no figure casts a shadow in it.
        """
        own = self._ambients.get(survey.floor)
        self.ambient = (own[0] / 255, own[1] / 255, own[2] / 255) if own else AMBIENT
        here = [
            glow
            for glow in (*glows, *broad)
            if glow.pos.floor == survey.floor and reach_of(glow.pos, glow.radius).colliderect(survey.cells)
        ]
        x, y = survey.cells.center
        here = sorted(here, key=lambda glow: hypot(glow.pos.x - x, glow.pos.y - y))[:MOST_LIGHTS]
        lamps = [_lamp(glow, survey, heights, shut, glow in broad) for glow in here]
        if [(glow, lamp) for glow, lamp, _ in self._shining] == list(zip(here, lamps, strict=True)):
            return False
        self._shining, self.revision = [], self.revision + 1
        for glow, lamp in zip(here, lamps, strict=True):
            glare = sum((other.light_at(lamp.pos) for other in lamps), pg.Vector3()).dot(LUMINANCE)
            self._shining.append(ActiveLight(glow, lamp, min(GLARE / max(glare, 0.1), 1)))
        self._tints.clear()
        return True

    def paint_steady(self, onto: LightMap, brightness: float) -> None:
        """Paints all the light that does not change with time."""
        flood(onto.light, onto.light.get_rect(), scaled(self.ambient, brightness * 255 / BRIGHTEST))
        for glow, lamp, gain in self._shining:
            if not glow.flicker:
                self._add(onto, lamp, gain * (1 - FLICKER / 2) * min(brightness, 1) ** 0.5)

    def add_flames(self, onto: LightMap, brightness: float, seconds: float) -> None:
        for glow, lamp, gain in self._shining:
            if glow.flicker:
                self._add(onto, lamp, gain * _flicker(glow, seconds) * min(brightness, 1) ** 0.5)

    def _add(self, onto: LightMap, lamp: Lamp, level: float) -> None:
        light, scratch, pixels = onto
        if pixels.colliderect([side * CELL for side in lamp.cells]):
            image, place = self.pool(lamp)
            if shared := place.clip(pixels):
                part = shared.move(-pixels.x, -pixels.y)
                scratch.blit(image, part, shared.move(-place.x, -place.y))
                scratch.fill([round(255 * level)] * 3, part, pg.BLEND_RGB_MULT)
                light.blit(scratch, part, part, pg.BLEND_RGB_ADD)

    def tint_at(self, pos: Pos) -> Tint:
        """Returns the light on something at `pos`. One value for a whole sprite keeps it clean."""
        if pos not in self._tints:
            lights = (lamp.light_at(pos) * gain for _, lamp, gain in self._shining)
            red, green, blue = sum(lights, pg.Vector3())
            self._tints[pos] = red, green, blue
        return self._tints[pos]


def _lamp(glow: Glow, survey: VisibleArea, heights: Mapping[Pos, int], shut: list[Pos], broad: bool) -> Lamp:
    cells, heights = reach_of(glow.pos, glow.radius), {} if broad else heights
    return Lamp(
        glow.pos,
        glow.radius,
        glow.colour,
        FIXED_SPREAD if glow.bearer is None and not broad else WIDE_SPREAD,
        tuple(sorted((pos[1:], tall) for pos, tall in heights.items() if cells.collidepoint(pos[1:]))),
        tuple(pos[1:] for pos in shut if cells.collidepoint(pos[1:])),
        near(survey.stand_ins, cells),
    )


def _flicker(glow: Glow, seconds: float) -> float:
    """Returns a flame's level, from three waves that never fall into step. A lantern is steadier."""
    wave = sum(sin(seconds * rate + glow.id * rate**2) for rate in (3.1, 7.7, 17.3)) / 3
    return 1 - FLICKER / 2 * (1 + wave * (1 if glow.bearer is None else 0.55))
