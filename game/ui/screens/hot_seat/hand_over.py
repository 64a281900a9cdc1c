"""The screen is passed to one person, and shows nothing until they say that they have it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING

import pygame as pg

from game.engine.events import Event
from game.engine.setup import DIRECTOR
from game.ui.input.devices import Press
from game.ui.screens.director import DirectorScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page, draw_painting

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen

TOO_SOON = 0.5  # seconds in which a press was meant for the screen before


class Screened(Page):
    """It hides the game, and answers to one seat's device."""

    def __init__(self, dungeon: "DungeonScreen", seat: int) -> None:
        super().__init__(dungeon.app)
        self.seats, self.seat = dungeon.session.seats, seat

    def backdrop(self, surface: pg.Surface) -> None:
        draw_painting(surface, "title")

    def turns_away(self, press: Press) -> bool:
        return press.command != "menu" and self.seat not in self.seats.held_by(press.pad)


class HandOver(Screened):
    def __init__(
        self, dungeon: "DungeonScreen", seat: int, behind: Callable[[], Page], wait: float = 0
    ) -> None:
        super().__init__(dungeon, seat)
        self._behind, self._wait = behind, wait

    def compose(self, canvas: Canvas) -> None:
        name = self.seats.name(self.seat)
        blocks: list[Block] = [
            Paragraph(f"For {name.replace('The ', 'the ', self.seat == DIRECTOR)} alone", self._pen, 0.5),
            Paragraph("Everyone else, look away.", align=0.5),
            Row("show", "I have the screen: show me", self._show, "icons/look"),
        ]
        self.card(canvas, "Hand over", blocks)

    def update(self, dt: float) -> float:
        self._wait -= dt
        return min(super().update(dt), self._wait if self._wait > 0 else inf)

    def turns_away(self, press: Press) -> bool:
        return self._wait > 0 or super().turns_away(press)

    @property
    def _pen(self) -> theme.TextStyle:
        return theme.TITLE.sized(28).inked(self.seats.colour(self.seat))

    def _show(self) -> None:
        self.app.close(self)
        self.app.open(self._behind())


class Whisper(Screened):
    def __init__(self, dungeon: "DungeonScreen", seat: int, events: Sequence[Event]) -> None:
        super().__init__(dungeon, seat)
        self._events = events

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [
            *(Paragraph(event.text) for event in self._events),
            Paragraph("Tell the others, or keep it to yourself.", theme.NOTE),
            Row("hide", "Hide it, and hand the screen back", self.back, "icons/leave"),
        ]
        self.card(canvas, "You alone notice", blocks, 560)


def whisper(dungeon: "DungeonScreen", seat: int, events: Sequence[Event], wait: float = 0) -> None:
    dungeon.app.open(HandOver(dungeon, seat, partial(Whisper, dungeon, seat, events), wait))


def director_rows(dungeon: "DungeonScreen", menu: Page) -> list[Row]:
    def hand_over() -> None:
        dungeon.app.close(menu)
        dungeon.app.open(HandOver(dungeon, DIRECTOR, partial(DirectorScreen, dungeon)))

    session = dungeon.session
    directed = session.view.table.director and session.question is not None
    return [Row("director", "The Director’s screen", hand_over, "icons/look")] * directed
