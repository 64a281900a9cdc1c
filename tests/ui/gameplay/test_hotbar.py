"""The hotbar and the gold button, with each device."""

import pygame as pg
import pytest

from game.ui.input.commands import keyboard
from tests.support.game_driver import dungeon
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = [Keyboard, Gamepad, Mouse]
LEGEND = {
    "f": {"class": "surface", "surface": "fire", "permanent": True},
    "B": {
        "class": "light",
        "name": "Brazier",
        "sprite": "props/brazier",
        "solid": True,
        "ability": "tip_brazier",
    },
}
HALL = "#########\n#.......#\n#.......#\n#@.p....#\n#..f....#\n#.......#\n#########"
DOORWAY = "##########\n#####...g#\n#...@...g#\n#####...g#\n##########"


def fighting(window, device, plan=HALL):
    player = device(window(dungeon(plan, legend=LEGEND), ["fighter"], speed=0, hints=False))
    player.settle()
    return player


def last_action(player):
    return player.presenter.game.actions[-1]


@pytest.mark.parametrize("device", DEVICES)
def test_a_push_is_aimed_from_the_best_side_and_shows_where_it_lands(window, device):
    player = fighting(window, device)
    north = player.presenter.view.focus.shifted(2, -1)
    player.order("push")
    assert (player.on, player.app.screen.cursor) == ("AimCursor", north)
    assert "Through the fire!" in player.words
    assert "%" in player.words
    if device is Mouse:
        player.point(player.pixel_of(north))
    player.confirm()
    assert (last_action(player).verb, last_action(player).to) == ("push", north)


@pytest.mark.parametrize("device", [Keyboard, Gamepad])
def test_a_throw_and_a_brazier_are_aimed_on_the_map(window, device):
    player = fighting(window, device, HALL.replace("f", "B"))
    player.order("use")
    assert "Leaves fire" in player.words
    player.back()
    player.order("throw")
    player.choose("Throw the meal")
    assert "Touches the post" in player.words
    player.confirm()
    assert last_action(player).verb == "throw"


def test_a_barred_slot_keeps_its_place_and_says_why(window):
    player = fighting(window, Keyboard)
    slots = [control.key[1] for control in player.app.canvas.controls if control.key[0] == "bar"]
    assert slots[:8] == ["confirm", "move", "attack", "push", "guard", "defend", "throw", "use"]
    player.order("guard")
    assert "no friend to get beside" in player.words
    assert not player.presenter.game.actions


@pytest.mark.parametrize("device", DEVICES)
def test_the_gold_button_asks_before_leaving_a_doorway_and_again_holds_it(window, device):
    player = fighting(window, device, DOORWAY)
    start = player.presenter.view.focus
    assert "leave the doorway" in player.words
    player.order("confirm")
    assert not player.presenter.game.actions
    player.choose(("row", 0))
    assert (last_action(player).verb, player.presenter.view.focus) == ("stand", start)


def test_a_key_that_was_bound_before_an_order_existed_keeps_its_meaning():
    keys = keyboard({"attack": ("G",)})
    assert (keys.command("G"), keys.cap("guard")) == ("attack", "")


def test_the_focus_goes_round_from_the_gold_button_to_the_first_slot(window):
    player = fighting(window, Gamepad)
    player.back()
    assert player.focused.key == ("bar", "confirm")
    player.press("right")
    assert player.focused.key == ("bar", "move")


def test_a_click_between_two_slots_moves_no_one(window):
    player = fighting(window, Mouse)
    x, y = player.find(("bar", "move")).rect.midright
    assert not player.dungeon.panels.shows_dungeon(x + 1.5, y)


def test_a_trackpad_zooms_once_for_each_whole_notch_and_never_sideways(window):
    player = fighting(window, Mouse)
    renderer, here = player.presenter.renderer, player.presenter.view.focus
    player.app.paint()
    player.point(player.pixel_of(here))
    zooms = []
    renderer.zoom_by = zooms.append
    for sideways, up in ((1, 0), (0, 0.4), (0, 0.4), (-2, 0), (0, 0.4), (0, -0.5)):
        player.send(pg.MOUSEWHEEL, x=sideways, y=0, precise_x=sideways, precise_y=up, flipped=False)
    assert zooms == [1]


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_can_zoom(window, device):
    player = fighting(window, device)
    renderer, here = player.presenter.renderer, player.presenter.view.focus
    player.app.paint()
    before = renderer.rect_of(here).w
    if device is Keyboard:
        player.press(pg.K_MINUS)
    elif device is Mouse:
        player.point(player.pixel_of(here))
        player.send(pg.MOUSEWHEEL, x=0, y=-1, precise_x=0, precise_y=-1, flipped=False)
    else:
        player.order("more")
        player.choose("Zoom out")
    player.app.touch()
    player.app.paint()
    assert renderer.rect_of(here).w < before
