"""The stage's public face."""

from collections.abc import Iterable

import pygame as pg

from game.content.catalogue import Content
from game.rules.grid import Pos
from game.ui.pictures import Pictures
from game.ui.stage.options import Look, Marks
from game.world.events import Event
from game.world.view import View


class Stage:
    """Shows a game's events one after another, and comes to rest on its latest view."""

    def __init__(self, content: Content, view: View, look: Look) -> None:
        self.look = look
        self.pictures = Pictures(content.pictures)
        self.view = view
        self._events: list[Event] = []
        self._origin, self._cell = (0, 0), 48

    @property
    def busy(self) -> bool:
        """Whether events are still being shown."""
        return bool(self._events)

    @property
    def backlog(self) -> float:
        """Seconds of animation still to come. Send a walk's next step when this is under 0.05."""
        return 0

    @property
    def rest(self) -> float:
        """Seconds for which the picture will stay as it is: 0 while anything moves."""
        return 0

    def play(self, events: Iterable[Event], view_after: View) -> None:
        """Queue what has just happened. It may be called while earlier events are still showing."""
        self._events += events
        self.view = view_after

    def update(self, dt: float) -> list[Event]:
        """Let `dt` seconds pass. Every event is returned once, in order, when its moment comes."""
        return self.skip()

    def skip(self) -> list[Event]:
        """Go straight to the latest view, and return the events not yet returned."""
        events, self._events = self._events, []
        return events

    def look_at(self, pos: Pos | None) -> None:
        """Keep a cell in sight, as for a cursor; with None, go back to the party."""

    def pan(self, dx: float, dy: float) -> None:
        """Move the camera by screen pixels, until `look_at(None)` or the party moves."""

    def draw(self, surface: pg.Surface, clear: pg.Rect, marks: Marks) -> None:
        """Fill `surface`, with the action centred in `clear`, the part that no panel covers."""
        surface.fill("black")
        focus = self.view.focus
        self._origin = clear.centerx - focus.x * self._cell, clear.centery - focus.y * self._cell

    def cell_at(self, pixel: tuple[int, int]) -> Pos:
        """The cell under a pixel of the last frame, known or not."""
        (x, y), (left, top) = pixel, self._origin
        return Pos(self.view.focus.floor, (x - left) // self._cell, (y - top) // self._cell)

    def figure_at(self, pixel: tuple[int, int]) -> int | None:
        """The id of the foremost figure drawn on a pixel."""
        return next((figure.id for figure in self.view.figures if figure.pos == self.cell_at(pixel)), None)

    def rect_of(self, what: Pos | int) -> pg.Rect | None:
        """Where a cell, or the figure or thing with an id, is on the screen. None if it is not shown."""
        pos = (
            what if isinstance(what, Pos) else next((f.pos for f in self.view.figures if f.id == what), None)
        )
        if pos is None:
            return None
        return pg.Rect(pos.x * self._cell, pos.y * self._cell, self._cell, self._cell).move(self._origin)
