"""What is drawn over figures at the screen's own resolution: stamina, conditions and rising words."""

from functools import lru_cache
from itertools import product

import pygame as pg

from game.engine.view import Status
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.particles import FloatingText
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BLOOD, INK, Colour, scaled, square_of
from game.ui.render.drawing.marked_cells import label_marks
from game.ui.render.drawing.noticing import badge_alertness
from game.ui.render.ground.sprite_shading import outline_of
from game.ui.render.options import RenderSettings
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.text_layout import font

FRIENDLY: Colour = (112, 176, 84)
SPENT: Colour = (50, 46, 64)
MOST_PIPS = 12  # more stamina than this is one unbroken bar


def draw_labels(
    screen: pg.Surface,
    camera: Camera,
    scene: ShownState,
    pictures: SpriteCache,
    settings: RenderSettings,
    target: int | None,
) -> None:
    zoom = camera.zoom
    if scene.marks:
        figures = [
            camera.on_screen(square_of(actor.pos).inflate(0, 10).move(0, -5))
            for actor in scene.actors.values()
        ]
        label_marks(screen, camera, scene.marks, figures, settings.text_scale)
    for actor in scene.actors.values():
        barred = _shows_stamina(actor, scene) or (actor.figure.id == target and actor.figure.side == "foe")
        conditions = _conditions_shown(actor, scene)
        if (barred or conditions) and actor.pos.floor == camera.floor and not actor.leaving and actor.stamina:
            body = pictures.get(actor.sprite, "dead" if actor.lying else "")
            head = round(actor.foot(scene.now)) - (0, body.height - outline_of(body).top + 1)
            x, y = camera.on_screen(pg.Rect(head, (0, 0))).topleft
            if barred:
                colour = FRIENDLY if actor.figure.side in ("hero", "ally") else BLOOD
                pips = _pips(actor.stamina, actor.figure.stamina.initial, colour, zoom)
                screen.blit(pips, pips.get_rect(midbottom=(x, y)))
                y -= pips.height
            icons = [_icon(pictures.get(status.sprite), zoom) for status in conditions]
            x -= sum(icon.width for icon in icons) // 2
            for icon in icons:
                screen.blit(icon, (x, y - icon.height))
                x += icon.width
    badge_alertness(screen, camera, scene)
    for words in scene.effects:
        if isinstance(words, FloatingText) and scene.now >= words.span.start:
            _draw_words(screen, camera, words, words.span.progress(scene.now), settings)


def _shows_stamina(actor: Actor, scene: ShownState) -> bool:
    """Returns whether an actor gets a STAMINA bar: only if hurt, and a hero only in a fight."""
    hurt = actor.stamina < actor.figure.stamina.initial
    return hurt and (actor.figure.side != "hero" or scene.view.round > 0)


def _conditions_shown(actor: Actor, scene: ShownState) -> tuple[Status, ...]:
    """Returns the conditions to draw. A hero's are left to their card if they would hide a face."""
    if actor.figure.conditions and actor.figure.side == "hero":
        behind = actor.pos.shifted(0, -1)
        if any(other.pos == behind and not other.lying for other in scene.actors.values()):
            return ()
    return tuple(
        held for held in actor.figure.conditions if held.id != actor.figure.alertness
    )  # see its badge


def _draw_words(
    screen: pg.Surface, camera: Camera, words: FloatingText, progress: float, settings: RenderSettings
) -> None:
    size = round(camera.zoom * (10 if words.large else 6) * settings.text_scale**0.5)
    image = _lettering(words.text, words.colour, size)
    rise = 5 if settings.reduced_motion else 13 * (1 - (1 - progress) ** 3)
    x, y = camera.on_screen(pg.Rect(words.at, (0, 0))).topleft
    image.set_alpha(min(255, int(255 * 4 * (1 - progress))))
    screen.blit(image, image.get_rect(center=(x, y - rise * camera.zoom)))


@lru_cache(maxsize=128)
def _pips(now: int, most: int, colour: Colour, zoom: int) -> pg.Surface:
    gap, most = max(zoom // 3, 1), max(most, now)
    count = most if most <= MOST_PIPS else 1
    each, height = 14 * zoom // count, zoom * 3 // 2 + 1
    bar = pg.Surface((each * count + gap, height + 2 * gap))
    bar.fill(INK)
    for pip in range(count):
        left, full = gap + pip * each, min(max(now * count / most - pip, 0), 1)
        bar.fill(SPENT, (left, gap, each - gap, height))
        if full:
            width = max(round((each - gap) * full), 1)
            bar.fill(scaled(colour, 0.9), (left, gap, width, height))
            bar.fill(scaled(colour, 1.3), (left, gap, width, height // 3 + 1))
    return bar


@lru_cache(maxsize=64)
def _icon(sprite: pg.Surface, zoom: int) -> pg.Surface:
    return pg.transform.scale_by(sprite, max((2 * zoom + 1) // 3, 1))


@lru_cache(maxsize=64)
def _lettering(text: str, colour: Colour, size: int) -> pg.Surface:
    face, width = font(size, "Black"), max(size // 12, 1)
    letters, edge = face.render(text, True, colour), face.render(text, True, INK)
    image = pg.Surface(letters.get_rect().inflate(2 * width, 2 * width).size, pg.SRCALPHA)
    image.fblits([(edge, place) for place in product((0, width, 2 * width), repeat=2)])
    image.blit(letters, (width, width))
    return image
