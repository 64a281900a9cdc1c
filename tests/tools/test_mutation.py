"""Whatever is done to a pack, a map or a save, it gives a working game or a located message."""

import pytest

from game.content.effects.base import VERBS
from game.engine.game import Game
from tools.mutation import edits
from tools.mutation.trials import KINDS, MutationRunner


@pytest.fixture
def bench(tmp_path):
    return MutationRunner(tmp_path)


def test_seeded_mutations(bench):
    trials = [bench.trial(seed) for seed in range(200)]
    assert [str(trial) for trial in trials if trial.result == "failed"] == []
    assert {trial.kind for trial in trials} == set(KINDS)
    for kind in ("pack", "map", "forged save"):
        assert {trial.result for trial in trials if trial.kind == kind} == {"refused", "played"}


def test_a_crash_in_play_is_noticed(bench, monkeypatch):
    monkeypatch.setattr(Game, "apply", lambda *_: 1 / 0)
    trial = next(trial for trial in map(bench.trial, range(200)) if trial.result != "refused")
    assert trial.result == "failed"
    assert "ZeroDivisionError" in trial.story


def test_every_effect_is_among_the_mutations():
    assert edits.EFFECTS.keys() == VERBS.keys()
