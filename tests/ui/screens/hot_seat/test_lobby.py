import pytest

from game.app.launch_options import LaunchOptions
from game.app.launch_request import LaunchRequest
from game.app.seating import COLOURS
from game.ui.launch import launch
from tests.support.heroes import begun, made
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.screens.hot_seat.helpers import turn_to, write


@pytest.fixture
def launched(window, well):
    """As the command line does it."""
    window(well, speed=0)
    apps = []

    def start(party=None, **terms):
        apps.append(launch(LaunchRequest(well, party, 1, options=LaunchOptions(**terms))))
        return apps[-1]

    yield start
    for app in apps:
        app.display.close()


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_a_table_is_laid_with_any_one_device(launched, device):
    player = device(launched(players=2))
    player.choose(("entry", 1))
    for wanted in ("name", "clear", ("key", 1, 0), "done", "colour", "Mint", ("hero", "elf"), "add", "bot"):
        player.choose(wanted)
    for wanted in ("begin", "descend"):
        player.choose(wanted)
    view = player.presenter.view
    assert [(p.name, p.away) for p in view.table.players] == [("", False), ("B", False), ("", True)]
    assert view.table.players[1].colour == COLOURS["Mint"]
    assert [hero.seat for hero in view.heroes] == [0, 1, 1, 2]


def test_the_lobby_says_what_is_wanting(launched):
    keys = Keyboard(launched(players=2))
    turn_to(keys, 0)
    keys.choose("name")
    write(keys, "Ana")
    for wanted in ("device", "own"):
        keys.choose(wanted)
    assert "with that gamepad itself" in keys.words
    keys.back()
    keys.choose(("hero", keys.app.screen.menu.heroes_of(0)[0]))
    keys.choose("begin")
    assert "Ana has no hero yet" in keys.words


def test_the_lobby_marks_a_hero_who_is_out_in_a_saved_game(launched, well):
    member = made(well)
    begun(well, member)
    mouse = Mouse(launched(players=2))
    assert "Out in The Well" in mouse.words and "Must be called home first" not in mouse.words
    mouse.choose(("hero", f"roster:{member.id}"))
    assert "Must be called home first" in mouse.words


def test_adding_and_removing_players_keeps_the_focus_where_it_is_useful(launched):
    keys = Keyboard(launched(players=2))
    keys.choose("add")
    assert (keys.focused.key, keys.app.screen.chosen) == ("add", 2)
    for seat in (2, 0):
        turn_to(keys, seat)
        keys.choose("remove")
        assert keys.focused.key == ("entry", 0)
    turn_to(keys, 0)
    keys.choose("remove")
    assert "Someone must stay" in keys.words


def test_with_a_party_it_goes_straight_in_and_deals_the_heroes_round(launched):
    keys = Keyboard(launched(["dwarf", "elf", "thief"], players=2, difficulty="deadly", ironman=True))
    assert [hero.seat for hero in keys.presenter.view.heroes] == [0, 1, 0]
    assert "Player 1 leads, as Dwarf" in keys.words
    assert (keys.presenter.game.setup.difficulty, keys.app.state.session.autosaver.ironman) == (
        "deadly",
        True,
    )


def test_one_player_sees_nothing_of_seats_and_may_choose_ironman(window, well):
    mouse = Mouse(window(well, speed=0))
    mouse.choose("play")
    if mouse.on == "AdventureMenu":
        mouse.choose(("adventure", 0))
    for wanted in ("ironman", "begin", "descend"):
        mouse.choose(wanted)
    assert "Player 1" not in mouse.words and not mouse.find(("bar", "party"))
    assert mouse.app.state.session.autosaver.ironman
