"""Sprites as they look in the light that falls on them."""

from functools import lru_cache

import numpy as np
import pygame as pg

from game.ui.render.array_ops import Grid
from game.ui.render.glow import glowing
from game.ui.render.ground.fog import GREYS
from game.ui.render.ground.lighting import Tint
from game.ui.render.ground.visibility import SightLevel

GRAIN = 16  # tints are rounded to this many steps, so that few versions of a sprite are made
IN_THE_DARK: Tint = (0.58, 0.66, 0.84)
IN_MAGIC_DARK: Tint = (0.26, 0.20, 0.40)


@lru_cache(maxsize=1024)
def tint_for(ambient: Tint, light: Tint, sight: SightLevel, alive: bool, brightness: float) -> Tint:
    """Returns a sprite's tint. Figures are lit nearly white, for clear faces; things take the light."""
    if sight == SightLevel.DARKENED:
        tint = list(IN_MAGIC_DARK)
    elif sight == SightLevel.REMEMBERED and not alive:
        tint = (GREYS[sight] * 1.15).tolist()
    elif sight != SightLevel.LIT:
        tint = list(IN_THE_DARK)
    else:
        tint = [min(dim * 1.5 + lit * 0.75, 1.2) for dim, lit in zip(ambient, light, strict=True)]
        if alive:
            tint = [min(max(channel * 0.3 + sum(tint) / 6 + 0.3, 0.84), 1.12) for channel in tint]
    red, green, blue = (round(channel * brightness**0.4 * GRAIN) / GRAIN for channel in tint)
    return red, green, blue


@lru_cache(maxsize=1024)
def shaded(sprite: pg.Surface, tint: Tint, grey: bool = False) -> pg.Surface:
    result = pg.transform.grayscale(sprite) if grey else sprite.copy()
    pixels = pg.surfarray.pixels3d(result)
    np.copyto(pixels, np.minimum(pixels * tint, 255), "unsafe", where=grey or _dull(sprite))
    return result


@lru_cache(maxsize=512)
def _dull(sprite: pg.Surface) -> Grid:
    return ~glowing(sprite)[..., None]


@lru_cache(maxsize=512)
def mirrored(sprite: pg.Surface) -> pg.Surface:
    return pg.transform.flip(sprite, True, False)


@lru_cache(maxsize=64)
def toppled(sprite: pg.Surface) -> pg.Surface:
    return pg.transform.rotate(sprite.subsurface(outline_of(sprite)), 90)


@lru_cache(maxsize=1024)
def outline_of(sprite: pg.Surface) -> pg.Rect:
    """Returns the part of a sprite that is drawn on. Move the result; never change it."""
    return sprite.get_bounding_rect()


def ajar(shut: pg.Surface, wide: pg.Surface, openness: float) -> pg.Surface:
    """Returns a door part open, with its leaf narrowed towards a hinge on the left."""
    (leaf, box), door = _leaf(shut, wide), wide.copy()
    door.blit(pg.transform.scale(leaf, (round(box.w * (1 - openness)), box.h)), box)
    return door


@lru_cache(maxsize=8)
def _leaf(shut: pg.Surface, wide: pg.Surface) -> tuple[pg.Surface, pg.Rect]:
    """Returns whatever only the shut door shows, and its place in the doorway."""
    doorway = pg.mask.from_surface(shut)
    doorway.erase(pg.mask.from_surface(wide), (0, 0))
    leaf = doorway.to_surface(pg.Surface(shut.size, pg.SRCALPHA), setsurface=shut, unsetcolor=None)
    box = leaf.get_bounding_rect()
    return leaf.subsurface(box), box


def whitened(sprite: pg.Surface) -> pg.Surface:
    flash = sprite.copy()
    flash.fill((190, 170, 160), special_flags=pg.BLEND_RGB_ADD)
    return flash
