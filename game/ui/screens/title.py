"""The title screen. It is drawn before the engine is imported, so it imports no other screen."""

from functools import partial
from math import inf
from pathlib import Path

import pygame as pg

from game.storage.saves import Listing, list_saves
from game.storage.saves.save_folder import unfinished
from game.storage.saves.summary import printable, whereabouts
from game.ui.widgets import theme
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import draw_painting
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import TextStyle

MENU_WIDTH = 260
MOTTO = "Two dice and a light"
CREDIT = "An unofficial game. Fighting Fantasy is Steve Jackson and Ian Livingstone’s."


class Title(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._revision = -1
        self._unfinished: list[Listing] = []
        self._any_saves = False

    def backdrop(self, surface: pg.Surface) -> None:
        draw_painting(surface, "title")

    def update(self, dt: float) -> float:
        self.app.sound.music("title")
        self.app.sound.ambience(None)
        return inf

    def back(self) -> None:
        self.arrive("quit")

    def _ready(self) -> bool:
        """Waits for the rest of the game. False if it came with a warning, which is to be read first."""
        if self.app.loader:
            with busy_indicator(self.app):
                self.app.loader.finish()
        return self.app.screen is self

    def _go_on(self, save: Path) -> None:
        if self._ready():
            self.app.keeping.load(save)

    def _go_through(self, door: str) -> None:
        if self._ready():
            from game.ui.screens.routes import DOORS

            DOORS[door](self.app)

    def _door(self, key: str, label: str, icon: str, aside: str = "") -> Row:
        return Row(key, label, partial(self._go_through, key), icon, aside=aside)

    def _look_for_saves(self) -> None:
        """The folder is read again only when something may have changed."""
        revision = 0 if self.app.loader else self.app.keeping.revision
        if self._revision != revision:
            self._revision = revision
            listings, unreadable = list_saves()
            self._unfinished = unfinished(listings)
            self._any_saves = bool(listings or unreadable)

    def _beginnings(self) -> list[Row]:
        """Someone who asked for one adventure by name does not mean to go on with another."""
        new = self._door("play", "New game", "icons/lantern")
        meant = [each for each in self._unfinished if self._named in ("", each.summary.adventure)]
        if not (save := next(iter(meant or self._unfinished), None)):
            return [new]
        note = whereabouts(save.summary)
        if save.summary.adventure != self._named:
            note = f"{printable(save.summary.adventure)}: {note}"
        go_on = Row("continue", "Continue", partial(self._go_on, save.path), "icons/move", note)
        return [go_on, new] if meant else [new, go_on]

    @property
    def _named(self) -> str:
        """The adventure, if the command line chose one."""
        return "" if self.app.loader or self.app.state.mods.choosing else self.app.content.adventure.name

    def _mods_in_use(self) -> str:
        count = 0 if self.app.loader else len(self.app.state.mods.loaded.applied)
        return f"{count} in use" if count else ""

    def _rows(self) -> list[Row]:
        self._look_for_saves()
        return [
            *self._beginnings(),
            self._door("friends", "Play with friends", "icons/assist"),
            *[self._door("saves", "Saved games", "icons/log")] * self._any_saves,
            self._door("heroes", "Heroes", "icons/sheet"),
            self._door("hall", "Hall of fame", "icons/lead"),
            self._door("mods", "Mods", "icons/pack", self._mods_in_use()),
            self._door("rules", "How to play", "icons/rules"),
            self._door("settings", "Settings", "icons/settings"),
            Row("quit", "Quit", self.app.quit, "icons/leave"),
        ]

    def compose(self, canvas: Canvas) -> None:
        wide, tall = canvas.box.size
        column = Box(wide * 0.055, 0, max(wide * 0.36, 280), tall)
        size = min(84, column.w / 5.4, tall / 8)
        rows = self._rows()
        y = max(size * 0.8, (tall - stack_height(canvas, rows, MENU_WIDTH)) / 2 - size * 0.4)
        canvas.text("Lanternfall", column.centerx, y, TextStyle(size, theme.GOLD, "Bold"), 0.5)
        y += size * 0.62 + 10
        name = canvas.text(
            self._named or MOTTO,
            column.centerx,
            y,
            TextStyle(size * 0.32 + 2, theme.TEXT, "It"),
            0.5,
            column.w - 90,
        )
        for left, right in ((column.left + 16, name.left - 14), (name.right + 14, column.right - 16)):
            canvas.fill(Box(left, y + 1, right - left, 1), theme.BRASS)
        credit = theme.NOTE.sized(13).inked(theme.FAINT)
        foot = tall - canvas.depth(CREDIT, column.w, credit) - 12
        top = y + size * 0.6
        menu = Box(column.centerx - MENU_WIDTH / 2, top, MENU_WIDTH, foot - top - 6)
        self.pane("menu").draw(canvas, menu, rows)
        canvas.prose(CREDIT, Box(column.x, foot, column.w, 0), credit, 0.5)
