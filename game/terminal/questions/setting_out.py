"""Runs the menus that set a new game up."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Entry, Request
from game.app.menus.hall_of_fame import HallOfFameMenu
from game.app.menus.lobby import LobbyMenu
from game.app.menus.party import PartyMenu
from game.app.menus.roster import RosterMenu
from game.app.state import AppState
from game.terminal.console import Terminal
from game.terminal.menu_renderer import MenuRenderer


class TerminalPartyMenu(PartyMenu):
    """Also leads to the menus that the window has on its title screen."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._state = state

    def links(self) -> Iterator[Entry]:
        yield from super().links()
        yield Entry("roster", "Heroes of your own", partial(RosterMenu, self._state))
        yield Entry("hall", "Hall of fame", partial(HallOfFameMenu, self._state))
        yield Entry("friends", "Play with friends", partial(LobbyMenu, self._state, self.content))


def choose_game(state: AppState, terminal: Terminal) -> Request:
    """Asks until the player starts a game, or goes back to one that a hero is out in."""
    menu = LobbyMenu(state) if state.options.players > 1 else TerminalPartyMenu(state)
    while not (request := MenuRenderer(terminal).run(menu)):
        terminal.say("There is nothing to go back to. Type quit to stop playing.")
    return request
