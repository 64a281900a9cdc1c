"""Saves that release 0.1 made in the middle of things, with every house rule on.

Both are of The Well, seed 2, played by the sensible bot. To be small, they hold no sprites or sounds.
"""

from pathlib import Path

import pytest

from game.app.autosave import Autosaver
from game.cli import main
from game.storage.saves.reader import read_save
from tests.support.saving import digest_in, play

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.parametrize(("moment", "question"), [("fight", "declare"), ("scene", "scene")])
def test_it_opens_at_its_question_and_plays_to_its_end(moment, question):
    save = read_save(FIXTURES / f"save-1-mid-{moment}.lanternfall")
    assert save.summary.release == "0.1.0"
    assert set(save.content.house) == set(save.content.house_rules) != set()

    autosaver = Autosaver.resuming(save)
    game = autosaver.game
    assert game.question.kind == question
    assert (game.view().round > 1) == (moment == "fight")

    play(autosaver, until=lambda game: len(game.actions) > 3000)
    assert game.outcome and game.actions[-1].verb != "quit"
    assert autosaver.flush() == "" and digest_in(autosaver.path) == game.digest()


def test_replay_first_says_why_it_cannot_verify_and_what_still_works(capsys):
    (save,) = (FIXTURES / "home-0.1" / "saves").iterdir()
    assert main(["replay", str(save)]) == 1
    why, where, _ = capsys.readouterr().out.splitlines()
    assert why.startswith("Not verified: it was saved under other rules") and "can still be loaded" in why
    assert where.startswith("Under today's rules, action ")
