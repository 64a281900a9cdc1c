"""Draws the menu of mods, and lists of problems, at their own sizes."""

from collections.abc import Hashable
from dataclasses import replace

from game.app.menu import Entry, Item, Section
from game.app.menus.mods import ModsMenu
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

ARROWS: dict[Hashable, str] = {"earlier": "▲", "later": "▼"}


class ProblemsScreen(MenuScreen):
    card_width = 820


class ModsScreen(MenuScreen):
    size = (1040, 620)

    def __init__(self, app: Host, menu: ModsMenu) -> None:
        super().__init__(app, menu)
        menu.takes_drops, self.focus = True, None

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        if not any(isinstance(item, Section) and item.key == self.chosen for item in items):
            self.focus = None  # Its mod has been removed, and the next must not inherit a focus on Remove.
        super().draw_sections(canvas, room, items)

    def block(self, item: Item) -> Block:
        if isinstance(item, Entry) and item.key in ARROWS:
            item = replace(item, cost=ARROWS[item.key])
        return super().block(item)
