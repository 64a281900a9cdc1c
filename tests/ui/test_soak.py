"""Slices of `python -m tools.soak input`, `confirm` and `memory`."""

import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

from game.ui.gameplay.party_controller import PartyController
from game.ui.screens.dungeon import DungeonScreen
from tools.soak import memory_leaks as sitting
from tools.soak.confirm_only import play_by_confirm
from tools.soak.games import SoakGame
from tools.soak.random_input import TourStop, send_random_input
from tools.soak.screen_coverage import never_reached


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    yield
    pg.display.quit()


def test_storms_of_random_input_break_nothing():
    storms = [send_random_input(seed, 500) for seed in range(4)]
    assert [found.fault for found in storms] == [""] * 4
    assert len({screen for found in storms for screen in found.screens}) >= 24  # with menus and bases
    assert sum(found.actions for found in storms) >= 15


def test_the_command_runs_where_workers_are_not_forked():
    launch = (
        "import multiprocessing, runpy; multiprocessing.set_start_method('spawn');"
        "runpy.run_module('tools.soak', run_name='__main__', alter_sys=True)"
    )
    command = [sys.executable, "-c", launch, "input", "--runs", "1"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    assert "1,000 events" in ran.stdout
    assert "EpilogueScreen" in ran.stdout.partition("Never reached:")[2]


@pytest.mark.parametrize(
    ("stop", "kind"),
    [(TourStop("company", "town: trainer"), "TrainerMenu"), (TourStop("delves", "wishes"), "WishScreen")],
)
def test_a_storm_begins_at_a_stop_of_the_tour_and_leaves_the_players_home_alone(
    stop, kind, tmp_path, monkeypatch
):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "mine"))
    found = send_random_input(1, 60, stop)
    assert found.fault == ""
    assert kind in never_reached([]) and kind not in never_reached(found.screens)
    assert not (tmp_path / "mine").exists()


def test_a_storm_reports_a_crash(monkeypatch):
    monkeypatch.setattr(DungeonScreen, "update", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in send_random_input(1, 50).fault


def test_games_that_are_left_do_not_pile_up():
    first, *_, last = sitting.memory_after_games(4, actions=3)
    assert last.games <= first.games


def test_games_that_are_kept_would_be_noticed(monkeypatch):
    kept, leave = [], sitting.leave
    monkeypatch.setattr(sitting, "leave", lambda app: (kept.append(app.stack[1]), leave(app)))
    first, last = sitting.memory_after_games(2, actions=1)
    assert last.games == first.games + 1


@pytest.mark.parametrize("lowest", [25, 49])
@pytest.mark.parametrize(("leak", "noticed"), [(0, False), (1, True)])
def test_a_megabyte_lost_in_each_game_is_told_from_the_allocators_swings(lowest, leak, noticed):
    held = [330 + 20 * (-1) ** game + leak * game for game in range(50)]
    held[lowest] -= 25
    assert (sitting.growth(held) > sitting.MOST_GROWTH) == noticed


def test_the_gold_button_alone_keeps_a_game_moving():
    found = play_by_confirm(SoakGame("well", 3, 0, most_actions=80))
    assert (found.fault, found.presses) == ("", 80) and found.areas >= 5


def test_a_gold_button_that_leads_nowhere_would_be_noticed(monkeypatch):
    monkeypatch.setattr(PartyController, "_set_off", lambda *_: None)
    assert "came to nothing" in play_by_confirm(SoakGame("well", 1, 0, "none")).fault
