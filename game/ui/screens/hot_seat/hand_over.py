"""Passes the screen to one person, showing nothing until they say that they have it."""

from collections.abc import Sequence
from functools import partial
from math import inf

import pygame as pg

from game.app.menus.director import DirectorMenu
from game.engine.events import Event
from game.engine.setup import DIRECTOR
from game.ui.input.devices import Press
from game.ui.screens.director import DirectorScreen
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page, draw_painting


class PrivateScreen(Page):
    """Hides the game, and answers only to one seat's device."""

    def __init__(self, dungeon: DungeonHost, seat: int) -> None:
        super().__init__(dungeon.app)
        self.seats, self.seat = dungeon.presenter.seats, seat

    def backdrop(self, surface: pg.Surface) -> None:
        draw_painting(surface, "title")

    def turns_away(self, press: Press) -> bool:
        return press.command != "menu" and self.seat not in self.seats.held_by(press.pad)


class HandOverScreen(PrivateScreen):
    """Opens `behind` once it is confirmed. Presses in the first `wait` seconds are ignored."""

    def __init__(self, dungeon: DungeonHost, seat: int, behind: Page, wait: float = 0) -> None:
        super().__init__(dungeon, seat)
        self._behind, self._wait = behind, wait

    def compose(self, canvas: Canvas) -> None:
        name = "the Director" if self.seat == DIRECTOR else self.seats.name(self.seat)
        pen = theme.TITLE.sized(28).inked(self.seats.colour(self.seat))
        show = partial(self.close_then, self.app.open, self._behind)
        blocks: list[Block] = [
            Paragraph(f"For {name} alone", pen, 0.5),
            Paragraph("Everyone else, look away.", align=0.5),
            Row("show", "I have the screen: show me", show, "icons/look"),
        ]
        self.card(canvas, "Hand over", blocks)

    def update(self, dt: float) -> float:
        self._wait -= dt
        return min(super().update(dt), self._wait if self._wait > 0 else inf)

    def turns_away(self, press: Press) -> bool:
        return self._wait > 0 or super().turns_away(press)


class PrivateMessageScreen(PrivateScreen):
    """Tells one player what their heroes alone have noticed."""

    def __init__(self, dungeon: DungeonHost, seat: int, events: Sequence[Event]) -> None:
        super().__init__(dungeon, seat)
        self._events = events

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [
            *(Paragraph(event.text) for event in self._events),
            Paragraph("Tell the others, or keep it to yourself.", theme.NOTE),
            Row("hide", "Hide it, and hand the screen back", self.back, "icons/leave"),
        ]
        self.card(canvas, "You alone notice", blocks, 560)


class WindowTableHost:
    """The window's `TableHost`."""

    menu_name = "Party"

    def __init__(self, dungeon: DungeonHost) -> None:
        self._dungeon, self._app, self.session = dungeon, dungeon.app, dungeon.presenter.session

    def show_secrets(self, seat: int, events: list[Event], wait: float = 0) -> None:
        secrets = PrivateMessageScreen(self._dungeon, seat, events)
        self._app.open(HandOverScreen(self._dungeon, seat, secrets, wait))

    def show_director(self) -> None:
        """Takes the place of the menu from which it was chosen."""
        self._app.close(self._app.screen)
        tools = DirectorScreen(self._app, DirectorMenu(self.session))
        self._app.open(HandOverScreen(self._dungeon, DIRECTOR, tools))
