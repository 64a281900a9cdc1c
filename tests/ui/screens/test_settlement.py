"""Settling, and heroes who are out, through input events."""

import pygame as pg
import pytest

from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import ROSTER, roster
from game.storage.heroes_in_saved_games import absences
from game.storage.saves.save_folder import list_saves
from tests.support import heroes
from tests.support.heroes import begun, killed_at_the_end, leave, loot, made, played
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.screens.test_heroes import do


@pytest.fixture
def vault(window, tmp_path):
    return heroes.vault(tmp_path / "vault")


def walk_out(keys):
    keys.presenter.act(next(o for o in keys.presenter.options() if "way out" in o.label))
    keys.settle()
    keys.choose("Leave the dungeon")


def test_closing_the_window_before_the_ending_is_shown_loses_nothing(window, vault):
    member = made(vault)
    keys = Keyboard(window(heroes.with_roster_heroes(vault, [member]), party=[f"roster:{member.id}"]))
    walk_out(keys)
    assert keys.on != "EndingScreen"
    keys.send(pg.QUIT)
    assert (ROSTER.get(member.id).experience, len(hall_entries()[0])) == (60, 1)


def test_survivors_are_kept_by_one_who_goes_straight_back_to_the_title(window, vault):
    keys = Keyboard(window(vault, party=["thief", "elf"], speed=0))
    walk_out(keys)
    keys.settle()
    keys.confirm()
    assert "The survivors are on your roster." in keys.words
    keys.choose("Back to the title")
    assert sorted(member.people for member in roster()[0]) == ["Elf", "Thief"]


def test_a_missed_ending_is_told_at_launch_and_its_bookmark_is_not_continued(window, vault):
    keeper = begun(vault, made(vault))
    keeper.save("", "bookmark")
    killed_at_the_end(keeper, leave)
    keys = Keyboard(window(vault))
    assert "Brenna: Comes home with 60 experience" in keys.words
    keys.confirm()
    assert keys.on == "Title" and "Continue" not in keys.words


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_a_hero_who_is_out_is_called_home_from_the_roster(window, vault, device):
    member = made(vault)
    played(begun(vault, member), loot)
    player = device(window(vault))
    do(player, "Heroes", ("entry", member.id))
    assert "Out in Test" in player.words and not player.find("shop")
    do(player, "call home", "yes")
    assert player.find("shop") and (absences(), roster()[0]) == ({}, [member])


@pytest.mark.parametrize(("choices", "same_game"), [(["go on"], True), (["call home", "yes"], False)])
def test_setting_out_with_a_hero_who_is_out_offers_that_game_or_a_new_one(window, vault, choices, same_game):
    member = made(vault)
    first = begun(vault, member).recording.id
    mouse = Mouse(window(vault))
    mouse.choose("New game")
    assert "Out in Test" in mouse.words
    do(mouse, ("hero", f"roster:{member.id}"), "Begin", "Set out", *choices)
    assert mouse.on == "DungeonScreen" and (absences()[member.id].id == first) == same_game


def test_deleting_a_games_only_save_brings_its_heroes_home(window, vault):
    path = begun(vault, made(vault)).path
    mouse = Mouse(window(vault))
    do(mouse, "Saved games", ("entry", path), "delete")
    assert "Brenna will be as they were" in mouse.words
    mouse.choose("yes")
    assert (absences(), list_saves()) == ({}, ([], []))


def test_a_save_of_a_game_that_has_been_paid_says_so_as_it_opens(window, vault):
    keeper = begun(vault, made(vault))
    path = keeper.save("Earlier")
    played(keeper, leave)
    mouse = Mouse(window(vault))
    do(mouse, "Saved games", ("entry", path), "load")
    assert "that ending stands" in mouse.words
