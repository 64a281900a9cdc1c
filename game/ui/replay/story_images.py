"""Renders the pictures for a game's HTML story. It needs no display."""

import io

import pygame as pg

from game.content.catalogue import Content
from game.engine.view import View
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from game.ui.render.zoom import zoom_for
from game.ui.sprite_cache import SpriteCache

SIZE = (720, 416)
LOOK = RenderSettings(brightness=1.3, speed=0, flicker=False)


class StoryImages:
    def __init__(self, content: Content) -> None:
        self._content, self._pictures = content, SpriteCache(content.pictures)

    def scene(self, view: View) -> bytes:
        surface, stage = pg.Surface(SIZE), WorldRenderer(self._content, view, LOOK)
        stage.draw(surface, surface.get_rect(), Marks())
        return _png(pg.transform.scale_by(surface, 1 / zoom_for(SIZE)))

    def sprite(self, key: str) -> bytes:
        picture = self._pictures.get(key)
        return _png(picture.subsurface(picture.get_bounding_rect() or picture.get_rect()))


def _png(surface: pg.Surface) -> bytes:
    file = io.BytesIO()
    pg.image.save(surface, file, "png")
    return file.getvalue()
