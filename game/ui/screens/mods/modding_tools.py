"""Shows the modder's tools under `play --watch`: the Director's screen, with fewer tools."""

from game.app.menus.director import ModdingToolsMenu
from game.engine.actions import Action
from game.ui.screens.director import DirectorScreen
from game.ui.screens.dungeon_host import DungeonHost

KEY = "F2"
TITLE = ModdingToolsMenu.title
SWITCH = Action("switch", what="director")


class ModdingToolsScreen(DirectorScreen):
    """Turns the table's `director` switch on for as long as it is open."""

    def __init__(self, dungeon: DungeonHost) -> None:
        self._session = session = dungeon.session
        self._switched = not session.view.table.director
        if self._switched:
            session.act(SWITCH, deliberate=False)
        super().__init__(dungeon.app, ModdingToolsMenu(session.session))

    def restore_table(self) -> None:
        """Leaves the table as it was found, however this screen came to be closed."""
        if self._switched and self._session.question:
            self._session.act(SWITCH, deliberate=False)
