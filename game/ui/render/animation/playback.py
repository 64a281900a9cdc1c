"""The queue of beats, and the clock that plays them into the scene."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.view import View
from game.ui.render.animation.context import AnimationContext
from game.ui.render.animation.event_animations import animate
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.animation.timeline import Beat, beats
from game.ui.sprite_cache import SpriteCache

HURRY = 0.6  # how much faster it plays for each action that is waiting behind the next


class AnimationPlayer:
    def __init__(self, content: Content, pictures: SpriteCache, view: View) -> None:
        self.scene = ShownState(view, pictures, content.surfaces)
        self._content, self._pictures = content, pictures
        self._beats: deque[Beat] = deque()
        self._next_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def backlog(self) -> float:
        return max(self._next_at - self.scene.now, 0) + sum(beat.seconds for beat in self._beats)

    @property
    def pace(self) -> float:
        return 1 + HURRY * max(sum(beat.last for beat in self._beats) - 2, 0)

    def add(self, events: Sequence[Event], view: View) -> None:
        if not self._beats:
            self._next_at = self.scene.now
        # The engine goes on changing its chart, so keep the things as they are now.
        chart = replace(view.chart, things=dict(view.chart.things), surfaces=dict(view.chart.surfaces))
        self._beats += beats(events, replace(view, chart=chart))

    def advance(self, seconds: float) -> list[Event]:
        now, told = self.scene.now + seconds, list[Event]()
        while self._beats and self._next_at <= now:
            told += self._begin(self._beats.popleft())
        self.scene.advance(now)
        return told

    def finish(self) -> list[Event]:
        told = self.advance(self.backlog + 1)
        self.scene.finish_all()
        return told

    def _begin(self, beat: Beat) -> tuple[Event, ...]:
        ctx = AnimationContext(self.scene, self._content, self._pictures, beat.after, self._next_at)
        self.scene.end_slides(ctx.time)
        if beat.reveals:
            rest = takewhile(lambda later: not later.last, self._beats)
            self.scene.reveal(beat.after, [event for each in (beat, *rest) for event in each.shown])
        for event in beat.shown:
            animate(ctx, event)
        if beat.last:
            self.scene.settle(beat.after, ctx.time)
        self._next_at += beat.seconds
        return beat.told
