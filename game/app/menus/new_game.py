"""The first menu of a new game: the choice of adventure, or else of the party."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import shorten

from game.app.content_loader import AdventureListing, available_adventures
from game.app.menu import Entry, Menu
from game.app.menus.lobby import LobbyMenu
from game.app.menus.party import PartyMenu
from game.app.requests import PlayAdventure
from game.app.state import AppState
from game.content.catalogue import Content

LONGEST_BLURB = 220


def new_game(state: AppState, friends: bool = False) -> Menu:
    """Returns the choice of adventure if there is one to make, and otherwise the choice of heroes."""
    listings = available_adventures(state.mods.loaded.load_request) if state.mods.choosing else []
    return (
        AdventureMenu(listings, friends) if len(listings) > 1 else setup_menu(state, state.content, friends)
    )


def setup_menu(state: AppState, content: Content, friends: bool) -> Menu:
    return LobbyMenu(state, content) if friends else PartyMenu(state, content)


class AdventureMenu(Menu):
    title = "Which adventure?"

    def __init__(self, listings: Sequence[AdventureListing], friends: bool = False) -> None:
        self._listings, self._friends = listings, friends

    def items(self) -> Iterator[Entry]:
        for n, listing in enumerate(self._listings):
            play = partial(PlayAdventure, listing.load_request, self._friends)
            icon, mark = ("icons/map", "Mod") if listing.mod else ("icons/lantern", "")
            blurb = shorten(listing.description, LONGEST_BLURB, placeholder="…")
            yield Entry(("adventure", n), listing.name, play, icon, blurb, cost=mark)
