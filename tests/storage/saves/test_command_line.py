"""`replay`, `sim --record` and `play --load`."""

import io
import json
import re
from pathlib import Path

import pytest

from game.cli import main
from game.engine import agenda
from game.rules.dice import Dice
from game.storage.saves import verification
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import latest, list_saves
from tests.support.packs import CASES
from tests.support.saving import autosaved, digest_in

CRYPT = str(CASES / "crypt")


@pytest.fixture
def run(capsys, monkeypatch):
    def lanternfall(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(list(map(str, args)))
        return status, *capsys.readouterr()

    return lanternfall


@pytest.mark.parametrize("jobs", [1, 2])
def test_sim_keeps_each_game_as_one_file_that_verifies(run, tmp_path, jobs):
    sim = ("sim", CRYPT, "--runs", 2, "--seed", 5, "--json")
    assert run(*sim, "--jobs", jobs, "--record", tmp_path / "new") == run(*sim)
    files = sorted((tmp_path / "new").iterdir())
    assert [file.stem for file in files] == ["seed-5", "seed-6"]
    for file in files:
        status, out, _ = run("replay", file, "--json")
        assert (status, json.loads(out)["verified"], json.loads(out)["digest"]) == (0, True, digest_in(file))
        assert read_save(file).summary.result


def test_recording_again_overwrites_nothing_and_a_bad_folder_is_reported(run, tmp_path):
    for _ in range(2):
        run("sim", CRYPT, "--runs", 1, "--record", tmp_path)
    assert len(list(tmp_path.iterdir())) == 2
    status, _, error = run("sim", CRYPT, "--runs", 1, "--record", next(tmp_path.iterdir()))
    assert (status, "could not be saved" in error) == (1, True)


def test_under_other_rules_replay_says_so_and_the_story_is_still_told(run, crypt, monkeypatch, tmp_path):
    keeper = autosaved(crypt)
    run("replay", keeper.path, "--html", tmp_path / "then.html")
    monkeypatch.setattr(verification, "rules_mark", lambda: "later")
    monkeypatch.setattr(Dice, "_generate", lambda dice, sides: 1)
    status, out, _ = run("replay", keeper.path, "--json")
    verdict = json.loads(out)
    assert (status, verdict["verified"], verdict["same_rules"]) == (1, False, False)
    assert "under other rules" in verdict["message"]
    assert run("replay", keeper.path, "--html", tmp_path / "now.html")[0] == 0
    assert (tmp_path / "now.html").read_bytes() == (tmp_path / "then.html").read_bytes()


def test_a_missing_or_damaged_save_is_faulty_input(run, tmp_path):
    (tmp_path / "torn").write_text("{}")
    for save, words in (
        (tmp_path / "torn", "damaged"),
        ("nowhere", "no save of that name"),
        (tmp_path, "not a file"),
    ):
        status, out, error = run("replay", save, "--json")
        assert (status, json.loads(out)["verified"], words in error) == (1, False, True)
        status, _, error = run("play", "--text", "--load", save)
        assert (status, words in error) == (1, True)


def test_load_takes_no_other_set_up(run):
    with pytest.raises(SystemExit) as stop:
        run("play", "--load", "latest", "--seed", 0)
    assert stop.value.code == 2


def test_text_mode_saves_bookmarks_goes_back_and_goes_on(run):
    keys = "search\njournal\nsave\nsave\nMy <game>\nbookmark\n0\n0\nsearch\nsearch\n"
    assert "Your game is saved" in run("play", CRYPT, "--text", "--party", "elf", typed=keys)[1]
    assert latest().summary.actions == 3
    _, out, _ = run("play", "--text", "--load", "latest", typed="journal\nsave\n4\ngo\n")
    assert "You search" not in out
    assert [each.summary.actions for each in list_saves()[0]] == [1, 1, 1]
    run("play", "--text", "--load", "my <game>", typed="search\n")
    assert latest().summary.actions == 2


def test_an_error_in_mid_action_saves_the_game_as_it_was_before_with_a_report(run, monkeypatch):
    answer, calls = agenda.answer, []

    def faulty(world, step):
        calls.append(step)
        if len(calls) == 4:
            world.state.clock = -1
            raise ZeroDivisionError("half way")
        answer(world, step)

    monkeypatch.setattr(agenda, "answer", faulty)
    status, _, error = run("play", CRYPT, "--text", "--party", "elf", typed="search\n" * 5)
    save, report = (Path(re.search(f"{words} (.*)", error)[1]) for words in ("saved in", "report is in"))
    assert status == 1
    assert "ZeroDivisionError: half way" in report.read_text(encoding="utf-8")
    assert run("replay", save)[1].startswith("Verified: 2 actions")
