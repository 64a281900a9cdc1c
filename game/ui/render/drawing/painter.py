"""Paints one frame at the art's own size, back to front, and scales it up."""

from math import sin
from operator import itemgetter

import pygame as pg

from game.content.catalogue import Content
from game.ui.render.animation.particles import Burst, Flare, Puff
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.drawing import atmosphere
from game.ui.render.drawing.floor_markers import mark_cursor, mark_floor
from game.ui.render.drawing.marked_cells import hatch_marks
from game.ui.render.drawing.noticing import mark_noticing
from game.ui.render.drawing.silhouettes import silhouettes
from game.ui.render.drawing.sprites import Sprite, SpriteBuilder
from game.ui.render.drawing.upscaling import difference, enlarge
from game.ui.render.ground.backdrop import Backdrop
from game.ui.render.options import Marks, RenderSettings
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.blitting import opaque

SHAKE = 2.5  # pixels


class Painter:
    def __init__(self, content: Content, pictures: SpriteCache) -> None:
        self.backdrop = Backdrop(content, pictures)
        self.drawn: list[Sprite] = []
        self._builder = SpriteBuilder(pictures, self.backdrop.lighting)
        self._canvas = self._last = opaque((1, 1))

    def paint(
        self, camera: Camera, scene: ShownState, marks: Marks, settings: RenderSettings, idle: float
    ) -> None:
        pixels = camera.pixels if settings.reduced_motion else camera.pixels.move(_shake(scene))
        if self._canvas.size != pixels.size:
            self._canvas, self._last = opaque(pixels.size), opaque(pixels.size)
        canvas = self._canvas
        survey = self.backdrop.prepare(scene, camera.floor, pixels, settings.brightness)
        self.drawn = self._builder.gather(scene, survey, settings, idle)
        sprites = [sprite for sprite in self.drawn if pixels.colliderect(sprite.rect)]
        contacts = (sprite.contact for sprite in sprites if sprite.contact)
        self.backdrop.paint(canvas, pixels, contacts, settings.brightness, idle)
        placed = [(sprite.image, (sprite.rect.x - pixels.x, sprite.rect.y - pixels.y)) for sprite in sprites]
        flat = sum(sprite.flat for sprite in sprites)
        surfaces = self.backdrop.surfaces.frame(scene, pixels, settings, idle)
        canvas.fblits(surfaces.flat + placed[:flat])
        canvas.fblits(surfaces.halos, pg.BLEND_RGB_ADD)
        mark_noticing(canvas, pixels, camera.floor, scene.view.noticing)
        hatch_marks(canvas, pixels, camera.floor, scene.marks, marks.area)
        mark_floor(canvas, pixels, camera.floor, marks, scene)
        upright = zip((sprite.depth for sprite in sprites[flat:]), placed[flat:], strict=True)
        canvas.fblits([blit for _, blit in sorted([*upright, *surfaces.standing], key=itemgetter(0))])
        canvas.fblits(
            [(image, rect.move(-pixels.x, -pixels.y)) for image, rect in silhouettes(sprites[flat:])]
        )
        canvas.fblits(surfaces.over)
        hatch_marks(canvas, pixels, camera.floor, scene.marks, marks.area, over=True)
        atmosphere.draw_bloom(canvas, pixels, sprites)
        if settings.flicker and not settings.reduced_motion:
            atmosphere.draw_sparks(canvas, pixels, sprites, idle)
            atmosphere.draw_dust(canvas, pixels, scene.view.lights, survey, idle)
        for effect in scene.effects:
            if scene.now >= effect.span.start and not (
                settings.reduced_motion and isinstance(effect, Burst | Flare | Puff)
            ):
                effect.draw(canvas, effect.at - pixels.topleft, effect.span.progress(scene.now))
        mark_cursor(canvas, pixels, camera.floor, marks.cursor)

    def show(self, screen: pg.Surface, zoom: int) -> None:
        enlarge(self._canvas, self._canvas.get_rect(), screen, zoom)

    def remember(self) -> None:
        """Keeps the frame on show, to compare with the next."""
        self._canvas, self._last = self._last, self._canvas

    def show_changes(self, screen: pg.Surface, camera: Camera) -> pg.Rect:
        """Scales up only what differs from the last frame of a still scene. Returns that part."""
        stirring = (sprite.rect for sprite in self.drawn if sprite.shines or sprite.actor)
        part = self.backdrop.changed_area.unionall(
            [rect.inflate(2 * atmosphere.REACH, 2 * atmosphere.REACH) for rect in stirring]
        )
        if moving := self.backdrop.surfaces.moving_area:
            part.union_ip(moving)
        part = part.clip(camera.pixels).move(-camera.pixels.x, -camera.pixels.y)
        return enlarge(self._canvas, difference(self._canvas, self._last, part), screen, camera.zoom)


def _shake(scene: ShownState) -> tuple[int, int]:
    progress = scene.shake.progress(scene.now)
    if progress == 1:
        return 0, 0
    size = SHAKE * (1 - progress)
    return round(size * sin(progress * 25)), round(size * sin(progress * 17))
