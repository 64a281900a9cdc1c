"""All the lights in sight. When anything moves, the old pools of light fade into the new."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot, sin

import numpy as np
import pygame as pg

from game.content.definitions import Storey
from game.content.floors import Floor
from game.rules.grid import Pos
from game.ui.stage.acting.script import STEP_SECONDS
from game.ui.stage.ground.shadows import BRIGHTEST, Lamp, pool, reach_of
from game.ui.stage.ground.survey import Survey, near
from game.ui.stage.measures import opaque, scaled
from game.world.view import Glow

AMBIENT = (0.28, 0.35, 0.53)  # unless the storey has its own
LUMINANCE = np.array((0.3, 0.55, 0.15))
KEPT_POOLS = 48
MOST_LIGHTS = 24
FLICKER = 0.16
FIXED_SPREAD, CARRIED_SPREAD = 0.36, 0.55
GLARE = 2.5  # lights that together would be brighter than this are turned down

Tint = tuple[float, float, float]


@dataclass(slots=True)
class Shining:
    glow: Glow
    share: float = 0
    gain: float = 1
    wanted: bool = True


class Lighting:
    def __init__(self, floors: tuple[Floor, ...], storeys: Sequence[Storey]) -> None:
        self.ambient: Tint = AMBIENT
        self.pool = lru_cache(KEPT_POOLS)(lambda lamp: pool(lamp, floors[lamp.pos.floor]))
        self._ambients = {number: storey.ambient for number, storey in enumerate(storeys)}
        self._floor = -1
        self._shining: dict[tuple[int, Lamp], Shining] = {}
        self._tints: dict[Pos, Tint] = {}
        self._scratch = opaque((1, 1))

    @property
    def fading(self) -> bool:
        return any(light.share != light.wanted for light in self._shining.values())

    def aim(self, glows: Iterable[Glow], survey: Survey, heights: Mapping[Pos, int], shut: list[Pos]) -> None:
        """Shine these lights from now on, round whatever has a height and the closed doors."""
        arriving = survey.floor != self._floor
        if arriving:
            self._arrive(survey.floor)
        for light in self._shining.values():
            light.wanted = False
        here = [
            glow
            for glow in glows
            if glow.pos.floor == survey.floor and reach_of(glow.pos, glow.radius).colliderect(survey.cells)
        ]
        x, y = survey.cells.center
        for glow in sorted(here, key=lambda glow: hypot(glow.pos.x - x, glow.pos.y - y))[:MOST_LIGHTS]:
            cells = reach_of(glow.pos, glow.radius)
            lamp = Lamp(
                glow.pos,
                glow.radius,
                glow.colour,
                FIXED_SPREAD if glow.bearer is None else CARRIED_SPREAD,
                tuple(
                    sorted((pos[1:], tall) for pos, tall in heights.items() if cells.collidepoint(pos[1:]))
                ),
                tuple(pos[1:] for pos in shut if cells.collidepoint(pos[1:])),
                near(survey.stand_ins, cells),
            )
            self._shining.setdefault((glow.id, lamp), Shining(glow, share=arriving)).wanted = True
        for lamp, light in self._wanted():
            glare = sum(other.light_at(lamp.pos) @ LUMINANCE for other, _ in self._wanted())
            light.gain = min(GLARE / max(glare, 0.1), 1)
        self._tints.clear()

    def advance(self, seconds: float) -> None:
        """The fade lasts one step, so that a lantern's light keeps pace with its bearer."""
        change = seconds / STEP_SECONDS
        for key, light in list(self._shining.items()):
            light.share = min(light.share + change, 1) if light.wanted else max(light.share - change, 0)
            if not light.wanted and not light.share:
                del self._shining[key]

    def paint(self, light_map: pg.Surface, pixels: pg.Rect, brightness: float, seconds: float) -> None:
        light_map.fill(scaled(self.ambient, brightness * 255 / BRIGHTEST))
        if self._scratch.size != light_map.size:
            self._scratch = opaque(light_map.size)
        for (_, lamp), light in self._shining.items():
            image, place = self.pool(lamp)
            place = place.move(-pixels.x, -pixels.y)
            if part := place.clip(light_map.get_rect()):
                level = light.share * light.gain * _flicker(light.glow, seconds) * min(brightness, 1) ** 0.5
                self._scratch.fill([round(255 * level)] * 3, part)
                self._scratch.blit(image, place, special_flags=pg.BLEND_RGB_MULT)
                light_map.blit(self._scratch, part, part, pg.BLEND_RGB_ADD)

    def tint_at(self, pos: Pos) -> Tint:
        """The light on something that stands at `pos`. One value for a whole sprite keeps it clean."""
        if pos not in self._tints:
            lights = (lamp.light_at(pos) * light.gain for lamp, light in self._wanted())
            red, green, blue = sum(lights, np.zeros(3)).tolist()
            self._tints[pos] = red, green, blue
        return self._tints[pos]

    def _arrive(self, floor: int) -> None:
        """The camera cuts to another floor, so no light fades over from the last."""
        self._floor = floor
        self._shining.clear()
        own = self._ambients.get(floor)
        self.ambient = (own[0] / 255, own[1] / 255, own[2] / 255) if own else AMBIENT

    def _wanted(self) -> list[tuple[Lamp, Shining]]:
        return [(lamp, light) for (_, lamp), light in self._shining.items() if light.wanted]


def _flicker(glow: Glow, seconds: float) -> float:
    """Three waves that never fall into step. A lantern's glass steadies its flame."""
    if not glow.flicker:
        return 1 - FLICKER / 2
    wave = sum(sin(seconds * rate + glow.id * rate**2) for rate in (3.1, 7.7, 17.3)) / 3
    return 1 - FLICKER / 2 * (1 + wave * (1 if glow.bearer is None else 0.55))
