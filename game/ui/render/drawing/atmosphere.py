"""Draws bloom, the sparks over flames, and dust in the light."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import sin

import pygame as pg

from game.engine.view import Glow
from game.rules.grid import Pos, cell_at
from game.ui.render.coordinates import CELL, Colour, foot_of, scaled
from game.ui.render.drawing.sprites import Sprite
from game.ui.render.glow import HALO, flame_of, halo_of
from game.ui.render.ground.visibility import SightLevel, VisibleArea

SPARKS = ((255, 246, 200), (255, 170, 56), (232, 80, 30), (130, 40, 30))  # as they cool
SPARKS_A_FLAME, MOTES_A_LIGHT = 3, 6
SPARKS_RISE = 15  # pixels, which is more than they drift
REACH = max(SPARKS_RISE + 1, HALO)  # of all this, beyond the sprite that it comes from


def draw_bloom(canvas: pg.Surface, pixels: pg.Rect, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        if sprite.shines and (halo := halo_of(sprite.unlit)):
            place = sprite.rect.x - HALO - pixels.x, sprite.rect.y - HALO - pixels.y
            canvas.blit(halo, place, special_flags=pg.BLEND_RGB_ADD)


def draw_sparks(canvas: pg.Surface, pixels: pg.Rect, sprites: Iterable[Sprite], seconds: float) -> None:
    for sprite in sprites:
        if sprite.shines and not sprite.actor and (tip := flame_of(sprite.unlit)):
            for spark in range(SPARKS_A_FLAME):
                turn, age = divmod(seconds * 0.8 + spark / SPARKS_A_FLAME + _noise(sprite.id), 1)
                drift = _noise(sprite.id + spark * 7 + turn * 31) * 2 - 1
                x = sprite.rect.centerx + drift * (2 + 6 * age) + sin(age * 7 + spark)
                y = sprite.rect.y + tip[1] - age * SPARKS_RISE
                canvas.set_at((int(x) - pixels.x, int(y) - pixels.y), SPARKS[int(age * len(SPARKS))])


def draw_dust(
    canvas: pg.Surface, pixels: pg.Rect, lights: tuple[Glow, ...], survey: VisibleArea, seconds: float
) -> None:
    for x, y, glint in _motes(lights, survey, seconds):
        if pixels.collidepoint(x, y):
            canvas.fill(glint, (x - pixels.x, y - pixels.y, 1, 1), pg.BLEND_RGB_ADD)


@lru_cache(maxsize=1)
def _motes(lights: tuple[Glow, ...], survey: VisibleArea, seconds: float) -> list[tuple[int, int, Colour]]:
    motes = []
    fixed = (light for light in lights if light.bearer is None and survey.sight_at(light.pos))
    for light, mote in product(fixed, range(MOTES_A_LIGHT)):
        turn, age = divmod(seconds / 5 + _noise(light.id + mote / 8), 1)
        seed = light.id * 13 + mote + turn * 97
        x, y = _birthplace(light.pos, light.radius, seed)
        x, y = int(x + sin(age * 5 + seed) * 4), int(y + age * 9 - CELL)
        if survey.sight_at(cell_at(survey.floor, x // CELL, y // CELL)) == SightLevel.LIT:
            motes.append((x, y, scaled(light.colour, 1.3 * age * (1 - age))))
    return motes


@lru_cache(maxsize=256)
def _birthplace(light: Pos, radius: int, seed: float) -> tuple[float, float]:
    way = pg.Vector2(_noise(seed) * radius * CELL * 0.55, 0).rotate(_noise(seed + 0.5) * 360)
    x, y = foot_of(light) + way
    return x, y


def _noise(seed: float) -> float:
    """Returns a number from 0 to 1 that is always the same for one seed."""
    return sin(seed * 12.9898) * 43758.5453 % 1
