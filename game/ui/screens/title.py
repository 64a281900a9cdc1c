"""The title screen."""

from functools import cached_property
from math import inf

import pygame as pg

from game.ui.kit import theme
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.page import hang
from game.ui.kit.pane import stack_height
from game.ui.kit.screen import Screen
from game.ui.kit.theme import Pen
from game.ui.screens.heroes.hall import Hall
from game.ui.screens.heroes.roster import Roster
from game.ui.screens.mods.adventures import new_game
from game.ui.screens.mods.book import ModsBook
from game.ui.screens.rules import Rules
from game.ui.screens.saves.rows import Shelf
from game.ui.screens.settings import SettingsBook
from game.ui.screens.table.lobby import Lobby

MENU_WIDTH = 260
MOTTO = "Two dice and a light"
CREDIT = "An unofficial game. Fighting Fantasy is Steve Jackson and Ian Livingstone’s."


class Title(Screen):
    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self.app)

    def backdrop(self, surface: pg.Surface) -> None:
        hang(surface, "title")

    def update(self, dt: float) -> float:
        self.app.sound.music("title")
        self.app.sound.ambience(None)
        return inf

    def back(self) -> None:
        self.arrive("quit")

    def _mods_in_use(self) -> str:
        count = len(self.app.modding.lineup.applied)
        return f"{count} in use" if count else ""

    def _rows(self) -> list[Row]:
        app = self.app
        return [
            *self._shelf.continuing(),
            Row("play", "New game", lambda: new_game(app), "icons/lantern"),
            Row("friends", "Play with friends", lambda: new_game(app, Lobby), "icons/assist"),
            *self._shelf.browsing(),
            Row("heroes", "Heroes", lambda: app.open(Roster(app)), "icons/sheet"),
            Row("hall", "Hall of fame", lambda: app.open(Hall(app)), "icons/lead"),
            Row("mods", "Mods", lambda: app.open(ModsBook(app)), "icons/pack", aside=self._mods_in_use()),
            Row("rules", "How to play", lambda: app.open(Rules(app)), "icons/rules"),
            Row("settings", "Settings", lambda: app.open(SettingsBook(app)), "icons/settings"),
            Row("quit", "Quit", app.quit, "icons/leave"),
        ]

    def compose(self, canvas: Canvas) -> None:
        app, (wide, tall) = self.app, canvas.box.size
        column = Box(wide * 0.055, 0, max(wide * 0.36, 280), tall)
        size = min(84, column.w / 5.4, tall / 8)
        rows = self._rows()
        y = max(size * 0.8, (tall - stack_height(canvas, rows, MENU_WIDTH)) / 2 - size * 0.4)
        canvas.text("Lanternfall", column.centerx, y, Pen(size, theme.GOLD, "Bold"), 0.5)
        y += size * 0.62 + 10
        name = canvas.text(
            MOTTO if app.modding.choosing else app.content.adventure.name,
            column.centerx,
            y,
            Pen(size * 0.32 + 2, theme.TEXT, "It"),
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
