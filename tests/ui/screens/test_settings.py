import pygame as pg
import pytest

from game.storage.settings import Settings, load_settings, save_settings, settings_file
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

HALL = "########\n#.@....#\n########"


def open_settings(player, section):
    for wanted in (("bar", "menu"), "Settings", ("entry", section)):
        player.choose(wanted)


def resume(player):
    while player.on != "DungeonScreen":
        player.back()


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_a_change_takes_effect_at_once_and_lasts(dungeon, window, device):
    player = device(dungeon(HALL))
    unit = player.app.canvas.unit
    open_settings(player, "picture")
    player.choose("Flicker")
    player.choose("Text size")
    resume(player)
    assert not player.presenter.renderer.look.flicker
    assert player.app.canvas.unit == window(player.app.content).canvas.unit == unit * 1.25


def test_always_testing_luck_reaches_a_game_in_progress(dungeon):
    player = Keyboard(dungeon(HALL))
    open_settings(player, "play")
    player.choose("Always test LUCK")
    resume(player)
    player.step(1, 0)
    assert player.presenter.game.always_test_luck


def test_a_rebound_key_swaps_with_what_had_it(dungeon):
    player = Keyboard(dungeon(HALL))
    open_settings(player, "keys")
    player.choose(("keys", "search"))
    player.press(pg.K_x)
    resume(player)
    player.press(pg.K_x)
    assert player.presenter.game.actions[-1].verb == "search"
    assert load_settings()[0].keys == {"search": ("X",), "explore": ("S",)}


def test_the_only_way_back_cannot_be_bound_away(dungeon):
    player = Gamepad(dungeon(HALL))
    open_settings(player, "buttons")
    player.choose(("buttons", "search"))
    player.back()
    assert "Give that another first" in player.words
    player.press(pg.CONTROLLER_BUTTON_Y)
    assert load_settings()[0].buttons == {"search": ("Y",), "pack": ()}


def test_letters_work_by_their_place_on_a_layout_that_is_not_latin(dungeon):
    player = Keyboard(dungeon(HALL))
    player.hold(ord("ы"), True, scancode=pg.KSCAN_S)
    assert player.presenter.game.actions[-1].verb == "search"


def test_a_damaged_file_is_set_aside_with_a_notice_on_the_screen(window, well):
    settings_file().parent.mkdir()
    settings_file().write_text('{"text_scale": "huge"')
    player = Keyboard(window(well))
    assert "damaged" in player.words
    player.confirm()
    assert player.on == "Title"
    assert not settings_file().exists()


def test_settings_that_cannot_be_saved_are_reported_once(dungeon):
    player = Keyboard(dungeon(HALL))
    settings_file().mkdir(parents=True)
    player.press(pg.K_F11)
    assert "could not be saved" in player.words
    player.confirm()
    player.press(pg.K_F11)
    assert player.on == "DungeonScreen"


def test_a_typed_note_takes_letters_that_are_also_shortcuts(dungeon):
    player = Keyboard(dungeon(HALL))
    player.press(pg.K_m)
    player.choose("Pin a note")
    for letter in "my clé!":
        player.press(ord(letter))
        player.send(pg.TEXTINPUT, text=letter)
    player.back()
    player.confirm()
    assert list(player.presenter.notes.values()) == ["my clé"]
    assert "my clé" in player.words


def test_a_hint_seen_in_one_copy_does_not_undo_what_another_changed(dungeon):
    player = Keyboard(dungeon(HALL))
    player.settle()
    assert player.app.canvas and player.dungeon.panels.hint
    save_settings(Settings(text_scale=1.5))
    player.step(1, 0)
    player.settle()
    kept = load_settings()[0]
    assert kept.hints_seen and kept.text_scale == 1.5
