"""What an event's animation is given: the shown state, the content, and the time."""

from dataclasses import dataclass

import pygame as pg

from game.content.catalogue import Content
from game.engine.view import View
from game.rules.grid import Pos
from game.ui.render.animation.actors import Actor, Shake, Span
from game.ui.render.animation.particles import FloatingText, VisualEffect
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import Colour, foot_of
from game.ui.sprite_cache import SpriteCache

CHEST = pg.Vector2(0, -7)
OVERHEAD = pg.Vector2(0, -17)
WORD_SECONDS = 0.85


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

    def say(self, actor: Actor, text: str, colour: Colour, wait: float = 0) -> None:
        self.add(
            FloatingText(
                self.span(WORD_SECONDS, wait), foot_of(actor.pos) + OVERHEAD, actor.pos, text, colour
            )
        )

    def count(self, actor: Actor, change: int, colour: Colour) -> None:
        """Shows a change of STAMINA. It takes the place of the figure's last, and adds up with a like one."""
        for shown in list(self.scene.effects):
            if isinstance(shown, FloatingText) and shown.change and shown.cell == actor.pos:
                self.scene.effects.remove(shown)
                if shown.change * change > 0 and shown.span.end > self.time:
                    change += shown.change
        text, at = f"{change:+}".replace("-", "−"), foot_of(actor.pos) + OVERHEAD
        self.add(FloatingText(self.span(WORD_SECONDS), at, actor.pos, text, colour, change))

    def shake(self, size: float, seconds: float, wait: float = 0) -> None:
        self.scene.shake = Shake(self.span(seconds, wait).start, seconds, size)

    def span(self, seconds: float, wait: float = 0) -> Span:
        return self.scene.span(self.time + wait, seconds)

    def add(self, *effects: VisualEffect) -> None:
        self.scene.effects += effects
