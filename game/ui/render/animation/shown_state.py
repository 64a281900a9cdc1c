"""The game as far as it has been shown, which lags behind the engine while events play."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.content.definitions.surfaces import Surface
from game.content.floors import UNCHANGED, CellChange
from game.engine.events import Event
from game.engine.spatial.known_map import KnownObject
from game.engine.view import Figure, View
from game.rules.grid import Pos
from game.ui.render.animation.actors import Actor, Shake, Span
from game.ui.render.animation.particles import VisualEffect
from game.ui.render.animation.shown_surfaces import ShownSurfaces
from game.ui.render.animation.slides import Slide
from game.ui.sprite_cache import SpriteCache

FADE_SECONDS = 0.18
LEFT_BY_EVENTS = ("corpse", "item")  # these wait for the death or the drop that leaves them


class ShownState:
    def __init__(self, view: View, pictures: SpriteCache, surfaces: Mapping[str, Surface]) -> None:
        self.now = 0.0
        self.view = view
        self.things: dict[int, KnownObject] = {}
        self.actors: dict[int, Actor] = {}
        self.effects: list[VisualEffect] = []
        self.shake = Shake(0, 0, 0)
        self.spotlight: int | None = None  # who is being fought or cast at, and must be on the screen
        self.remains: dict[Pos, Actor] = {}  # so that a corpse lies as its owner fell
        self.swings: dict[int, Span] = {}  # of doors, as they open or close
        self.slides: dict[int, Slide] = {}  # of features, as they are pushed
        self.ground: dict[Pos, CellChange] = {}  # replaced whenever it changes, and never altered
        self.marks = view.marks  # of abilities that have been wound up, and have yet to land
        self.surfaces = ShownSurfaces(surfaces)
        self.revision = 0  # rises when sight, or anything that casts a shadow, changes
        self._pictures = pictures
        self._quiet_at = 0.0
        self.settle(view, 0)
        self.finish_all()

    @property
    def animating(self) -> bool:
        return self.now < self._quiet_at

    def span(self, start: float, seconds: float) -> Span:
        """Returns a stretch of time, and notes that something will be moving until it ends."""
        self._quiet_at = max(self._quiet_at, start + seconds)
        return Span(start, seconds)

    def advance(self, now: float) -> None:
        self.now = now
        self.effects = [effect for effect in self.effects if effect.span.end > now]
        self.swings = {door: span for door, span in self.swings.items() if span.end > now}
        self.surfaces.advance(now)
        self.end_slides(now)
        for number, actor in list(self.actors.items()):
            if actor.leaving and all(gesture.span.end <= now for gesture in actor.gestures):
                del self.actors[number]

    def end_slides(self, now: float) -> None:
        """Leaves each feature whose slide is over where it has come to rest."""
        for number, slide in list(self.slides.items()):
            if slide.span.end <= now:
                del self.slides[number]
                if (thing := self.things.pop(number, None)) and not slide.sinks:
                    self.things[number] = replace(thing, pos=slide.path[-1])
                self.revision += 1

    def finish_all(self) -> None:
        """Finishes everything that is moving at once."""
        self.advance(max(self.now, self._quiet_at))

    def reveal(self, view: View, to_come: Sequence[Event]) -> None:
        """Shows what can be seen in `view`, except what the events `to_come` have yet to bring about."""
        awaited = {cell for event in to_come if event.kind == "surface" for cell in event.cells}
        for pos in self.surfaces.differences(view.chart.surfaces) - awaited - self.view.visible:
            self.surfaces.put(pos, view.chart.surfaces.get(pos, ()))
        unchanged = {cell for event in to_come if event.kind == "ground" for cell in event.cells}
        self.show_ground(view, (view.chart.changes.keys() | self.ground.keys()) - unchanged)
        moving = {event.who for event in to_come if event.kind in ("pushed", "plunged")}
        unmoved = {number: thing for number, thing in self.things.items() if number in moving}
        waiting = {number: thing for number, thing in self.things.items() if thing.kind in LEFT_BY_EVENTS}
        self.things = waiting | {
            number: thing
            for number, thing in view.chart.things.items()
            if thing.kind not in LEFT_BY_EVENTS or thing.pos not in self.view.visible
        }
        self.things |= unmoved
        self.view = replace(view, round=self.view.round or view.round)
        self.revision += 1

    def show_ground(self, view: View, cells: Iterable[Pos]) -> None:
        """Shows the ground of some cells as it is in `view`."""
        self.ground = self.ground | {cell: view.chart.changes.get(cell, UNCHANGED) for cell in cells}
        self.revision += 1

    def settle(self, view: View, time: float) -> None:
        """Makes every actor and thing exactly as it is in `view`."""
        self.view, self.things, self.spotlight = view, dict(view.chart.things), None
        self.marks, self.ground = view.marks, dict(view.chart.changes)
        self.revision += 1
        for pos in self.surfaces.differences(view.chart.surfaces):
            self.surfaces.put(pos, view.chart.surfaces.get(pos, ()))
        present = {figure.id for figure in view.figures}
        for number, actor in list(self.actors.items()):
            if number not in present and not actor.leaving:
                actor.leaving = True
                actor.do("fade", self.span(time, FADE_SECONDS))
        for figure in view.figures:
            actor = self.enter(figure, figure.pos, time)
            actor.gestures = [g for g in actor.gestures if g.span.end > time and g.doing != "fade"]
            actor.figure, actor.stamina, actor.lying = figure, figure.stamina.now, figure.down
            actor.sprite = self._pictures.variant(figure.sprite, figure.id)
            if actor.pos != figure.pos:
                actor.put(figure.pos)

    def enter(self, figure: Figure, pos: Pos, time: float) -> Actor:
        """Returns a figure's actor, who fades in at `pos` if not yet shown."""
        actor = self.actors.get(figure.id)
        if actor is None or actor.leaving:
            sprite = self._pictures.variant(figure.sprite, figure.id)
            actor = self.actors[figure.id] = Actor(figure, sprite, pos, figure.stamina.now, figure.down)
            actor.face(self.view.focus)
            actor.do("arrive", self.span(time, FADE_SECONDS))
        return actor
