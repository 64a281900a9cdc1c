"""The lantern's panel, by key, mouse and gamepad."""

import pygame as pg

from tests.support.game_driver import dungeon
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse


def lit_hall(window, oil=300):
    content = dungeon("########\n#@.....#\n########", adventure={"oil": oil, "supplies": ["oil_flask"]})
    return window(content, ["fighter"])


def test_one_key_goes_round_the_settings_and_the_gauge_follows(window):
    player, shown = Keyboard(lit_hall(window)), []
    player.settle()
    for _ in range(3):
        player.press(pg.K_o)
        shown.append((player.presenter.view.lantern, "100 rounds left" in player.words))
    assert shown == [("low", False), ("shuttered", False), ("bright", True)]


def test_a_click_picks_a_setting_and_unlimited_oil_has_no_gauge(window):
    player = Mouse(lit_hall(window, oil=0))
    player.settle()
    player.choose(("lantern", "shuttered"))
    assert (player.presenter.view.lantern, "rounds left" in player.words) == ("shuttered", False)


def test_a_gamepad_finds_the_settings_among_every_action(window):
    player = Gamepad(lit_hall(window))
    player.settle()
    player.order("more")
    player.choose("Turn the lantern low")
    assert player.presenter.view.lantern == "low"


def test_two_presses_of_one_button_turn_the_lantern_on_a_gamepad(window):
    player = Gamepad(lit_hall(window))
    player.settle()
    for _ in range(2):
        player.press(pg.CONTROLLER_BUTTON_X)
    assert (player.on, player.presenter.view.lantern) == ("DungeonScreen", "low")
    assert "X X" in player.words
