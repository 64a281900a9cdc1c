"""Draws the menu of mods, and lists of problems, at their own sizes."""

from collections.abc import Hashable
from dataclasses import replace

from game.app.menu import Entry, Item, Menu, Section
from game.app.menus.mods import ModsMenu
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

ARROWS: dict[Hashable, str] = {"earlier": "▲", "later": "▼"}


class ProblemsScreen(MenuScreen):
    def __init__(self, app: Host, menu: Menu) -> None:
        super().__init__(app, menu, card_width=820)


class ModsScreen(MenuScreen):
    size = (1040, 620)

    def __init__(self, app: Host, menu: ModsMenu) -> None:
        super().__init__(app, menu)
        menu.takes_drops, self.focus = True, None

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        """Numbers the mods, which are all the sections but the last, in their load order."""
        *mods, adding = [item for item in items if isinstance(item, Section)]
        if self.chosen not in [section.key for section in (*mods, adding)]:
            self.focus = None  # Its mod has been removed, and the next must not inherit a focus on Remove.
        numbered = [replace(mod, label=f"{n}. {mod.label}") for n, mod in enumerate(mods, 1)]
        super().draw_sections(canvas, room, [*numbered, adding])

    def block(self, item: Item) -> Block:
        if isinstance(item, Entry) and item.key in ARROWS:
            item = replace(item, cost=ARROWS[item.key])
        return super().block(item)
