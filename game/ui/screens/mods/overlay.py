"""The modder's tools: the Director's screen, lent to a game under `play --watch`."""

from typing import TYPE_CHECKING

from game.engine.actions import Action
from game.ui.screens.director import MODDING, DirectorScreen

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen

KEY = "F2"
TITLE = "Modder’s tools"
SWITCH = Action("switch", what="director")


class Overlay(DirectorScreen):
    def __init__(self, dungeon: "DungeonScreen") -> None:
        self._lent = not dungeon.session.view.table.director
        if self._lent:
            dungeon.session.act(SWITCH, deliberate=False)
        super().__init__(dungeon, MODDING, TITLE)

    def put_away(self) -> None:
        """Leaves the table as it was found, however this screen came to be closed."""
        if self._lent and self.session.question:
            self.session.act(SWITCH, deliberate=False)
