"""Lays out what is said about figures: their badges and conditions, intents' arrows and marks' names."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame as pg

from game.content.catalogue import Content
from game.engine.view import Figure, Intent, Mark
from game.rules.grid import Pos, steps_between
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, CELL, DUST, WOUND, Colour, foot_of, square_of
from game.ui.render.drawing.arrows import Blit, arrow
from game.ui.render.drawing.figures import magnified, standing
from game.ui.render.drawing.intents import (
    THREATS,
    badge_tail,
    badge_words,
    destination_ring,
    harm_tag,
    intent_badge,
)
from game.ui.render.drawing.marked_cells import colour_of, mark_tag, places_for_tag, shown_marks
from game.ui.render.drawing.noticing import alertness_badge
from game.ui.render.drawing.sprites import RAISED, figure_scale
from game.ui.render.drawing.tag_layout import FIGURE, RING, TAG, TagLayout, places_by
from game.ui.render.ground.sprite_shading import mirrored
from game.ui.sprite_cache import SpriteCache

BLOWS = ("strike", "shoot", "ability", "push")  # the intents that land this round
LEAST_ZOOM = 3  # at which a badge can be read


class Tag(NamedTuple):
    image: pg.Surface
    rect: pg.Rect
    owner: int | None = None


class Overlay:
    """Everything is laid out for figures at rest, and only when one of them has changed."""

    def __init__(self, content: Content, pictures: SpriteCache) -> None:
        self._content, self._pictures = content, pictures
        self._layout = TagLayout()
        self._made_for: object = None
        self._origin = pg.Vector2()  # where the floor's corner then was on the screen
        self._arrows: list[Blit] = []
        self._tags: list[Tag] = []

    def arrange(
        self,
        camera: Camera,
        scene: ShownState,
        rings: Iterable[Blit],
        counts: Iterable[Blit],
        text_scale: float,
        cursor: Pos | None,
        *,
        intents: bool,
    ) -> tuple[list[Blit], list[Tag]]:
        """Returns the arrows, which go under figures, and the tags, in their places on the screen."""
        actors = {id: a for id, a in scene.actors.items() if a.pos.floor == camera.floor and not a.leaving}
        state = [(a.figure, a.pos, a.facing, a.lying, a.stamina > 0) for a in actors.values()]
        pointed = next((id for id, a in actors.items() if a.pos == cursor and a.figure.intent), None)
        occasion = state, scene.marks, scene.view.round, camera.zoom, text_scale, intents, pointed
        if occasion != self._made_for:
            self._made_for, self._origin = occasion, camera.point((0, 0))
            self._layout = layout = TagLayout()
            for images, cost in ((rings, RING), (counts, TAG)):
                for image, rect in images:
                    layout.add(image, rect, cost)
            self._lay_out(camera, scene, actors, text_scale, intents, pointed)
        shift, tags = camera.point((0, 0)) - self._origin, []
        for image, rect, owner in self._tags:
            actor = None if owner is None else actors[owner]
            stride = (round(actor.foot(scene.now)) - foot_of(actor.pos)) * camera.zoom if actor else (0, 0)
            tags.append(Tag(image, rect.move(shift + stride), owner))
        return [(image, rect.move(shift)) for image, rect in self._arrows], tags

    def arrow_rects(self, camera: Camera) -> list[pg.Rect]:
        """Returns boxes that follow the arrows, in their places on the screen."""
        shift = camera.point((0, 0)) - self._origin
        return [rect.move(shift) for rect in self._layout.arrows]

    def _lay_out(
        self,
        camera: Camera,
        scene: ShownState,
        actors: dict[int, Actor],
        text_scale: float,
        intents: bool,
        pointed: int | None,
    ) -> None:
        self._arrows, self._tags = [], []
        layout, zoom = self._layout, max(camera.zoom, LEAST_ZOOM)
        bodies = {id: self._body(actor, camera, scene) for id, actor in actors.items()}
        for body in bodies.values():
            layout.add(*body, FIGURE)

        def places(id: int, image: pg.Surface, *, overhead: bool = True) -> list[pg.Rect]:
            cell = camera.on_screen(square_of(actors[id].pos))
            return places_by(image, bodies[id][1], cell, overhead=overhead)

        def pin(id: int, image: pg.Surface, *, overhead: bool = True) -> pg.Rect:
            place = layout.put(image, places(id, image, overhead=overhead))
            self._tags.append(Tag(image, place, id))
            return place

        figures = [actor.figure for actor in actors.values() if actor.stamina > 0]
        deciding = [figure for figure in figures if intents and (figure.intent or figure.undisclosed)]
        badges, taken = {}, {figure.pos for figure in figures}
        for foe in deciding:
            colour, size = _badge_colour(foe, scene), max(zoom + (foe.pos.shifted(0, -1) not in taken), 4)
            # Between two neighbours, a badge any wider than its cell would leave them no room for theirs.
            hemmed = sum(foe.pos.shifted(dx, 0) in taken for dx in (-1, 1))
            widest = CELL * camera.zoom * (3, 1.45, 1.05)[hemmed]
            worded = (
                intent_badge(foe.intent, colour, each, words)
                for words in badge_words(foe.intent, self._content)
                for each in dict.fromkeys((size, max(size - 1, 4)))
            )
            fitting = (b for b in worded if b.width <= widest and layout.has_room(b, places(foe.id, b)))
            badges[foe.id] = pin(foe.id, next(fitting, None) or intent_badge(foe.intent, colour, zoom))
        # A short arrow has few ways to go, so it chooses first.
        for foe in sorted(deciding, key=lambda foe: _reach(foe, scene)):
            starts = bodies[foe.id][1], badges[foe.id]
            if foe.intent and foe.id == pointed:
                self._arrows += _whole_intent(layout, camera, scene, foe.intent, starts, bodies)
            elif not _mark_colour(foe, scene):  # marked cells already show who is under them
                goals = (bodies[id] for id in _victims(foe, scene) if id in bodies)
                drawn = (arrow(layout, starts, goal, BONE, camera.zoom) for goal in goals)
                self._arrows += filter(None, drawn)
        self._arrows += [badge_tail(_badge_colour(f, scene), badges[f.id], bodies[f.id][1]) for f in deciding]
        # In a fight where all are hunting, that goes without saying.
        telling = not scene.view.round or any(each.alertness not in ("", "hunting") for each in figures)
        for figure in figures:
            if intents and (harms := _harms(figure, deciding, scene.marks)):
                pin(figure.id, harm_tag(round(sum(harms)), zoom))
            if figure.alertness and telling and figure.id not in badges:
                pin(figure.id, alertness_badge(figure.alertness, zoom))
            for held in figure.conditions:
                if held.id != figure.alertness:
                    pin(figure.id, magnified(self._pictures.get(held.sprite), zoom * 3 / 8), overhead=False)
        for mark in shown_marks(scene, intents=intents):
            tag = mark_tag(mark, round(zoom * 3.6 * text_scale**0.5))
            if spots := places_for_tag(tag, mark, camera):
                self._tags.append(Tag(tag, layout.put(tag, spots)))

    def _body(self, actor: Actor, camera: Camera, scene: ShownState) -> Blit:
        art = self._pictures.figure(actor.sprite, actor.figure.hands, "dead" if actor.lying else "")
        foot = camera.point(foot_of(actor.pos) - (0, RAISED))
        scale = figure_scale(actor, scene, self._pictures)
        return standing(mirrored(art) if actor.facing < 0 else art, foot, camera.zoom, scale)


def _harms(figure: Figure, foes: list[Figure], marks: tuple[Mark, ...]) -> list[float]:
    """Returns the average harm of each blow that is aimed at one of the party, or at the cell they are on."""
    if figure.side not in ("hero", "ally"):
        return []
    marked = [mark for mark in marks if figure.pos in mark.cells and not mark.harmless]
    # For its first victim an intent knows better than its mark, since it counts armour and collisions.
    own = {(f.id, f.intent.ability): f.intent.harm for f in foes if f.intent and f.intent.victim == figure.id}
    return [own.get((mark.who or -1, mark.ability), mark.harm) for mark in marked] + [
        intent.harm
        for foe in foes
        if (intent := foe.intent)
        and intent.kind in BLOWS
        and figure.id in (intent.victim, *intent.others)
        and all((mark.who, mark.ability) != (foe.id, intent.ability) for mark in marked)
    ]


def _victims(foe: Figure, scene: ShownState) -> list[int]:
    """Returns those of the party whom a foe threatens this round."""
    if not foe.intent or foe.intent.kind not in THREATS:
        return []
    aimed_at = (scene.actors.get(id or -1) for id in (foe.intent.victim, *foe.intent.others))
    return [actor.figure.id for actor in aimed_at if actor and actor.figure.side != "foe"]


def _reach(foe: Figure, scene: ShownState) -> int:
    return min((steps_between(foe.pos, scene.actors[id].pos) for id in _victims(foe, scene)), default=0)


def _mark_colour(foe: Figure, scene: ShownState) -> Colour | None:
    """Returns the colour of the cells that a foe's intent has marked, if there are any."""
    own = foe.id, foe.intent and foe.intent.ability
    return next((colour_of(mark) for mark in scene.marks if (mark.who, mark.ability) == own), None)


def _badge_colour(foe: Figure, scene: ShownState) -> Colour:
    intent = foe.intent
    threat = intent and intent.kind in THREATS and (intent.victim is None or _victims(foe, scene))
    return _mark_colour(foe, scene) or (WOUND if threat or (intent and intent.cells) else DUST)


def _whole_intent(
    layout: TagLayout,
    camera: Camera,
    scene: ShownState,
    intent: Intent,
    starts: Sequence[pg.Rect],
    bodies: dict[int, Blit],
) -> Iterator[Blit]:
    """Yields a ring on the cell that a foe means to stand on, and an arrow to each victim, or else to it."""
    victim = scene.actors.get(intent.victim or -1)
    colour = BONE if intent.kind in THREATS and not (victim and victim.figure.side == "foe") else DUST
    goals = [bodies[id] for id in (intent.victim, *intent.others) if id and id in bodies]
    if intent.victim and (thing := scene.things.get(intent.victim)) and not goals:
        square = camera.on_screen(square_of(thing.pos).inflate(-6, -6))
        goals = [(pg.Surface(square.size), square)]
    if intent.at in intent.path:
        image = destination_ring(colour, camera.zoom)
        ring = image, image.get_rect(center=camera.point(foot_of(intent.at) - (0, 2)))
        goals = [ring] if intent.kind == "advance" or not goals else goals
        yield ring
    for goal in goals:
        if drawn := arrow(layout, starts, goal, colour, camera.zoom):
            yield drawn
