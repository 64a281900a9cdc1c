"""Dropping, switching, ordering and removing mods, and starting games with them."""

import shutil

import pygame as pg
import pytest

from game.content.paths import installed_packs
from game.storage.mods import install, installed_mods
from tests.support.packs import write_map, write_mod, write_pack
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

HALL = "#####\n#@.>#\n#####"


def goblins(folder, id, stamina):
    return write_mod(folder / id, f"monsters: {{goblin: {{extends: goblin, stamina: {stamina}}}}}", id=id)


def drop(player, *paths):
    for path in paths:
        pg.event.post(pg.Event(pg.DROPFILE, file=str(path)))
    player.wait(0.2)


def to_title(player):
    while player.on != "Title":
        player.back()
    player.wait()


def set_out(player):
    player.choose("begin"), player.choose("descend")
    return player.presenter.game.content


def stamina(app):
    return app.content.monsters["goblin"].stamina


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_order_switch_and_removal_with_each_device(program, tmp_path, device):
    install(goblins(tmp_path, "giants", 12)), install(goblins(tmp_path, "runts", 3))
    player = device(app := program())
    assert stamina(app) == 3
    player.choose("mods"), player.choose(("entry", "giants"))
    assert "The monster “goblin”: Runts overrides Giants." in player.words
    player.choose("later")
    assert "Giants overrides Runts" in player.words
    to_title(player)
    assert stamina(app) == 12
    player.choose("mods"), player.choose(("entry", "runts")), player.choose("switch")
    assert "overrides" not in player.words
    player.choose("remove"), player.choose("yes")
    assert [mod.id for mod in installed_mods()[0]] == ["giants"]


def test_a_dropped_zip_changes_the_next_game(program, tmp_path):
    player = Keyboard(program("well"))
    drop(player, shutil.make_archive(tmp_path / "giants", "zip", goblins(tmp_path, "giants", 12)))
    assert "Giants is installed." in player.words
    to_title(player), player.choose("play")
    assert set_out(player).monsters["goblin"].stamina == 12


def test_a_dropped_map_is_offered_as_an_adventure(program, tmp_path):
    player = Mouse(program())
    drop(player, write_map(tmp_path / "short_hall.tmx", HALL))
    to_title(player), player.choose("play")
    assert player.find("The Well")
    player.choose("Short hall")
    assert set_out(player).floors[0].ground.shape == (3, 5)


def test_each_adventure_of_a_pack_can_be_chosen(program, tmp_path):
    install(
        write_pack(tmp_path / "pack", HALL, yaml="adventures: {sequel: {extends: test, name: The Sequel}}")
    )
    player = Keyboard(program())
    player.choose("play"), player.choose("The Sequel")
    assert set_out(player).adventure.id == "sequel"


def test_packs_dropped_together_are_installed_in_the_order_that_they_need(program, tmp_path):
    base = goblins(tmp_path / "one", "base", 9)
    drop(Keyboard(program()), write_mod(tmp_path / "two" / "extra", id="extra", requires=["base"]), base)
    assert [mod.id for mod in installed_mods()[0]] == ["base", "extra"]


def test_a_faulty_drop_is_placed_and_not_installed(program, tmp_path):
    player = Keyboard(program())
    drop(player, write_mod(tmp_path / "bad", "monsters:\n  imp:\n    extends: gobiln\n"))
    assert player.sees_path("content.yaml, line 3") and "Did you mean 'goblin'?" in player.words
    player.back()
    (tmp_path / "holiday.txt").write_text("no")
    drop(player, tmp_path / "holiday.txt")
    assert "This is not a pack" in player.words
    assert not installed_mods()[0]


def test_a_drop_leaves_the_game_in_play_alone(program, tmp_path):
    player = Keyboard(app := program(party=["dwarf"]))
    game, before = player.presenter.game, stamina(app)
    drop(player, goblins(tmp_path, "giants", 12))
    player.choose("no")
    drop(player, goblins(tmp_path, "giants", 20))
    assert "You may replace it when you leave this game." in player.words
    player.choose("no")
    assert player.presenter.game is game and stamina(app) == before
    player.press(pg.K_ESCAPE), player.choose("quit"), player.wait(), player.choose("Replace it")
    to_title(player)
    assert stamina(app) == 20


def test_a_mod_that_has_broken_is_left_out_and_the_rest_are_used(program, tmp_path):
    install(goblins(tmp_path, "giants", 12)), install(goblins(tmp_path, "runts", 3))
    (installed_packs() / "runts" / "content.yaml").write_text(
        "monsters:\n  goblin: {extends: goblin, skil: 3}"
    )
    player = Keyboard(app := program())
    assert "played without: Runts" in player.words and stamina(app) == 12
    player.back(), player.choose("mods"), player.choose(("entry", "runts"))
    assert player.sees_path("content.yaml, line 2") and "has faults" in player.words


@pytest.mark.parametrize("damage", ["{[", "pack: {id: test, requires: test}"])
def test_a_ruined_adventure_never_shuts_the_game(program, tmp_path, damage):
    install(write_pack(tmp_path / "pack", HALL))
    (installed_packs() / "test" / "pack.yaml").write_text(damage)
    player = Keyboard(program())
    assert player.sees_path("mods/test/pack.yaml, line 1")
    player.back(), player.choose("mods")
    assert "has faults" in player.words
    to_title(player), player.choose("play")
    assert player.on in ("PartyMenu", "AdventureMenu")


def test_a_working_copy_stands_in_for_the_installed_one(program, tmp_path):
    install(write_mod(tmp_path / "giants", "monsters: {imp: {extends: goblin}}", id="giants"))
    app = program(mods=[goblins(tmp_path, "giants", 15)])
    assert stamina(app) == 15 and "imp" not in app.content.monsters
