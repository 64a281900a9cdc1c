"""What the menus for setting out remember and offer."""

from game import load
from game.app.launch_options import SOLO, LaunchOptions
from game.app.launch_request import LaunchRequest
from game.app.menu import Entry
from game.app.menus.hero_creation import HeroCreationMenu
from game.app.menus.lobby import LobbyMenu
from game.app.menus.party import PartyMenu
from game.app.menus.save_game import SaveGameMenu
from game.app.state import AppState
from game.storage.heroes import roster
from tests.support import heroes
from tools.campaign.driver import choose, find


def launched(content, options=SOLO):
    return AppState.at_launch(LaunchRequest(content, seed=1, options=options))[0]


def test_the_lobby_opens_with_the_last_players_and_their_survivors(vault):
    state = launched(vault)
    lobby = LobbyMenu(state)
    choose(lobby, "add"), choose(lobby, 2, "name").done("Cleo"), find(lobby, "how", "private").choose(1)
    keeper = heroes.played(state.start(choose(lobby, "begin")).autosaver, heroes.die, heroes.leave)
    heroes.played(keeper, lambda game: game.apply(game.question.options[0]))  # the other player agrees
    again = LobbyMenu(launched(vault))
    assert again.table == lobby.table and again.heroes_of(0) == ["mercenary"]
    assert {*again.heroes_of(1), *again.heroes_of(2)} == {f"roster:{hero.id}" for hero in roster()[0]}
    assert len(LobbyMenu(launched(vault, LaunchOptions(players=2))).table.players) == 2


def test_your_own_heroes_come_first_under_the_gamebook_rules_too(vault):
    own = ("hero", f"roster:{heroes.made(vault).id}")
    state = launched(load("well", ruleset="ildior"))
    for section in (find(LobbyMenu(state), 0), find(PartyMenu(state), "heroes")):
        assert (
            next(item.key for item in section.items() if isinstance(item, Entry) and item.key[0] == "hero")
            == own
        )


def test_no_two_quick_starts_are_alike(well):
    entries = [
        item for item in find(HeroCreationMenu(well, print), "example").items() if isinstance(item, Entry)
    ]
    assert len(entries) > 8 and len({entry.detail for entry in entries}) == len(entries)


def test_one_moment_is_bookmarked_once(vault):
    keeper = heroes.begun(vault, "elf")
    menu = SaveGameMenu(launched(vault), keeper)
    choose(menu, "bookmark"), choose(menu, "bookmark")
    assert len(keeper.bookmarks()) == 1
    heroes.played(keeper, heroes.loot)
    choose(menu, "bookmark")
    assert len(keeper.bookmarks()) == 2
