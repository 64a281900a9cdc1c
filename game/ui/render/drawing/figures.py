"""Figures at the screen's own resolution. They are smaller than the ground's scale, to fit their cells."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
import pygame as pg

from game.rules.grid import Pos
from game.ui.render.animation.actors import Actor
from game.ui.render.array_ops import pixels_of
from game.ui.render.camera import Camera
from game.ui.render.coordinates import FIGURE_SCALE, Colour, foot_of
from game.ui.render.drawing.sprites import RAISED, Sprite
from game.ui.render.ground.sprite_shading import outline_of

GHOST: Colour = (70, 100, 140)
VEILING = 2  # how much of a figure an effect hides, for each level by which it changes the ground


class Placed(NamedTuple):
    """A sprite on the screen, trimmed to what is drawn on."""

    id: int
    image: pg.Surface
    rect: pg.Rect
    actor: Actor | None

    def covers(self, x: int, y: int) -> bool:
        return self.rect.collidepoint(x, y) and self.image.get_at((x - self.rect.x, y - self.rect.y)).a > 0


def place(sprite: Sprite, camera: Camera) -> Placed:
    foot = camera.point(sprite.rect.midbottom)
    image, rect = standing(sprite.image, foot, camera.zoom, sprite.scale)
    if sprite.opacity < 1:
        image = image.copy()
        image.set_alpha(round(255 * sprite.opacity))
    return Placed(sprite.id, image, rect, sprite.actor)


def ghost(sprite: Sprite, cell: Pos, camera: Camera) -> tuple[pg.Surface, pg.Rect]:
    """Returns a pale copy of a sprite, on the cell where it would land."""
    image, rect = standing(sprite.image, camera.point(foot_of(cell) - (0, RAISED)), camera.zoom, sprite.scale)
    image = pg.transform.grayscale(image)
    image.fill(GHOST, special_flags=pg.BLEND_RGB_ADD)
    image.set_alpha(190)
    return image, rect


def standing(art: pg.Surface, foot: pg.Vector2, zoom: int, scale: float) -> tuple[pg.Surface, pg.Rect]:
    """Returns some art at `scale` of the ground's, and its place with its feet on a point of the screen."""
    # The usual size is the nearest in half pixels, which keeps the art crisp.
    times = max(round(zoom * FIGURE_SCALE * 2) / 2, 1.25) * scale / FIGURE_SCALE
    times, drawn = max(round(times * 8), 1) / 8, outline_of(art)
    image = magnified(art, times)
    corner = foot + (pg.Vector2(drawn.topleft) - (art.width // 2, art.height)) * times
    return image, image.get_rect(topleft=round(corner))


@lru_cache(maxsize=512)
def magnified(art: pg.Surface, times: float) -> pg.Surface:
    """Trims and enlarges pixel art. At a fraction, only the seams between its pixels are blended."""
    drawn = art.subsurface(outline_of(art))
    whole = pg.transform.scale_by(drawn, ceil(times))
    return whole if times % 1 == 0 else pg.transform.smoothscale(whole, round(pg.Vector2(drawn.size) * times))


def veil(
    screen: pg.Surface, camera: Camera, figures: Iterable[Placed], before: pg.Surface, after: pg.Surface
) -> None:
    """Draws over figures whatever was painted on the ground between two of its states, such as smoke."""
    changed = pixels_of(before) != pixels_of(after)
    for figure in figures:
        left, top = camera.on_floor(figure.rect.topleft)
        size = figure.rect.w // camera.zoom + 2, figure.rect.h // camera.zoom + 2
        part = pg.Rect((left - camera.pixels.x, top - camera.pixels.y), size).clip(after.get_rect())
        if not part:
            continue
        if changed[part.top : part.bottom, part.left : part.right].any():
            old, new = (pg.surfarray.array3d(each.subsurface(part)) for each in (before, after))
            patch = pg.Surface(part.size, pg.SRCALPHA)
            pg.surfarray.pixels3d(patch)[:] = new
            change = np.abs(new.astype(np.int16) - old).max(2)
            pg.surfarray.pixels_alpha(patch)[:] = np.minimum(change * VEILING, 230)
            screen.blit(pg.transform.scale_by(patch, camera.zoom), pg.Vector2(part.topleft) * camera.zoom)
