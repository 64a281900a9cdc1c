"""Where the title's rows lead. Importing this brings in the other screens, and with them the engine."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.screens.heroes.hall import Hall
from game.ui.screens.heroes.roster import Roster
from game.ui.screens.mods.adventures import new_game
from game.ui.screens.mods.book import ModsBook
from game.ui.screens.rules import Rules
from game.ui.screens.saves.library import Library
from game.ui.screens.settings import SettingsBook
from game.ui.screens.table.lobby import Lobby

if TYPE_CHECKING:
    from game.ui.app import App

DOORS: dict[str, Callable[["App"], None]] = {
    "play": new_game,
    "friends": lambda app: new_game(app, Lobby),
    "saves": lambda app: app.open(Library(app)),
    "heroes": lambda app: app.open(Roster(app)),
    "hall": lambda app: app.open(Hall(app)),
    "mods": lambda app: app.open(ModsBook(app)),
    "rules": lambda app: app.open(Rules(app)),
    "settings": lambda app: app.open(SettingsBook(app)),
}
