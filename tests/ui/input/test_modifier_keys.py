"""A key with Ctrl, Alt or Cmd is the system's, and plays no turn."""

import pygame as pg
import pytest

from game.ui.widgets.text_entry import TextEntry
from tests.ui.input_drivers import Keyboard

HALL = "##########\n#.@......#\n##########"
MODIFIERS = [pg.KMOD_LCTRL, pg.KMOD_LALT, pg.KMOD_RGUI, pg.KMOD_LCTRL | pg.KMOD_LGUI, pg.KMOD_MODE]


def chord(player, mod, key, text=""):
    player.send(pg.KEYDOWN, key=key, scancode=0, mod=mod)
    if text:
        player.send(pg.TEXTINPUT, text=text)
    player.send(pg.KEYUP, key=key, scancode=0, mod=mod)


@pytest.mark.parametrize("mod", MODIFIERS)
def test_no_shortcut_is_a_command(dungeon, mod):
    player = Keyboard(dungeon(HALL))
    for key in (*range(pg.K_a, pg.K_z + 1), pg.K_RIGHT, pg.K_SPACE, pg.K_TAB, pg.K_ESCAPE, pg.K_F11):
        chord(player, mod, key)
    player.settle()
    assert (player.on, player.presenter.game.actions, player.app.settings.full_screen) == (
        "DungeonScreen",
        [],
        False,
    )


@pytest.mark.parametrize("mod", [pg.KMOD_LSHIFT, pg.KMOD_CAPS | pg.KMOD_NUM])
def test_shift_and_the_locks_make_no_shortcut(dungeon, mod):
    player = Keyboard(dungeon(HALL))
    chord(player, mod, pg.K_s)
    assert [action.verb for action in player.presenter.game.actions] == ["search"]


@pytest.mark.parametrize("enter", [pg.K_RETURN, pg.K_KP_ENTER])
def test_alt_enter_is_full_screen_even_while_a_name_is_typed(dungeon, enter):
    player = Keyboard(app := dungeon(HALL))
    chord(player, pg.KMOD_LALT, enter)
    assert app.settings.full_screen and not player.presenter.game.actions
    app.open(TextEntry(app, "Name", "", print))
    chord(player, pg.KMOD_LCTRL | pg.KMOD_RALT, enter)  # AltGr, as Windows reports it
    assert app.settings.full_screen
    chord(player, pg.KMOD_RALT, enter)
    assert (player.on, app.settings.full_screen) == ("TextEntry", False)


def test_altgr_and_option_type_their_letters_but_a_shortcut_types_none(dungeon):
    player = Keyboard(app := dungeon(HALL))
    app.open(entry := TextEntry(app, "Name", "", print))
    chord(player, pg.KMOD_LCTRL | pg.KMOD_RALT | pg.KMOD_LSHIFT, pg.K_l, "Ł")
    chord(player, pg.KMOD_LALT, pg.K_f, "f")
    chord(player, pg.KMOD_MODE, pg.K_a, "ą")
    chord(player, pg.KMOD_LGUI, pg.K_k, "k")
    chord(player, 0, pg.K_k, "k")
    chord(player, pg.KMOD_LALT, pg.K_o, "ø")
    assert entry.text == "Łąkø"


def test_a_shortcut_ends_a_held_walk(dungeon):
    player = Keyboard(dungeon(HALL))
    player.hold("right", True)
    player.send(pg.KEYDOWN, key=pg.K_LGUI, scancode=0, mod=pg.KMOD_LGUI)
    player.wait(2)
    assert player.presenter.view.focus.x == 3


def test_a_command_that_a_player_put_on_ctrl_still_works(dungeon):
    player = Keyboard(dungeon(HALL, keys={"search": ("Left Ctrl",)}))
    chord(player, pg.KMOD_LCTRL, pg.K_LCTRL)
    assert [action.verb for action in player.presenter.game.actions] == ["search"]
