"""Saving and loading in the window."""

import errno
import os
import shutil

import pygame as pg
import pytest

from game import load
from game.app.crash_reports import Crashed
from game.engine import agenda
from game.storage.saves import container
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import latest, list_saves
from game.storage.saves.thumbnail import plan_of
from game.storage.saves.verification import verify
from game.ui.crash_handler import run_safely
from tests.support.packs import write_pack
from tests.support.saving import digest_in
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

HALL = """
    ##########
    #@.....f>#
    ##########"""
LEGEND = {"f": {"class": "feature", "scene": "bell", "solid": True}}
BELL = "scenes: {bell: {text: A green bell hangs here., choices: [{say: Ring it, do: [{tell: Dong.}]}]}}"


@pytest.fixture
def hall(dungeon):
    return dungeon(HALL, LEGEND, BELL, speed=0, hints=False)


def walk(player, steps):
    for _ in range(steps):
        player.step(1, 0)
        player.settle()


def pause(player, *choices):
    player.order("menu")
    for choice in choices:
        player.choose(choice)


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_bookmark_go_back_name_leave_and_continue_by_one_device(hall, device):
    player = device(hall)
    walk(player, 1)
    then = player.presenter.game.digest()
    pause(player, "saving", "bookmark")
    player.back(), player.back()
    walk(player, 2)
    assert player.presenter.game.digest() != then
    pause(player, "saving", "name", ("key", 1, 0), "done")
    assert "Saved as “B”" in player.words
    player.choose(" s in"), player.choose("yes")
    assert (player.on, player.presenter.game.digest()) == ("DungeonScreen", then)
    pause(player, "quit")
    assert player.on == "Title"
    player.choose("continue")
    assert player.presenter.game.digest() == then
    pause(player, "saving", "library", "B", "load")
    assert player.presenter.view.focus.x == 4


def test_continue_in_mid_scene_on_another_day_with_the_pack_gone(hall, window, well, tmp_path):
    player = Keyboard(hall)
    walk(player, 6)
    assert player.on == "ScenePanel"
    player.presenter.notes[player.presenter.view.focus] = "A bell"
    hall.state.flush()
    shutil.rmtree(tmp_path / "pack")

    player = Keyboard(window(well))
    player.choose("continue")
    player.settle()
    assert "A green bell hangs here." in player.words
    assert list(player.presenter.notes.values()) == ["A bell"]
    assert player.app.content.adventure.name == "Test"
    player.choose("Ring it")
    player.settle()
    assert "Dong." in [event.text for event in player.presenter.log]
    player.app.close(player.dungeon)
    assert player.app.content is well


def test_closing_the_window_saves_with_a_picture_of_the_dungeon(hall):
    player = Keyboard(hall)
    hall.paint()
    player.step(1, 0)
    pg.event.post(pg.Event(pg.QUIT))
    run_safely(hall)
    game, save = player.presenter.game, latest()
    assert digest_in(save.path) == game.digest()
    assert save.thumbnail not in (b"", plan_of(game.view()).png())


def test_a_full_disk_is_told_once_and_again_on_leaving(hall, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    player = Keyboard(hall)
    hall.state.flush()
    monkeypatch.setattr(container, "_write_sections", full)
    player.step(1, 0)
    hall.state.flush()
    player.wait()
    assert os.strerror(errno.ENOSPC) in player.words
    player.choose("no")
    walk(player, 2)
    assert player.on == "DungeonScreen"
    pause(player, "quit")
    assert "Leave all the same" in player.words


def test_a_damaged_save_is_explained_hides_no_other_and_can_be_deleted(hall):
    player = Keyboard(hall)
    pause(player, "quit")
    torn = latest().path.with_name("torn.lanternfall")
    torn.write_bytes(latest().path.read_bytes()[:-1])
    player.choose("saves")
    assert "Play on" in player.words
    player.choose("Cannot be opened")
    assert "cut short" in player.words
    player.choose("delete"), player.choose("yes")
    assert (torn.exists(), len(list_saves()[0])) == (False, 1)


def test_an_unexpected_error_saves_the_game_and_says_where(hall, monkeypatch):
    def faulty(world, step):
        monkeypatch.setattr(agenda, "answer", answer)
        pg.event.post(pg.Event(pg.QUIT))
        raise KeyError("half way")

    player, answer = Keyboard(hall), agenda.answer
    walk(player, 2)
    monkeypatch.setattr(agenda, "answer", faulty)
    pg.event.post(pg.Event(pg.KEYDOWN, key=pg.K_s, scancode=0, mod=0))
    with pytest.raises(Crashed, match="A report is in"):
        run_safely(hall)
    assert player.on == "CrashScreen"
    assert player.sees_path(latest().path.name)
    verdict = verify(read_save(latest().path))
    assert (verdict.verified, verdict.actions) == (True, 2)


def test_the_ending_offers_the_story_and_the_film(window, tmp_path):
    player = Keyboard(window(load(write_pack(tmp_path / "pack", HALL, LEGEND, BELL)), ["elf"], speed=0))
    pause(player, "give up", "yes", "story")
    (story,) = (tmp_path / "home" / "stories").iterdir()
    assert player.sees_path(story.name)
    player.choose("no"), player.choose("watch")
    assert player.on == "ReplayScreen"


@pytest.mark.parametrize(("steps", "shown"), [(0, True), (40, False)])
def test_only_a_fresh_roll_is_in_the_tray_when_a_game_is_taken_up_again(dungeon, window, well, steps, shown):
    legend = {"t": {"class": "area", "name": "Ledge", "scene": "ledge"}}
    plan = "\n".join(("#" * 46, f"#@t{'.' * 41}>#", "#" * 46))
    ledge = "scenes: {ledge: {do: [{test: skill, pass: [{tell: Up.}], fail: [{tell: Down.}]}]}}"
    walk(player := Keyboard(dungeon(plan, legend, ledge, speed=0)), 1 + steps)
    player.app.state.flush()
    player = Keyboard(window(well))
    player.choose("continue")
    assert ("or less" in player.words) == shown


def test_a_game_taken_up_again_shows_the_last_passage_and_not_the_hint_after_it(window, well):
    app = window(well, ["mercenary"], speed=0)
    player = Keyboard(app)
    player.step(0, -1)
    told = {event.kind: event.text for event in player.presenter.game.events()}
    app.state.flush()
    again = Keyboard(window(well))
    again.choose("continue")
    assert told["entered"][1:30] in again.words
    assert told["hint"][1:30] not in again.words


@pytest.mark.parametrize(("steps", "shown"), [(0, "Something falls."), (40, "A long gallery.")])
def test_a_passage_long_past_gives_way_to_the_place_when_a_game_is_taken_up(
    dungeon, window, well, steps, shown
):
    legend = {
        "g": {"class": "area", "name": "Gallery", "text": "A long gallery."},
        "t": {"class": "trap", "scene": "thud"},
    }
    plan = "\n".join(("#" * 47, f"#@gt{'g' * 41}>#", "#" * 47))
    player = Keyboard(dungeon(plan, legend, "scenes: {thud: {do: [{tell: Something falls.}]}}", speed=0))
    walk(player, 2 + steps)
    player.app.state.flush()
    player = Keyboard(window(well))
    player.choose("continue")
    assert [passage.text for passage in player.presenter.narration.passages] == [shown]
