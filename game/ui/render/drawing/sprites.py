"""Things and figures, as sprites that are ready to be drawn in order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import pygame as pg

from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.engine.spatial.known_map import KnownObject
from game.ui.render.animation.actors import Actor, Pose
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import CELL, FIGURE_SCALE, FOOT, foot_of
from game.ui.render.ground.backdrop import Contact
from game.ui.render.ground.lighting import LightRenderer
from game.ui.render.ground.sprite_shading import (
    ajar,
    mirrored,
    outline_of,
    shaded,
    tint_for,
    toppled,
    whitened,
)
from game.ui.render.ground.visibility import SightLevel, VisibleArea
from game.ui.render.options import RenderSettings
from game.ui.sprite_cache import SpriteCache

FRAME_SECONDS = 2 / 15
ROLL_PIXELS = 7  # travelled for each picture of a rolling thing
FLAT = ("trap", "stairs", "corpse")
TABLE_HEIGHT, HANGING_HEIGHT = 5, 9
SMALL = ("corpse", "item")  # these are drawn at the scale of figures
RAISED = 1  # a figure stands this far above its foot, in the middle of its ring
ROOM = pg.Vector2(10, CELL + 1)  # that a figure may always fill, to each side and upwards
LEAST_HEIGHT = 20  # to which a large figure is shrunk
SEE_THROUGH = 120  # the opacity of a thing that has a figure behind it


class Sprite(NamedTuple):
    id: int
    unlit: pg.Surface  # the size of `rect`
    image: pg.Surface
    rect: pg.Rect
    depth: float
    shines: bool  # its glowing colours bloom
    contact: Contact | None = None
    actor: Actor | None = None
    flat: bool = False
    scale: float = 1  # of `image`. If less than 1, it is drawn at the screen's resolution
    opacity: float = 1

    @property
    def outline(self) -> pg.Rect:
        return outline_of(self.unlit).move(self.rect.topleft).clip(self.rect)

    def covers(self, x: int, y: int) -> bool:
        return self.rect.collidepoint(x, y) and self.image.get_at((x - self.rect.x, y - self.rect.y)).a > 0


class Costume(NamedTuple):
    """A figure in one pose, on one cell."""

    sprite: pg.Surface
    image: pg.Surface
    shines: bool
    girth: int


class SpriteBuilder:
    def __init__(self, pictures: SpriteCache, lighting: LightRenderer) -> None:
        self._pictures, self._lighting = pictures, lighting
        self._built_for: object = None
        self._props: list[tuple[Sprite, ...]] = []
        self._costumes: dict[object, Costume] = {}

    def gather(
        self, scene: ShownState, area: VisibleArea, settings: RenderSettings, idle: float
    ) -> list[Sprite]:
        """Returns every sprite in sight, from back to front. `idle` is the clock for flames and breathing."""
        if self._built_for != (occasion := (area, scene.revision, settings.brightness)):
            near = (thing for thing in scene.things.values() if thing.sprite and area.sight_at(thing.pos))
            near = (thing for thing in near if thing.id not in scene.slides)
            self._props = [tuple(self._frames(thing, scene, area, settings)) for thing in near]
            self._built_for, self._costumes = occasion, {}
        frame = int(idle / FRAME_SECONDS + 0.01)
        sprites = [frames[(frame + frames[0].id) % len(frames)] for frames in self._props]
        if scene.swings:
            sprites = [self._swung(p, scene, area, settings) if p.id in scene.swings else p for p in sprites]
        sprites += [
            self._sliding(thing, scene, area, settings)
            for number, slide in scene.slides.items()
            if (thing := scene.things.get(number)) and thing.sprite and area.sight_at(slide.cell(scene.now))
        ]
        figures = [
            self._figure(actor, scene, area, settings, idle)
            for actor in scene.actors.values()
            if actor.pos.floor == area.floor and area.cells.collidepoint(actor.pos[1:])
        ]
        sprites = [*_seen_through(sprites, figures), *figures]
        return sorted(sorted(sprites, key=attrgetter("depth")), key=attrgetter("flat"), reverse=True)

    def _frames(
        self, thing: KnownObject, scene: ShownState, area: VisibleArea, settings: RenderSettings
    ) -> Iterator[Sprite]:
        sight, under = area.sight_at(thing.pos), area.ground_at(thing.pos)
        seen = sight > SightLevel.DARKENED
        tint = tint_for(
            self._lighting.ambient, self._lighting.tint_at(thing.pos), sight, False, settings.brightness
        )
        x, y = map(int, foot_of(thing.pos))
        depth = y - (CELL // 2 if thing.kind == "door" else 1)
        y -= self._lift(thing, area)
        stands = under == Ground.FLOOR and (thing.solid or thing.kind == "item") and thing.kind != "door"
        for sprite in self._sprites(thing, scene, area)[: None if seen else 1]:
            image = shaded(sprite, tint, sight == SightLevel.REMEMBERED)
            scale = FIGURE_SCALE if thing.kind in SMALL else 1
            unlit = _shrunk(sprite, scale)
            contact = (x, y - 1, outline_of(unlit).width - 2) if stands else None
            rect = unlit.get_rect(midbottom=(x, y))
            yield Sprite(thing.id, unlit, image, rect, depth, seen, contact, None, thing.kind in FLAT, scale)

    def _swung(self, still: Sprite, scene: ShownState, area: VisibleArea, settings: RenderSettings) -> Sprite:
        door, progress = scene.things[still.id], scene.swings[still.id].progress(scene.now)
        shut, wide = (next(self._frames(replace(door, open=o), scene, area, settings)) for o in (False, True))
        return still._replace(image=ajar(shut.image, wide.image, progress if door.open else 1 - progress))

    def _sliding(
        self, thing: KnownObject, scene: ShownState, area: VisibleArea, settings: RenderSettings
    ) -> Sprite:
        """Returns a feature part of the way along its slide, turning if it has pictures for that."""
        slide = scene.slides[thing.id]
        foot, cell, progress = slide.foot(scene.now), slide.cell(scene.now), slide.span.progress(scene.now)
        turns = self._pictures.frames(thing.sprite, "roll")
        turned = turns[int((foot.x + foot.y) / ROLL_PIXELS) % len(turns)]
        sprite = next(self._frames(replace(thing, pos=cell, sprite=turned), scene, area, settings))
        x, y = map(int, foot)
        image, contact = sprite.image, sprite.contact and (x, y - 1, sprite.contact[2])
        if slide.sinks:
            image, contact = pg.transform.scale_by(image, 1 - progress * 0.8), None
            image.set_alpha(round(255 * (1 - progress**2)))
        return sprite._replace(
            image=image, rect=image.get_rect(midbottom=(x, y)), depth=y - 1, contact=contact
        )

    def _lift(self, thing: KnownObject, area: VisibleArea) -> int:
        """Returns how far to raise a thing: items lie on tables, and small things hang on walls."""
        under = area.ground_at(thing.pos)
        on_face = under == Ground.WALL and area.ground_at(thing.pos.shifted(0, 1)) not in SOLID
        if on_face and self._pictures.get(thing.sprite).height <= CELL:
            return HANGING_HEIGHT
        if on_face or thing.kind == "door":
            return FOOT - CELL
        return TABLE_HEIGHT if thing.kind == "item" and under == Ground.OBSTACLE else 0

    def _sprites(self, thing: KnownObject, scene: ShownState, area: VisibleArea) -> list[pg.Surface]:
        pictures, key = self._pictures, thing.sprite
        if thing.kind == "corpse":
            fallen = scene.remains.get(thing.pos)
            if fallen and fallen.figure.sprite == key:
                return [self._posed(fallen, "dead")]
            return [self._lying(pictures.variant(key, thing.id))]
        if thing.kind == "door":
            across = all(area.ground_at(thing.pos.shifted(dx, 0)) in SOLID for dx in (-1, 1))
            if not across and f"{key}_side" in pictures:
                key += "_side"
        if thing.open:
            key = pictures.posed(key, "open")
        return [pictures.get(frame) for frame in pictures.frames(key)]

    def _figure(
        self, actor: Actor, scene: ShownState, area: VisibleArea, settings: RenderSettings, idle: float
    ) -> Sprite:
        stance = actor.stance(scene.now, idle, settings.reduced_motion)
        key = actor.sprite, actor.figure.hands, actor.facing, actor.pos, stance.pose, stance.swing
        if key not in self._costumes:
            self._costumes[key] = self._costume(actor, stance, area, settings)
        sprite, image, shines, girth = self._costumes[key]
        if stance.flash:
            image = whitened(sprite)
        whole = stance.size == stance.opacity == 1
        scale = figure_scale(actor, scene, self._pictures)
        x, y, unlit = round(stance.foot.x), round(stance.foot.y), _shrunk(sprite, scale)
        rect = unlit.get_rect(midbottom=(x, y - RAISED - round(stance.lift)))
        # Of two in a row, the larger goes behind.
        depth = y - (CELL // 2 if actor.lying else 0) + stance.swing / 2 - sprite.height / 1000
        contact = (x, y - RAISED, round(girth * scale)) if whole else None
        figure = Sprite(actor.figure.id, unlit, image, rect, depth, whole and shines, contact, actor)
        return figure._replace(scale=scale * stance.size, opacity=stance.opacity)

    def _costume(self, actor: Actor, stance: Pose, area: VisibleArea, settings: RenderSettings) -> Costume:
        sprite, sight = self._posed(actor, stance.pose, stance.swing), area.sight_at(actor.pos)
        tint = tint_for(
            self._lighting.ambient, self._lighting.tint_at(actor.pos), sight, True, settings.brightness
        )
        girth = min(outline_of(self._pictures.get(actor.sprite)).width * 2 // 3, 2 * CELL)
        return Costume(sprite, shaded(sprite, tint), sight != SightLevel.DARKENED, girth)

    def _posed(self, actor: Actor, pose: str, swing: bool = False) -> pg.Surface:
        hands = actor.figure.hands
        if pose == "dead":
            sprite = self._lying(actor.sprite)
        else:
            sprite = self._pictures.figure(actor.sprite, hands, pose, swing)
        return mirrored(sprite) if actor.facing < 0 else sprite

    def _lying(self, key: str) -> pg.Surface:
        """Returns a creature lying down. One that has no such sprite is tipped over."""
        return (
            self._pictures.get(key, "dead")
            if f"{key}@dead" in self._pictures
            else toppled(self._pictures.get(key))
        )


def figure_scale(actor: Actor, scene: ShownState, pictures: SpriteCache) -> float:
    """Returns a figure's scale. A large one draws itself in as others come near, so as not to hide them."""
    width, height = outline_of(pictures.get(actor.sprite)).size
    reach, scale = max(width, 1) * 0.4, FIGURE_SCALE  # a wing tip or a spear may pass behind a neighbour
    if reach * scale <= ROOM.x and height * scale <= LEAST_HEIGHT:
        return scale
    foot = actor.foot(scene.now)
    for other in scene.actors.values():
        if other is not actor and other.pos.floor == actor.pos.floor:
            across, down = other.foot(scene.now) - foot
            beside, under = (abs(across) - CELL + ROOM.x) / reach, (ROOM.y - CELL - down) / height
            scale = min(scale, max(beside, under, FIGURE_SCALE * down / CELL, LEAST_HEIGHT / height))
    return round(scale * 50) / 50


def _seen_through(things: list[Sprite], figures: list[Sprite]) -> Iterator[Sprite]:
    """Yields the things, with each that stands in front of a figure made faint."""
    chests = [pg.Rect(figure.rect.centerx, figure.rect.bottom - CELL // 2, 1, 1) for figure in figures]
    for thing in things:
        behind = thing.rect.collidelistall(chests) if thing.scale == 1 and not thing.flat else ()
        if any(figures[n].depth < thing.depth and thing.covers(*chests[n].topleft) for n in behind):
            yield thing._replace(image=_faint(thing.image))
        else:
            yield thing


@lru_cache(maxsize=64)
def _faint(image: pg.Surface) -> pg.Surface:
    faint = image.copy()
    faint.set_alpha(SEE_THROUGH)
    return faint


@lru_cache(maxsize=1024)
def _shrunk(sprite: pg.Surface, scale: float) -> pg.Surface:
    return sprite if scale == 1 else pg.transform.scale_by(sprite, scale)
