"""The hotbar and the gold button, with each device."""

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
