"""What an event's animation is given: the shown state, the content, and the time."""

from dataclasses import dataclass

import pygame as pg

from game.content.catalogue import Content
from game.engine.view import View
from game.rules.grid import Pos
from game.ui.render.animation.actors import Actor, Span
from game.ui.render.animation.particles import FloatingText, VisualEffect
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import Colour, foot_of
from game.ui.sprite_cache import SpriteCache

CHEST = pg.Vector2(0, -9)
OVERHEAD = pg.Vector2(0, -24)
NEXT_LINE = pg.Vector2(0, 9)


@dataclass(frozen=True, slots=True)
class AnimationContext:
    scene: ShownState
    content: Content
    pictures: SpriteCache
    after: View  # what the action ends in
    time: float

    def actor(self, who: int | None, at: Pos | None = None) -> Actor | None:
        """Returns an id's actor. One not yet shown is brought on if in sight when the action ends."""
        figure = next((figure for figure in self.after.figures if figure.id == who), None)
        if who in self.scene.actors or figure is None:
            return self.scene.actors.get(who) if who is not None else None
        return self.scene.enter(figure, at or figure.pos, self.time)

    def say(self, actor: Actor, text: str, colour: Colour, wait: float = 0, large: bool = False) -> None:
        span, at = self.span(0.95, wait), foot_of(actor.pos) + OVERHEAD
        while any(
            isinstance(e, FloatingText) and e.at == at and span.start - e.span.start < 0.7
            for e in self.scene.effects
        ):
            at = at + NEXT_LINE
        self.add(FloatingText(span, at, text, colour, large))

    def span(self, seconds: float, wait: float = 0) -> Span:
        return self.scene.span(self.time + wait, seconds)

    def add(self, *effects: VisualEffect) -> None:
        self.scene.effects += effects
