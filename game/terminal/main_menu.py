"""The terminal's main menu, and its own versions of the menus that it leads to."""

from collections.abc import Iterator
from functools import partial

from game.app.content_loader import available_adventures, load_report, load_with_mods
from game.app.descriptions.text_formatting import sentence
from game.app.menu import Entry, Menu, Text
from game.app.menus.content_errors import unplayable
from game.app.menus.how_to_play import HowToPlayMenu
from game.app.menus.lobby import LobbyMenu
from game.app.menus.main_menu import MainMenu, OpenMenu
from game.app.menus.menu_registry import SUBMENUS
from game.app.menus.new_game import AdventureMenu
from game.app.menus.party import PartyMenu
from game.app.menus.roster import RosterMenu
from game.app.requests import PlayAdventure
from game.app.state import AppState
from game.content.catalogue import Content
from game.content.problems import ContentError
from game.terminal.console import Terminal
from game.terminal.menu_renderer import MenuRenderer
from game.terminal.numbered_choices import HELP
from game.terminal.questions.settings import TerminalSettingsMenu


class TerminalMainMenu(MainMenu):
    """Lists the adventures first, in place of New game, so that one answer chooses one."""

    title = "Main menu"

    def __init__(self, state: AppState, terminal: Terminal) -> None:
        super().__init__(state.mods)
        self._state, self._terminal = state, terminal

    def items(self) -> Iterator[Entry]:
        mods = self._state.mods
        for message in mods.reload() if mods.stale else ():
            MenuRenderer(self._terminal).run(message)
        if mods.choosing:
            listings = available_adventures(mods.loaded.load_request)
            yield from AdventureMenu(listings, friends=self._state.options.players > 1).items()
        yield from (entry for entry in super().items() if entry.key != "play" or not mods.choosing)


class TerminalPartyMenu(PartyMenu):
    """Also leads to the heroes and the lobby, since naming an adventure passes over the main menu."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._state = state

    def links(self) -> Iterator[Entry]:
        yield from super().links()
        yield Entry("roster", "Heroes of your own", partial(RosterMenu, self._state, self.content))
        yield Entry("hall", "Hall of fame", partial(OpenMenu, "hall"))
        yield Entry("friends", "Play with friends", partial(LobbyMenu, self._state, self.content))


def open_submenu(state: AppState, terminal: Terminal, request: OpenMenu) -> Menu:
    match request.key:
        case "play":
            return setup_menu(state)
        case "rules":
            return HowToPlayMenu(state.content, lambda: map(Text, HELP))
        case "settings":
            return TerminalSettingsMenu(state, terminal)
    return SUBMENUS[request.key](state)


def open_adventure(state: AppState, terminal: Terminal, request: PlayAdventure) -> Menu:
    """Loads and introduces an adventure, and returns the choice of heroes for it."""
    try:
        loaded = load_with_mods(request.load_request)
    except ContentError as error:
        return unplayable(error)
    state.mods.content = loaded.content
    terminal.gap()
    terminal.say(*load_report(loaded), *introduction(loaded.content))
    return setup_menu(state, request.friends)


def setup_menu(state: AppState, friends: bool = False) -> Menu:
    return LobbyMenu(state) if friends or state.options.players > 1 else TerminalPartyMenu(state)


def introduction(content: Content) -> tuple[str, str]:
    return f"Lanternfall: {sentence(content.adventure.name)}", content.adventure.description
