"""Lays out what is said about figures: their badges and conditions, intents' arrows and marks' names."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame as pg

from game.engine.view import Intent
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, DUST, foot_of, square_of
from game.ui.render.drawing.arrows import Blit, arrow
from game.ui.render.drawing.figures import magnified, standing
from game.ui.render.drawing.intents import THREATS, destination_ring, intent_badge
from game.ui.render.drawing.marked_cells import mark_tag, places_for_tag
from game.ui.render.drawing.noticing import alertness_badge
from game.ui.render.drawing.sprites import RAISED, figure_scale
from game.ui.render.drawing.tag_layout import FIGURE, RING, TagLayout, places_by
from game.ui.render.ground.sprite_shading import mirrored
from game.ui.sprite_cache import SpriteCache

LEAST_ZOOM = 3  # at which a badge can be read


class Tag(NamedTuple):
    image: pg.Surface
    rect: pg.Rect
    owner: int | None = None


class Overlay:
    """Everything is laid out for figures at rest, and only when one of them has changed."""

    def __init__(self, pictures: SpriteCache) -> None:
        self._pictures = pictures
        self._made_for: object = None
        self._origin = pg.Vector2()  # where the floor's corner then was on the screen
        self._arrows: list[Blit] = []
        self._tags: list[Tag] = []

    def arrange(
        self, camera: Camera, scene: ShownState, rings: dict[int, Blit], text_scale: float, *, intents: bool
    ) -> tuple[list[Blit], list[Tag]]:
        """Returns the arrows, which go under figures, and the tags, in their places on the screen."""
        actors = {id: a for id, a in scene.actors.items() if a.pos.floor == camera.floor and not a.leaving}
        state = [(a.figure, a.pos, a.facing, a.lying, a.stamina > 0) for a in actors.values()]
        occasion = state, scene.marks, scene.view.round, camera.zoom, text_scale, intents
        if occasion != self._made_for:
            self._made_for, self._origin = occasion, camera.point((0, 0))
            self._lay_out(camera, scene, actors, rings, text_scale, intents)
        shift, tags = camera.point((0, 0)) - self._origin, []
        for image, rect, owner in self._tags:
            actor = None if owner is None else actors[owner]
            stride = (round(actor.foot(scene.now)) - foot_of(actor.pos)) * camera.zoom if actor else (0, 0)
            tags.append(Tag(image, rect.move(shift + stride), owner))
        return [(image, rect.move(shift)) for image, rect in self._arrows], tags

    def _lay_out(
        self,
        camera: Camera,
        scene: ShownState,
        actors: dict[int, Actor],
        rings: dict[int, Blit],
        text_scale: float,
        intents: bool,
    ) -> None:
        layout, self._arrows, self._tags = TagLayout(), [], []
        bodies = {id: self._body(actor, camera, scene) for id, actor in actors.items()}
        for id, body in bodies.items():
            layout.add(*body, FIGURE)
            if id in rings:
                layout.add(*rings[id], RING)
        zoom, badges = max(camera.zoom, LEAST_ZOOM), {}
        # In a fight where all are hunting, that goes without saying.
        telling = not scene.view.round or any(
            a.figure.alertness not in ("", "hunting") for a in actors.values()
        )
        for id, actor in actors.items():
            figure, cell = actor.figure, camera.on_screen(square_of(actor.pos))
            if actor.stamina <= 0:
                continue
            badge = None
            if intents and (figure.intent or figure.undisclosed):
                badge = intent_badge(figure.intent, zoom)
            elif figure.alertness and telling:
                badge = alertness_badge(figure.alertness, zoom)
            if badge:
                badges[id] = layout.put(badge, places_by(badge, bodies[id][1], cell, overhead=True))
                self._tags.append(Tag(badge, badges[id], id))
            for held in figure.conditions:
                if held.id != figure.alertness:
                    icon = magnified(self._pictures.get(held.sprite), zoom * 3 / 8)
                    place = layout.put(icon, places_by(icon, bodies[id][1], cell, overhead=False))
                    self._tags.append(Tag(icon, place, id))
        for id, start in badges.items():
            if intents and (intent := actors[id].figure.intent):
                self._arrows += _pointers(layout, camera, scene, intent, start, bodies)
        for mark in scene.marks:
            tag = mark_tag(mark, round(zoom * 3.6 * text_scale**0.5))
            if places := places_for_tag(tag, mark, camera):
                self._tags.append(Tag(tag, layout.put(tag, places)))

    def _body(self, actor: Actor, camera: Camera, scene: ShownState) -> Blit:
        art = self._pictures.figure(actor.sprite, actor.figure.hands, "dead" if actor.lying else "")
        foot = camera.point(foot_of(actor.pos) - (0, RAISED))
        scale = figure_scale(actor, scene, self._pictures)
        return standing(mirrored(art) if actor.facing < 0 else art, foot, camera.zoom, scale)


def _pointers(
    layout: TagLayout,
    camera: Camera,
    scene: ShownState,
    intent: Intent,
    badge: pg.Rect,
    bodies: dict[int, Blit],
) -> Iterator[Blit]:
    """Yields a ring on the cell that a foe means to stand on, and an arrow to each victim, or else to it."""
    colour = BONE if intent.kind in THREATS else DUST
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
        if drawn := arrow(layout, badge, goal, colour, camera.zoom):
            yield drawn
