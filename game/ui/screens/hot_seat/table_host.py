"""Connects the table's menus to the game in the window."""

from game.app.menus.director import DirectorMenu
from game.engine.events import Event
from game.engine.setup import DIRECTOR
from game.ui.screens.director import DirectorScreen
from game.ui.screens.dungeon_host import DungeonHost
from game.ui.screens.hot_seat.hand_over import HandOverScreen, PrivateMessageScreen


class WindowTableHost:
    """The window's `TableHost`."""

    menu_name = "Party"

    def __init__(self, dungeon: DungeonHost) -> None:
        self._dungeon, self._app, self.session = dungeon, dungeon.app, dungeon.session.session

    def show_secrets(self, seat: int, events: list[Event], wait: float = 0) -> None:
        secrets = PrivateMessageScreen(self._dungeon, seat, events)
        self._app.open(HandOverScreen(self._dungeon, seat, secrets, wait))

    def show_director(self) -> None:
        """Takes the place of the menu from which it was chosen."""
        self._app.close(self._app.screen)
        tools = DirectorScreen(self._app, DirectorMenu(self.session))
        self._app.open(HandOverScreen(self._dungeon, DIRECTOR, tools))
