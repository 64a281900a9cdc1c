"""Rows of flames, in any colour. Each tongue has its own height and beat, so that no two are in step."""

from functools import lru_cache
from math import sin, tau
from random import Random

import numpy as np
import pygame as pg

from game.ui.render.coordinates import CELL, Colour, scaled

FRAMES = 24
VARIANTS = 11
WIDTH, HEIGHT = CELL + 12, 44
TONGUE_PHASES = 8
BANDS = (0, 0.26, 0.52, 0.76)  # of heat, at which each colour of the ramp begins
SMOKE = (44, 38, 46)


@lru_cache(maxsize=16)
def heat_ramp(colour: Colour) -> tuple[Colour, ...]:
    """Returns a flame's colours, from its edge to its heart."""
    pure = np.array(colour) / max(*colour, 1)
    return tuple(
        scaled(each.tolist(), 255) for each in (pure**2.2 * 0.86, pure, pure * 1.55, pure * 1.3 + 0.52)
    )


@lru_cache(maxsize=2048)
def flame_row(colour: Colour, front: bool, variant: int, frame: int, size: float, sparks: bool) -> pg.Surface:
    """Returns the flames at the back of a cell, or the lower ones at its front."""
    chance, row = Random(variant * 2 + front), pg.Surface((WIDTH, HEIGHT), pg.SRCALPHA)
    if sparks and not front:
        _add_smoke_and_embers(row, colour, Random(variant), frame / FRAMES)
    heights = (
        [chance.uniform(5, 9), chance.uniform(6, 10)]
        if front
        else [chance.uniform(10, 15), chance.uniform(15, 23)]
    )
    places = chance.sample((-4, 4), 2)
    for tall, x in zip(heights, places, strict=True):
        start, beats = chance.random(), chance.choice((1, 2))
        swell = 1 + 0.2 * sin(tau * (start + beats * frame / FRAMES))
        phase = int(start * TONGUE_PHASES + frame) % TONGUE_PHASES
        tongue = _tongue(colour, max(round(tall * swell * size), 3), phase)
        foot = WIDTH // 2 + x + chance.randint(-2, 2), HEIGHT - chance.randint(0, 5)
        row.blit(tongue, tongue.get_rect(midbottom=foot))
    return row


@lru_cache(maxsize=512)
def _tongue(colour: Colour, height: int, phase: int) -> pg.Surface:
    """Returns one flame: a round root, and a tip that a wave runs up and tears off."""
    girth, turn = 1.5 + height * 0.15, phase / TONGUE_PHASES
    side = int(girth) + 3
    across, up = np.arange(-side, side + 1)[:, None], np.linspace(1, 0.02, height)[None]
    sway = np.sin(tau * (up * 0.9 - turn)) * up * height * 0.11
    width = girth * np.sin(np.pi * up**0.55) * (1 + 0.4 * up * np.sin(tau * (up * 1.6 - turn))) + 0.35
    heat = (1 - (np.abs(across - sway) / width) ** 1.6) * (1.12 - up) * np.minimum(0.7 + up * 3, 1)
    tongue = pg.Surface(heat.shape, pg.SRCALPHA)
    bands = np.searchsorted(BANDS, heat)
    pg.surfarray.pixels3d(tongue)[:] = np.array(((0, 0, 0), *heat_ramp(colour)))[bands]
    pg.surfarray.pixels_alpha(tongue)[:] = (bands > 0) * 255
    return tongue


def _add_smoke_and_embers(row: pg.Surface, colour: Colour, chance: Random, time: float) -> None:
    age, x = (time + chance.random()) % 1, WIDTH / 2 + chance.uniform(-4, 4)
    centre = x + 3 * age + sin(age * 6), HEIGHT - 16 - age * 22
    pg.draw.circle(row, (*SMOKE, int(330 * age * (1 - age))), centre, 2 + 3 * age)
    for _ in range(2):
        age, x = (time + chance.random()) % 1, WIDTH / 2 + chance.uniform(-7, 7)
        place = int(x + 4 * age * sin(age * 8 + x)), int(HEIGHT - 12 - age * 31)
        row.set_at(place, heat_ramp(colour)[3 - int(age * 4)])
