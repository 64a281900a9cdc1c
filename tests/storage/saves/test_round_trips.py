"""A slice of each proof. `python -m tools.saves` runs them at full size."""

from dataclasses import replace

import pytest

from game import Game
from game.app.autosave import Autosaver
from game.engine.setup import Table
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from tests.support.saving import play
from tools.saves import every_action, kills
from tools.saves.games import CRYPT, BotGame, SaveMismatch


def test_saving_and_loading_after_every_action_changes_nothing():
    report = every_action.prove(
        [
            BotGame(CRYPT, "sensible", ("gravedigger",), 2, Table(real_dice=True)),
            BotGame("well", "sensible", ("mercenary", "wizard"), 3, most_actions=12),
        ]
    )
    assert all(f"{kind} " in report for kind in ("explore", "declare", "scene", "dice"))


def test_that_proof_notices_a_difference(monkeypatch):
    apply = Game.apply
    monkeypatch.setattr(Game, "apply", lambda game, action: apply(game, action) or game._world.dice.roll())
    with pytest.raises(SaveMismatch, match="differs after 1 actions"):
        every_action.prove([BotGame(CRYPT, "sensible", ("elf",), 2)])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_in_mid_write_leaves_a_save_that_loads(monkeypatch):
    monkeypatch.setattr(kills, "PLAN", replace(kills.PLAN, most_actions=30))
    assert kills.prove(4).startswith("4 kills mid-write")


def test_the_film_shows_every_moment_as_it_was_in_any_order(crypt):
    def seen(view):
        chart = view.chart
        return replace(view, chart=(dict(chart.ground), dict(chart.things), dict(chart.areas)))

    keeper, views = Autosaver(Game.start(crypt, ["gravedigger", "elf"], 3)), []
    play(keeper, lambda game: views.append(seen(game.view()))).flush()
    views.append(seen(keeper.game.view()))
    reel = Replay(read_save(keeper.path))
    assert len(reel) == len(views) > 10
    for frame in [*range(len(reel)), *reversed(range(len(reel))), 7, 2, 9]:
        assert seen(reel.frame_at(frame).view) == views[frame]
