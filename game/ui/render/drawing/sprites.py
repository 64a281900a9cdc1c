"""Things and figures, as sprites that are ready to be drawn in order."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

import pygame as pg

from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.engine.spatial.known_map import KnownObject
from game.ui.render.animation.actors import Actor, Pose
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import CELL, FOOT, foot_of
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


class Sprite(NamedTuple):
    id: int
    unlit: pg.Surface
    image: pg.Surface
    rect: pg.Rect
    depth: float
    shines: bool  # its glowing colours bloom
    contact: Contact | None = None
    actor: Actor | None = None
    flat: bool = False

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
        sprites += [
            self._figure(actor, scene.now, area, settings, idle)
            for actor in scene.actors.values()
            if actor.pos.floor == area.floor and area.cells.collidepoint(actor.pos[1:])
        ]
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
            rect = sprite.get_rect(midbottom=(x, y))
            contact = (x, y - 1, outline_of(sprite).width - 2) if stands else None
            image = shaded(sprite, tint, sight == SightLevel.REMEMBERED)
            yield Sprite(thing.id, sprite, image, rect, depth, seen, contact, flat=thing.kind in FLAT)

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
        self, actor: Actor, now: float, area: VisibleArea, settings: RenderSettings, idle: float
    ) -> Sprite:
        stance = actor.stance(now, idle, settings.reduced_motion)
        key = actor.sprite, actor.figure.hands, actor.facing, actor.pos, stance.pose, stance.swing
        if key not in self._costumes:
            self._costumes[key] = self._costume(actor, stance, area, settings)
        sprite, image, shines, girth = self._costumes[key]
        if stance.flash:
            image = whitened(sprite)
        whole = stance.size == stance.opacity == 1
        if not whole:
            image = pg.transform.scale_by(image, stance.size)
            image.set_alpha(round(255 * stance.opacity))
        x, y = round(stance.foot.x), round(stance.foot.y)
        rect = image.get_rect(midbottom=(x, y - round(stance.lift)))
        depth = y - (CELL // 2 if actor.lying else 0) + stance.swing / 2
        contact = (x, y, girth) if whole else None
        return Sprite(actor.figure.id, sprite, image, rect, depth, whole and shines, contact, actor)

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
