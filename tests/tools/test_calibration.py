"""A quick slice of the calibration tool, and that it can fail."""

from random import Random

from game.engine.queries import attack_odds
from game.rules.odds import round_odds
from tools.calibration.games import trials
from tools.calibration.statistics import CalibrationReport, ShownChance
from tools.soak.games import SoakGame

SLICE = [
    SoakGame("well", 3, 0, "none", 300),
    SoakGame("well", 2, 1, "all", 300),
    SoakGame("ildior", 1, 2, "none", 300),
    SoakGame("ildior", 2, 3, "random", 300),
]


def test_the_figures_of_a_few_games_come_true():
    ledger = CalibrationReport(trial for draw in SLICE for trial in trials(draw))
    assert list(ledger.faults()) == []
    assert ledger.kinds["Blow"].trials > 100 and len(ledger.kinds) >= 6


def test_a_planted_false_figure_is_caught(monkeypatch):
    monkeypatch.setattr(attack_odds, "round_odds", lambda lead: round_odds(lead + 4))
    assert any(fault.startswith("Blow") for fault in CalibrationReport(trials(SLICE[0])).faults())


def test_errors_that_cancel_are_caught_and_true_figures_are_not():
    hand = Random(0)
    shown = [hand.choice((0.2, 0.8)) for _ in range(2000)]
    assert not list(CalibrationReport(ShownChance("Even", p, hand.random() < p) for p in shown).faults())
    assert (
        len(list(CalibrationReport(ShownChance("Even", p, hand.random() < 0.5) for p in shown).faults())) == 2
    )


def test_one_certainty_that_fails_is_a_fault():
    assert list(CalibrationReport([ShownChance("Shot", 1.0, False, "here")]).faults()) == [
        "Shot: shown as 100%, and was not so (here)"
    ]
