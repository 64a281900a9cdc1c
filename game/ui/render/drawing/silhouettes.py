"""Shows a figure faintly through a pillar or a tree that it stands behind."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame as pg

from game.ui.render.drawing.sprites import Sprite

OPACITY = 150
TOWERING = 24  # pixels: anything shorter leaves a figure's head in sight


def silhouettes(sprites: Sequence[Sprite]) -> Iterator[tuple[pg.Surface, pg.Rect]]:
    """Yields the hidden parts of figures, to be drawn over `sprites`, which are ordered from the back."""
    tall = [sprite for sprite in sprites if sprite.rect.height >= TOWERING and not sprite.actor]
    rects = [sprite.rect for sprite in tall]
    for figure in sprites:
        for place in figure.rect.collidelistall(rects) if figure.actor and figure.contact else ():
            if (cover := tall[place]).depth > figure.depth:
                offset = cover.rect.x - figure.rect.x, cover.rect.y - figure.rect.y
                yield _hidden_part(figure.image, cover.unlit, offset), figure.rect


@lru_cache(maxsize=64)
def _hidden_part(image: pg.Surface, cover: pg.Surface, offset: tuple[int, int]) -> pg.Surface:
    hidden = pg.mask.from_surface(image).overlap_mask(pg.mask.from_surface(cover), offset)
    part = hidden.to_surface(pg.Surface(image.size, pg.SRCALPHA), setsurface=image, unsetcolor=None)
    part.set_alpha(OPACITY)
    return part
