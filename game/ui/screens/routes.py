"""Finds the screen for each menu, and the handler for each request. Importing it imports the engine."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame as pg

from game.app import requests
from game.app.menu import Menu, Message, Next, Prompt, Request, ShowSection
from game.app.menus.company.chest import ChestMenu
from game.app.menus.company.chronicle import ChronicleMenu, EpilogueMenu
from game.app.menus.company.companies import CompaniesMenu
from game.app.menus.company.inn import InnMenu
from game.app.menus.company.lobbies import CompanyTableMenu, FoundingMenu
from game.app.menus.company.outfitter import OutfitterMenu
from game.app.menus.company.town_square import TownSquareMenu, open_town
from game.app.menus.company.trainer import TrainerMenu
from game.app.menus.content_errors import ProblemsMessage
from game.app.menus.director import AskForcedDice, ShowSecretRolls
from game.app.menus.ending import LogMenu, SecretsMenu
from game.app.menus.house_rules import HouseRulesMenu
from game.app.menus.how_to_play import HowToPlayMenu
from game.app.menus.lobby import LobbyMenu
from game.app.menus.main_menu import OpenMenu
from game.app.menus.menu_registry import SUBMENUS
from game.app.menus.mid_game_seating import TableMenu
from game.app.menus.mods import ModsMenu
from game.app.menus.new_game import AdventureMenu
from game.app.menus.party import PartyMenu
from game.app.menus.save_game import SaveGameMenu
from game.app.menus.saved_games import SavedGamesMenu
from game.app.menus.settings import SettingsMenu
from game.ui.screens import game_requests
from game.ui.screens.company.places import CounterScreen, EpilogueScreen, PlaceScreen
from game.ui.screens.company.town import TownScreen
from game.ui.screens.director import ForcedDiceScreen
from game.ui.screens.ending import SecretsScreen
from game.ui.screens.help import HelpScreen
from game.ui.screens.heroes import HERO_SCREENS
from game.ui.screens.hot_seat.seating import LobbyScreen, TableScreen
from game.ui.screens.house_rules import HouseRulesScreen
from game.ui.screens.log import LogScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.mods.menus import ModsScreen, ProblemsScreen
from game.ui.screens.party import PartyScreen
from game.ui.screens.saved_games import SavedGamesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.text_entry import TextEntry


def _copy(app: Host, request: requests.CopyText) -> None:
    pg.scrap.put_text(request.text)
    app.follow(Message("Copied", request.text))


def _open_company(app: Host, request: requests.OpenCompany) -> None:
    if len(app.stack) > 1:
        app.close(app.stack[1])
    with busy_indicator(app):
        town = open_town(app.state, request.id)
    app.follow(town)


# The menus that have a picture of their own. `MenuScreen` draws the rest.
SCREENS: dict[type[Menu], Callable[[Host, Any], Screen]] = {
    **HERO_SCREENS,
    AdventureMenu: partial(MenuScreen, card_width=680),
    PartyMenu: PartyScreen,
    LobbyMenu: LobbyScreen,
    FoundingMenu: LobbyScreen,
    CompanyTableMenu: LobbyScreen,
    CompaniesMenu: PlaceScreen,
    TownSquareMenu: TownScreen,
    InnMenu: PlaceScreen,
    ChronicleMenu: PlaceScreen,
    OutfitterMenu: CounterScreen,
    ChestMenu: CounterScreen,
    TrainerMenu: CounterScreen,
    EpilogueMenu: EpilogueScreen,
    HouseRulesMenu: HouseRulesScreen,
    TableMenu: TableScreen,
    ModsMenu: ModsScreen,
    ProblemsMessage: ProblemsScreen,
    HowToPlayMenu: lambda app, _: HelpScreen(app),
    SettingsMenu: lambda app, _: SettingsScreen(app),
    SaveGameMenu: partial(MenuScreen, card_width=520),
    SavedGamesMenu: SavedGamesScreen,
    SecretsMenu: SecretsScreen,
    LogMenu: lambda app, menu: LogScreen(app, menu.events),
}
REQUESTS: dict[type[Request], Callable[[Host, Any], object]] = {
    OpenMenu: lambda app, request: app.follow(SUBMENUS[request.key](app.state)),
    requests.StartGame: game_requests.start_game,
    requests.LoadGame: game_requests.load_game,
    requests.PlayGame: lambda app, request: game_requests.play_game(app, request.game),
    requests.PlayAdventure: game_requests.play_adventure,
    ShowSecretRolls: lambda app, request: app.open(LogScreen(app, request.events, "Secret rolls")),
    AskForcedDice: lambda app, request: app.open(ForcedDiceScreen(app, request)),
    requests.ShowEnding: game_requests.show_ending,
    requests.LeaveGame: lambda app, _: app.close(app.stack[1]),
    requests.OpenCompany: _open_company,
    requests.CopyText: _copy,
    requests.WatchReplay: game_requests.watch_replay,
    requests.WriteStory: game_requests.write_story,
}


def follow(app: Host, result: Next) -> None:
    """Goes wherever a menu's choice leads."""
    match result:
        case Menu():
            app.open(SCREENS.get(type(result), MenuScreen)(app, result))
        case Prompt(title, done, text, longest, suggest):
            app.open(TextEntry(app, title, text, done, longest=longest, suggest=suggest))
        case ShowSection(key):
            assert isinstance(app.screen, MenuScreen)
            app.screen.show_section(key)
        case Request():
            REQUESTS[type(result)](app, result)
