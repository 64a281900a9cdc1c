"""docs/api.md promises what `game` exports, and its bot plays."""

import re
import runpy
import sys
from pathlib import Path

import game

PROJECT = Path(__file__).parents[2]
BOT = PROJECT / "examples" / "bot.py"
PAGE = (PROJECT / "docs" / "api.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"(?ms)^## `(\w+)`\n(.*?)(?=^## |\Z)", PAGE))


def test_the_page_has_each_export_and_no_other():
    assert sorted(SECTIONS) == sorted(game.__all__)


def test_the_bot_on_the_page_wins_and_every_member_promised_is_there(monkeypatch, capsys):
    assert re.findall(r"(?ms)^```python\n(.*?)^```", PAGE) == [BOT.read_text("utf-8")]
    monkeypatch.setattr(sys, "argv", [str(BOT), str(PROJECT / "examples" / "lighthouse")])
    played = runpy.run_path(str(BOT))["game"]
    assert capsys.readouterr().out.splitlines()[-1].startswith("won after")

    question = game.Game.start(played.content).question
    samples = (played, played.view(), played.outcome, played.events()[0], played.actions[0], question)
    for sample in (*samples, question.options[0], game.ContentError([])):
        first_column = "".join(re.findall(r"(?m)^\|(.*?)\|", SECTIONS[type(sample).__name__]))
        members = re.findall(r"`(\w+)`", first_column)
        assert members
        assert [name for name in members if not hasattr(sample, name)] == []
