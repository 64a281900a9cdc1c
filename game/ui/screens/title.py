"""Draws the main menu. It comes up before the engine is imported, and must not import it."""

from math import inf

import pygame as pg

from game.app.menus.main_menu import MainMenu
from game.ui.screens.menu import entry_rows
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.buttons import RowPair
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import draw_painting
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import TextStyle

MENU_WIDTH, WIDE_MENU = 260, 370
PAIRED = 6  # the last entries, which stand two abreast when there is no room for one column
MOTTO = "Two dice and a light"
CREDIT = "An unofficial game. Fighting Fantasy is Steve Jackson and Ian Livingstone’s."


class Title(Screen):
    """The bottom of the stack: the main menu over the title painting."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._menu = MainMenu()

    def backdrop(self, surface: pg.Surface) -> None:
        draw_painting(surface, "title")

    def update(self, dt: float) -> float:
        self.app.sound.music("title")
        self.app.sound.ambience(None)
        return inf

    def back(self) -> None:
        self.arrive("quit")

    def uncover(self) -> None:
        """Puts the focus on the company, if that is what has just been played."""
        before = next(self._menu.items())
        self._menu.refresh()
        first = next(self._menu.items())
        if first.key == "company" and (first.label, first.detail) != (before.label, before.detail):
            self.focus = first.key

    def compose(self, canvas: Canvas) -> None:
        wide, tall = canvas.box.size
        column = Box(wide * 0.055, 0, max(wide * 0.36, 280), tall)
        size = min(84, column.w / 5.4, tall / 8)
        self._menu.mods = None if self.app.loading else self.app.state.mods
        buttons = entry_rows(self.app, self._menu.items())
        rows, width = list[Block](buttons), MENU_WIDTH
        if column.w > WIDE_MENU and stack_height(canvas, rows, width) > tall - 2.6 * size:
            lesser = buttons[-PAIRED:]
            pairs = (RowPair(*pair, self.focus) for pair in zip(lesser[::2], lesser[1::2], strict=True))
            rows, width = [*buttons[:-PAIRED], *pairs], WIDE_MENU
        y = max(size * 0.8, (tall - stack_height(canvas, rows, width)) / 2 - size * 0.4)
        canvas.text(self._menu.title, column.centerx, y, TextStyle(size, theme.GOLD, "Bold"), 0.5)
        y += size * 0.62 + 10
        italic = TextStyle(size * 0.32 + 2, theme.TEXT, "It")
        name = canvas.text(self._menu.named_adventure or MOTTO, column.centerx, y, italic, 0.5, column.w - 90)
        for left, right in ((column.left + 16, name.left - 14), (name.right + 14, column.right - 16)):
            canvas.fill(Box(left, y + 1, right - left, 1), theme.BRASS)
        credit = theme.NOTE.sized(13).inked(theme.FAINT)
        foot = tall - canvas.depth(CREDIT, column.w, credit) - 12
        top = y + size * 0.6
        menu = Box(column.centerx - width / 2, top, width, foot - top - 6)
        self.pane("menu").draw(canvas, menu, rows)
        canvas.prose(CREDIT, Box(column.x, foot, column.w, 0), credit, 0.5)
