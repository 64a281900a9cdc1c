"""Small pictures for the town's signs and cards, drawn at the size at which they are shown."""

from functools import lru_cache

import pygame as pg

from game.ui.widgets import theme
from game.ui.widgets.theme import Colour, shade

CLOTH: Colour = (128, 30, 42)
BRICK: Colour = (104, 56, 48)


@lru_cache(maxsize=2)
def pennant(size: tuple[int, int]) -> pg.Surface:
    """Returns a swallow-tailed banner with a gold border."""
    (wide, tall), image = size, pg.Surface(size, pg.SRCALPHA)
    notch, thin = tall // 6, max(1, wide // 100)
    for inset, colour in ((0, theme.NIGHT), (1, CLOTH), (4, theme.BRASS), (5, CLOTH)):
        left, right, foot = inset * thin, wide - 1 - inset * thin, tall - 1 - inset * thin * 1.3
        pg.draw.polygon(
            image, colour, [(left, 0), (right, 0), (right, foot), (wide / 2, foot - notch), (left, foot)]
        )
    for fold in (0.16, 0.5, 0.8):
        image.fill((226, 226, 226), (wide * fold, 0, wide // 16, tall), pg.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=4)
def pointer(size: tuple[int, int], colour: Colour) -> pg.Surface:
    """Returns a triangle that points down."""
    (wide, tall), image = size, pg.Surface(size, pg.SRCALPHA)
    pg.draw.polygon(image, theme.NIGHT, [(0, 0), (wide - 1, 0), (wide / 2, tall - 1)])
    pg.draw.polygon(image, colour, [(3, 0), (wide - 4, 0), (wide / 2, tall - 4)])
    return image


@lru_cache(maxsize=2)
def vault(size: tuple[int, int]) -> pg.Surface:
    """Returns a brick wall that is lit from its foot."""
    small = pg.Surface((max(size[0] // 3, 1), max(size[1] // 3, 1)))
    small.fill(shade(BRICK, 0.3))
    for row, y in enumerate(range(0, small.height, 5)):
        for x in range(-(row % 2) * 5, small.width, 10):
            light = (
                0.36
                + 0.75 * y / small.height
                - 0.5 * abs((x + 5) / small.width - 0.5)
                + (x * 7 + row * 3) % 5 / 40
            )
            small.fill(shade(BRICK, max(light, 0.32)), pg.Rect(x, y, 9, 4).clip(small.get_rect()))
    small.fill((150, 126, 110), (0, small.height - 1, small.width, 1))
    return pg.transform.scale(small, size)
