"""Aiming an ability on the map, with each device."""

import pytest

from tests.support.abilities import armed, hall
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

PARTY = ["adept", "squire"]


def aiming(window, device):
    content = armed(hall("@2.p", "....", "p..."), "flame", party=" ".join(PARTY))
    player = device(window(content, PARTY, speed=0, hints=False))
    player.settle()
    player.order("cast")
    player.choose("Flame")
    assert player.on == "AimCursor"
    return player


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_the_cells_and_the_friend_in_the_way_are_shown_before_it_is_confirmed(window, device):
    player = aiming(window, device)
    here = player.presenter.view.focus
    assert player.app.screen.cursor == here.shifted(0, 2)
    assert "Beware" not in player.words
    if device is Mouse:
        player.point(player.pixel_of(here.shifted(2, 0)))
    else:
        for way in ("right", "up", "right", "up"):
            player.press(way)
    assert "Beware: this catches the Squire!" in player.words
    assert here.shifted(3, 0) in player.dungeon.panels.marks.area
    assert not player.presenter.game.actions
    player.confirm()
    (action,) = player.presenter.game.actions
    assert (player.on, action.what, action.to) == ("DungeonScreen", "flame", here.shifted(2, 0))


def test_an_aim_out_of_reach_is_not_taken_and_going_back_costs_nothing(window):
    player = aiming(window, Keyboard)
    player.press("left")
    player.confirm()
    assert "cannot be aimed there" in player.words
    player.back()
    assert (player.on, player.presenter.game.actions) == ("DungeonScreen", [])
