"""Paints one frame: the ground at the art's own size, scaled up, and then the figures on it."""

from copy import copy
from functools import lru_cache
from operator import itemgetter

import pygame as pg

from game.content.catalogue import Content
from game.ui.render.animation.particles import Burst, Flare, Puff
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.drawing import atmosphere
from game.ui.render.drawing.arrows import Blit
from game.ui.render.drawing.figures import Placed, ghost, place, veil
from game.ui.render.drawing.floor_markers import mark_cursor, mark_floor
from game.ui.render.drawing.marked_cells import hatch_marks, outline_marks, shown_marks
from game.ui.render.drawing.noticing import mark_noticing
from game.ui.render.drawing.overlay import Overlay, Tag
from game.ui.render.drawing.rings import counts, rings
from game.ui.render.drawing.sprites import Sprite, SpriteBuilder
from game.ui.render.drawing.upscaling import difference, enlarge
from game.ui.render.ground.backdrop import Backdrop
from game.ui.render.options import Marks, RenderSettings
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.blitting import opaque


class Painter:
    def __init__(self, content: Content, pictures: SpriteCache) -> None:
        self.backdrop = Backdrop(content, pictures)
        self.drawn: list[Sprite] = []
        self.placed: list[Placed] = []  # those of `drawn` that are at the screen's resolution
        self.rings: dict[int, Blit] = {}
        self.tags: list[Tag] = []
        self._arrows: list[Blit] = []
        self._counts: list[Blit] = []
        self._ghosts: list[Blit] = []
        self._last_placed: list[Placed] = []
        self._unveiled: pg.Surface | None = None  # the canvas, without what goes over figures
        self._camera, self._overlay = Camera(), Overlay(content, pictures)
        self._builder = SpriteBuilder(pictures, self.backdrop.lighting)
        self._canvas = self._last = opaque((1, 1))

    def paint(
        self,
        camera: Camera,
        scene: ShownState,
        marks: Marks,
        settings: RenderSettings,
        idle: float,
        *,
        intents: bool,
        hurried: bool = False,
    ) -> None:
        pixels = (
            camera.pixels if settings.reduced_motion else camera.pixels.move(scene.shake.offset(scene.now))
        )
        self._camera = camera = copy(camera)
        camera.pixels = pixels
        if self._canvas.size != pixels.size:
            self._canvas, self._last = opaque(pixels.size), opaque(pixels.size)
        canvas = self._canvas
        survey = self.backdrop.prepare(scene, camera.floor, pixels, settings.brightness, hurried=hurried)
        self.drawn = self._builder.gather(scene, survey, settings, idle)
        sprites = [sprite for sprite in self.drawn if pixels.colliderect(sprite.rect)]
        contacts = (sprite.contact for sprite in sprites if sprite.contact)
        self.backdrop.paint(canvas, pixels, contacts, settings.brightness, idle)
        self.placed = [place(sprite, camera) for sprite in sprites if sprite.scale < 1]
        self.rings = rings(camera, scene, marks)
        self._counts = counts(camera, scene, self.rings)
        self._arrows, self.tags = self._overlay.arrange(
            camera,
            scene,
            self.rings.values(),
            self._counts,
            settings.text_scale,
            marks.cursor,
            intents=intents,
        )
        self._ghosts = [ghost(s, to, camera) for who, to in marks.landings for s in sprites if s.id == who]
        things = [sprite for sprite in sprites if sprite.scale == 1]
        placed = [(thing.image, (thing.rect.x - pixels.x, thing.rect.y - pixels.y)) for thing in things]
        flat = sum(thing.flat for thing in things)
        surfaces = self.backdrop.surfaces.frame(scene, pixels, settings, idle)
        canvas.fblits(surfaces.flat + placed[:flat])
        canvas.fblits(surfaces.halos, pg.BLEND_RGB_ADD)
        mark_noticing(canvas, pixels, camera.floor, scene.view.noticing)
        marked = shown_marks(scene, intents=intents)
        hatch_marks(canvas, pixels, camera.floor, marked, marks.area)
        mark_floor(canvas, pixels, camera.floor, marks, scene)
        upright = zip((sprite.depth for sprite in things[flat:]), placed[flat:], strict=True)
        canvas.fblits([blit for _, blit in sorted([*upright, *surfaces.standing], key=itemgetter(0))])
        outline_marks(canvas, pixels, camera.floor, marked, marks.area)
        atmosphere.draw_bloom(canvas, pixels, sprites)
        if settings.flicker and not settings.reduced_motion:
            atmosphere.draw_sparks(canvas, pixels, sprites, idle)
            atmosphere.draw_dust(canvas, pixels, scene.view.lights, survey, idle)
        mark_cursor(canvas, pixels, camera.floor, marks.cursor)
        canvas.fblits(surfaces.over)  # figures go over clouds, or smoke would hide those whom the party sees
        self._unveiled = canvas.copy() if scene.effects else None
        for effect in scene.effects:
            if scene.now >= effect.span.start and not (
                settings.reduced_motion and isinstance(effect, Burst | Flare | Puff)
            ):
                effect.draw(canvas, effect.at - pixels.topleft, effect.span.progress(scene.now))

    def show(self, screen: pg.Surface, closer: float, centre: tuple[int, int]) -> None:
        """Puts the frame on the screen. In a glide, it is `closer` times as large round `centre`."""
        alike = screen.get_bitsize() == self._canvas.get_bitsize()
        direct = alike and closer == 1
        frame = screen if direct else _spare(screen.size)
        enlarge(self._canvas, self._canvas.get_rect(), frame, self._camera.zoom)
        self._show_figures(frame)
        if not direct:
            part = pg.Rect(pg.Vector2(centre) * (1 - 1 / closer), pg.Vector2(screen.size) / closer)
            shown = frame.subsurface(part.clip(frame.get_rect()))
            if alike and screen.get_masks() == frame.get_masks():
                pg.transform.scale(shown, screen.size, screen)
            else:
                screen.blit(pg.transform.scale(shown, screen.size))

    def arrow_rects(self) -> list[pg.Rect]:
        return self._overlay.arrow_rects(self._camera)

    def remember(self) -> None:
        """Keeps the frame on show, to compare with the next."""
        self._canvas, self._last = self._last, self._canvas
        self._last_placed = self.placed

    def show_changes(self, screen: pg.Surface) -> pg.Rect:
        """Scales up only what differs from the last frame of a still scene. Returns that part."""
        camera = self._camera
        stirring = (sprite.rect for sprite in self.drawn if sprite.shines or sprite.actor)
        part = self.backdrop.changed_area.unionall(
            [rect.inflate(2 * atmosphere.REACH, 2 * atmosphere.REACH) for rect in stirring]
        )
        if moving := self.backdrop.surfaces.moving_area:
            part.union_ip(moving)
        part = part.clip(camera.pixels).move(-camera.pixels.x, -camera.pixels.y)
        parts = [difference(self._canvas, self._last, part)]
        for now, before in zip(self.placed, self._last_placed, strict=False):
            if now.image is not before.image:
                box = now.rect.union(before.rect)
                parts.append(pg.Rect([side // camera.zoom for side in box]).inflate(4, 4))
        first, *rest = [each for each in parts if each] or [pg.Rect()]
        changed = enlarge(
            self._canvas, first.unionall(rest).clip(self._canvas.get_rect()), screen, camera.zoom
        )
        screen.set_clip(changed)
        self._show_figures(screen)
        screen.set_clip(None)
        return changed

    def _show_figures(self, screen: pg.Surface) -> None:
        screen.fblits([(thing.image, thing.rect) for thing in self.placed if not thing.actor])
        screen.fblits([*self.rings.values(), *self._ghosts, *self._arrows, *self._counts])
        # Where a crowd leaves a tag no free place, it is the tag that loses a corner.
        screen.fblits([(tag.image, tag.rect) for tag in self.tags])
        figures = [figure for figure in self.placed if figure.actor]
        screen.fblits([(figure.image, figure.rect) for figure in figures])
        if self._unveiled:
            veil(screen, self._camera, figures, self._unveiled, self._canvas)


@lru_cache(maxsize=1)
def _spare(size: tuple[int, int]) -> pg.Surface:
    return opaque(size)
