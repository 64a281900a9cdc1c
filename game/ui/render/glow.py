"""The palette's glowing colours, which need no light and bloom into the air round them."""

from functools import lru_cache

import numpy as np
import pygame as pg

from game.ui.render.array_ops import Grid
from game.ui.render.coordinates import Colour
from game.ui.widgets.blitting import opaque

FIRE = (0xE8501E, 0xFFAA38, 0xFFF6C8)
GLOWING = (*FIRE, 0x1E8C8C, 0x78F4DC, 0x9A5CF0, 0xE8D0FF, 0xF0281E)
HALO = 16  # how far the bloom reaches
BLOOMS = ((1, 0.25), (5, 0.85))  # radius and strength


def glowing(image: pg.Surface, colours: tuple[int, ...] = GLOWING) -> Grid:
    """Returns a mask of the pixels that glow, indexed [x, y]."""
    pixels = pg.surfarray.array2d(image).astype(np.uint32)
    solid = pixels >> 24 == 255 if image.get_flags() & pg.SRCALPHA else True
    return np.asarray(np.isin(pixels & 0xFFFFFF, colours) & solid)


def embers(image: pg.Surface, mask: Grid, margin: int = 0) -> pg.Surface:
    """Returns only the masked pixels of an image, on black."""
    surface = opaque((image.width + 2 * margin, image.height + 2 * margin))
    inner = surface.subsurface((margin, margin), image.size)
    pg.surfarray.pixels3d(inner)[mask] = pg.surfarray.pixels3d(image)[mask]
    return surface


def bloom(source: pg.Surface) -> pg.Surface:
    result = opaque(source.size)
    for radius, strength in BLOOMS:
        haze = pg.transform.box_blur(pg.transform.box_blur(source, radius, False), radius + 1, False)
        haze.fill([int(255 * strength)] * 3, special_flags=pg.BLEND_RGB_MULT)
        result.blit(haze, special_flags=pg.BLEND_RGB_ADD)
    return result


@lru_cache(maxsize=512)
def halo_of(sprite: pg.Surface) -> pg.Surface | None:
    """Returns a sprite's bloom, HALO pixels bigger on every side, if it has any."""
    mask = glowing(sprite)
    return bloom(embers(sprite, mask, HALO)) if mask.any() else None


@lru_cache(maxsize=512)
def flame_of(sprite: pg.Surface) -> tuple[int, int] | None:
    """Returns the tip of a sprite's fire, if it has enough of one to throw sparks."""
    across, down = np.nonzero(glowing(sprite, FIRE))
    return (int(across.mean()), int(down.min())) if len(across) >= 12 else None


@lru_cache(maxsize=256)
def orb(radius: int, colour: Colour) -> pg.Surface:
    """Returns a soft ball of light, to be added to the picture."""
    across, down = np.indices((2 * radius + 1,) * 2) - radius
    power = np.clip(1 - np.hypot(across, down) / radius, 0, 1) ** 2
    surface = opaque(power.shape)
    pg.surfarray.pixels3d(surface)[:] = power[..., None] * colour
    return surface
