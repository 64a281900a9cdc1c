"""Words that rise from figures, at the screen's own resolution."""

from functools import lru_cache
from itertools import product

import pygame as pg

from game.ui.render.animation.particles import FloatingText
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import INK, Colour
from game.ui.render.options import RenderSettings
from game.ui.widgets.text_layout import font


def draw_labels(screen: pg.Surface, camera: Camera, scene: ShownState, settings: RenderSettings) -> None:
    for words in scene.effects:
        if isinstance(words, FloatingText) and scene.now >= words.span.start:
            _draw_words(screen, camera, words, words.span.progress(scene.now), settings)


def _draw_words(
    screen: pg.Surface, camera: Camera, words: FloatingText, progress: float, settings: RenderSettings
) -> None:
    size = round(camera.zoom * (7 if words.large else 4.5) * settings.text_scale**0.5)
    image = _lettering(words.text, words.colour, size)
    rise = 5 if settings.reduced_motion else 13 * (1 - (1 - progress) ** 3)
    x, y = camera.on_screen(pg.Rect(words.at, (0, 0))).topleft
    image.set_alpha(min(255, int(255 * 4 * (1 - progress))))
    screen.blit(image, image.get_rect(center=(x, y - rise * camera.zoom)))


@lru_cache(maxsize=64)
def _lettering(text: str, colour: Colour, size: int) -> pg.Surface:
    face, width = font(size, "Black"), max(size // 12, 1)
    letters, edge = face.render(text, True, colour), face.render(text, True, INK)
    image = pg.Surface(letters.get_rect().inflate(2 * width, 2 * width).size, pg.SRCALPHA)
    image.fblits([(edge, place) for place in product((0, width, 2 * width), repeat=2)])
    image.blit(letters, (width, width))
    return image
