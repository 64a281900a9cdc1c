"""Puffs of what hangs in the air: billows if it hides what is behind it, and curling wisps if not."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random

import pygame as pg

from game.ui.render.coordinates import scaled
from game.ui.render.surfaces.style import Style

VARIANTS = 7
SIZE = 28, 24


@lru_cache(maxsize=256)
def puff(style: Style, variant: int, share: float) -> pg.Surface:
    """Returns a cell's worth of cloud. `share` is below 1 while it gathers or thins."""
    chance, cloud = Random(variant), pg.Surface(SIZE, pg.SRCALPHA)
    middle = pg.Vector2(SIZE) / 2
    lobes = [
        (
            middle + pg.Vector2(5.5, 0).rotate(n * 72 + variant * 50).elementwise() * pg.Vector2(1.2, 0.8),
            chance.uniform(4, 7),
        )
        for n in range(5)
    ]
    lobes = [
        (centre, radius * (0.5 + share / 2)) for centre, radius in sorted(lobes, key=lambda lobe: lobe[0].y)
    ]
    if style.dense and not style.texture:
        for centre, radius in lobes:
            for tone, inset in ((0.62, 0), (0.88, 1), (1.16, 2.6)):
                spot = centre - (inset * 0.45, inset * 0.8)
                pg.draw.circle(cloud, (*scaled(style.colour, tone), 205), spot, radius - inset)
    else:
        for spread, opacity in ((1, 60), (-1.5, 105)):
            for centre, radius in lobes:
                pg.draw.circle(
                    cloud, (*style.colour, 200 if style.texture else opacity), centre, radius + spread
                )
        if style.texture:
            _fill_with(cloud, style.texture)
        else:
            _add_curl(cloud, style, chance)
    cloud.fill((255, 255, 255, round(255 * share)), special_flags=pg.BLEND_RGBA_MULT)
    return cloud


def _fill_with(cloud: pg.Surface, texture: pg.Surface) -> None:
    cloud.fill("white", special_flags=pg.BLEND_RGB_MAX)
    for x in range(0, cloud.width, texture.width):
        for y in range(0, cloud.height, texture.height):
            cloud.blit(texture, (x, y), special_flags=pg.BLEND_RGBA_MULT)


def _add_curl(cloud: pg.Surface, style: Style, chance: Random) -> None:
    bright, start = (*scaled(style.colour, 1.6), 220), chance.random() * tau
    x, y = chance.randint(10, 18), chance.randint(9, 15)
    curl = [(x + n * 0.42 * cos(start + n * 0.6), y + n * 0.28 * sin(start + n * 0.6)) for n in range(2, 15)]
    pg.draw.lines(cloud, bright, False, curl)
    pg.draw.circle(cloud, bright, (chance.randint(5, 23), chance.randint(4, 8)), 2, 1)
