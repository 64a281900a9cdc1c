"""The benchmark's comparison of two checkouts. No test here judges a time."""

import pytest

from tools.benchmark import comparison, launch, waits
from tools.benchmark.__main__ import main

# Stands in for a checkout whose actions take the given times, and notes each turn that it has.
ACTIONS = """
from types import SimpleNamespace
def _play(stepwise):
    with open({log!r}, "a") as log:
        print({name!r}, file=log)
    return SimpleNamespace(times={times}), 0
"""


def fake_checkout(folder, times):
    sources = {
        "game/__init__.py": "Game = load = None",
        "game/bots.py": "BOTS = {}",
        "tools/__init__.py": "",
        "tools/benchmark/fight.py": "",
        "tools/benchmark/meters.py": "SIZES = ()\nafresh = lambda function, *args: function(*args)",
        "tools/benchmark/actions.py": ACTIONS.format(
            log=str(folder.parent / "turns"), name=folder.name, times=times
        ),
    }
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
    return folder


def test_checkouts_take_turns_and_each_runs_its_own_code(tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "ROOT", fake_checkout(tmp_path / "new", [2, 4, 12]))
    results = comparison.compare("action", fake_checkout(tmp_path / "old", [1, 2, 3]), rounds=2)
    assert [result.line("action").partition(": ")[2].split() for result in results] == [
        ["median", "4.00", "ms", "2.00", "ms", "2.00"],
        ["mean", "6.00", "ms", "2.00", "ms", "3.00"],
        ["99th", "percentile", "12.00", "ms", "3.00", "ms", "4.00"],
    ]
    assert (tmp_path / "turns").read_text().split() == ["new", "old", "old", "new"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--against docs", "docs is not a checkout"),
        ("--against . scrolling", "Choose from: action, frame, game"),
        ("--against . --rounds 0", "at least 1"),
    ],
)
def test_a_bad_comparison_is_refused(words, cause, capsys, monkeypatch):
    monkeypatch.chdir(comparison.ROOT)
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert cause in capsys.readouterr().err


def test_the_launch_script_reaches_the_title(monkeypatch):
    """The script is a string, so no other check notices when it names something that has moved."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert launch.cpu_time(launch.GAME) > 0
    assert launch.cpu_time(waits.USABLE) > 0
