"""The menus that the main menu and the pause menu lead to, by the key of an `OpenMenu` request."""

from collections.abc import Callable, Mapping
from functools import partial

from game.app.menu import Menu
from game.app.menus.company.companies import CompaniesMenu
from game.app.menus.daily_delve import DailyDelveMenu
from game.app.menus.hall_of_fame import HallOfFameMenu
from game.app.menus.how_to_play import HowToPlayMenu
from game.app.menus.mods import ModsMenu
from game.app.menus.new_game import new_game
from game.app.menus.roster import RosterMenu
from game.app.menus.saved_games import SavedGamesMenu
from game.app.menus.settings import SettingsMenu
from game.app.state import AppState

SUBMENUS: Mapping[str, Callable[[AppState], Menu]] = {
    "play": new_game,
    "companies": CompaniesMenu,
    "friends": partial(new_game, friends=True),
    "daily": DailyDelveMenu,
    "saves": SavedGamesMenu,
    "heroes": RosterMenu,
    "hall": HallOfFameMenu,
    "mods": lambda state: ModsMenu(state.mods),
    "rules": lambda state: HowToPlayMenu(state.content, controls=list),
    "settings": SettingsMenu,
}
