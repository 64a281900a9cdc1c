"""Draws the menus that have a page for each player: the lobby, and the table in mid-game."""

from collections.abc import Hashable

from game.app.menu import Entry, Item
from game.app.menus.lobby import LobbyMenu
from game.app.menus.mid_game_seating import TableMenu
from game.ui.screens.game_setup import GameSetupScreen
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host


class TableScreen(MenuScreen):
    """Lets its players claim gamepads."""

    size = (1040, 620)

    def __init__(self, app: Host, menu: TableMenu | LobbyMenu) -> None:
        super().__init__(app, menu)
        menu.gamepads.pressed = lambda: app.devices.pad

    def show_section(self, key: Hashable) -> None:
        """Turns to a page without entering it. The focus stays on a button at the foot."""
        if self.focused and self.focused.pane:
            self.focus = ("entry", key or 0)
        self.chosen = key


class LobbyScreen(TableScreen, GameSetupScreen):
    size = (1040, 660)

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        begin_last = sorted(items, key=lambda item: isinstance(item, Entry) and item.key == "begin")
        super().draw_sections(canvas, room, begin_last)
