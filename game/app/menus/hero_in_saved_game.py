"""The choices for a hero who is out in a saved game: going on with it, or calling them home."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Back, Confirm, Entry, Item, Menu, Message, Next, Text
from game.app.menus.content_errors import unplayable
from game.app.requests import LoadGame, StartGame
from game.app.session import Session
from game.app.settlement.recovery import HeroRecall, describe_absence, last_save
from game.app.state import AppState
from game.content.problems import ContentError
from game.errors import Refused
from game.storage.heroes import HeroIsOut, RosterHero
from game.storage.heroes_in_saved_games import Absence
from game.storage.saves.listing import SaveListing


class AbsentHeroMenu(Menu):
    """Says why a party cannot set out. Once the hero is home, it closes and goes on with `then`."""

    def __init__(self, hero: RosterHero, absence: Absence, then: Next) -> None:
        self.title = f"{hero.name} is out"
        self._items = list(absence_items(hero, absence, last_save(absence), Back(then)))

    def items(self) -> list[Item]:
        return self._items


def start_or_explain(state: AppState, request: StartGame) -> Session | Menu:
    """Begins a new game, or returns the menu that says why its party cannot go or its floors be made."""
    try:
        return state.start(request)
    except HeroIsOut as out:
        return AbsentHeroMenu(out.member, out.absence, request)
    except Refused as refusal:
        return Message("They cannot set out", str(refusal))
    except ContentError as error:
        return unplayable(error)


def absence_items(
    hero: RosterHero, absence: Absence, save: SaveListing | None, then: Next = None
) -> Iterator[Item]:
    """Says where a hero is, and offers the ways to get them back. `then` follows calling them home."""

    def ask() -> Confirm:
        recall = HeroRecall.plan(absence)

        def call_home() -> Next:
            recall.carry_out()
            return then

        return Confirm("Call them home?", recall.cost, "Call them home", call_home)

    yield Text(describe_absence(hero.name, absence, save))
    if save:
        yield Entry("go on", "Go on with that game", partial(LoadGame, save.path), "icons/move")
    yield Entry("call home", "Call them home", ask, "icons/leave", "That game is given up.")
