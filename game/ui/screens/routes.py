"""Where the title's rows lead. Importing this brings in the other screens, and with them the engine."""

from collections.abc import Callable
from typing import Any

from game.app.menu import Back, Menu, Next, Prompt, Request, ShowSection
from game.app.requests import LoadGame, PlayGame, Quit, StartGame
from game.ui.screens.help import HelpScreen
from game.ui.screens.heroes.hall import Hall
from game.ui.screens.heroes.roster import Roster
from game.ui.screens.heroes.screens import HERO_SCREENS
from game.ui.screens.hot_seat.lobby import Lobby
from game.ui.screens.menu import MenuScreen
from game.ui.screens.mods.adventures import new_game
from game.ui.screens.mods.book import ModsBook
from game.ui.screens.saves.library import Library
from game.ui.screens.settings import SettingsBook
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.text_entry import TextEntry

DOORS: dict[str, Callable[[Host], None]] = {
    "play": new_game,
    "friends": lambda app: new_game(app, Lobby),
    "saves": lambda app: app.open(Library(app)),
    "heroes": lambda app: app.open(Roster(app)),
    "hall": lambda app: app.open(Hall(app)),
    "mods": lambda app: app.open(ModsBook(app)),
    "rules": lambda app: app.open(HelpScreen(app)),
    "settings": lambda app: app.open(SettingsBook(app)),
}

# The menus that have a picture of their own. `MenuScreen` draws the rest.
SCREENS: dict[type[Menu], Callable[[Host, Any], Screen]] = {
    **HERO_SCREENS,
}
REQUESTS: dict[type[Request], Callable[[Host, Any], object]] = {
    StartGame: lambda app, request: app.keeping.start(request),
    LoadGame: lambda app, request: app.keeping.load(request.path, going_back=request.going_back),
    PlayGame: lambda app, request: app.keeping.begin(request.game),
    Quit: lambda app, _: app.quit(),
}


def follow(app: Host, result: Next) -> None:
    """Goes wherever a menu's choice leads."""
    match result:
        case Menu():
            app.open(SCREENS.get(type(result), MenuScreen)(app, result))
        case Prompt(title, done, text, longest, suggest):
            app.open(TextEntry(app, title, text, done, longest=longest, suggest=suggest))
        case Back(then):
            app.close(app.screen)
            follow(app, then)
        case ShowSection(key):
            assert isinstance(app.screen, MenuScreen)
            app.screen.show_section(key)
        case Request():
            REQUESTS[type(result)](app, result)
