"""Slow commands show that they are working, on a terminal alone."""

import json
import sys
import time

import pytest

from game import Game
from game.cli import main, progress
from game.storage.saves.writer import write_record
from game.validation import check
from tests.support.packs import CASES
from tests.support.saving import autosaved, play


@pytest.fixture
def slow_check(monkeypatch):
    quick = check.check
    monkeypatch.setattr(check, "check", lambda *args: time.sleep(0.4) or quick(*args))
    monkeypatch.setattr(progress, "PATIENCE", 0.01)
    monkeypatch.setattr(progress, "TICK", 0.02)


@pytest.mark.parametrize("terminal", [True, False])
def test_a_slow_check_shows_its_time(slow_check, capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["check", str(CASES / "crypt"), "--json"]) == 0
    printed = capsys.readouterr()
    assert "problems" in json.loads(printed.out)
    assert "Checking... 00:00" in printed.err if terminal else printed.err == ""


def test_quick_work_shows_nothing(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress.working("Checking"):
        pass
    assert capsys.readouterr().err == ""


def test_a_slow_replay_counts_its_actions(crypt, tmp_path, capsys, monkeypatch):
    keeper, apply = autosaved(crypt, 0), Game.apply
    play(keeper, lambda game: len(game.actions) == 3)
    path = write_record(tmp_path, keeper.game)
    monkeypatch.setattr(Game, "apply", lambda game, action: time.sleep(0.12) or apply(game, action))
    monkeypatch.setattr(progress, "PATIENCE", 0.01)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["replay", str(path)]) == 0
    assert "2 of 3 actions" in capsys.readouterr().err
