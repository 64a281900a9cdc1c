"""A slice of `python -m tools.soak games`, and proof that its inspector can fail."""

import pytest

from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Door, Item
from tests.support.game_driver import scene
from tools.soak.games import SoakGame, SoakResult, soak
from tools.soak.invariants import Inspector
from tools.soak.progress_file import ProgressFile


@pytest.mark.parametrize(
    ("adventure", "size", "house"),
    [
        ("well", 1, "all"),
        ("well", 2, "random"),
        ("well", 6, "none"),
        ("ildior", 1, "all"),
        ("ildior", 3, "random"),
    ],
)
def test_bot_games_keep_every_invariant_and_replay(adventure, size, house):
    result = soak(SoakGame(adventure, size, seed=size, house=house, most_actions=60))
    assert (result.fault, result.result) == ("", "lost")
    assert result.actions > 20


def forge_coins(w, hero):
    w.get(hero, Inventory).silver += 1


def lose_an_item(w, hero):
    w.get(hero, Inventory).items.pop()


def double_a_stack(w, hero):
    w.get(w.get(hero, Inventory).items[-1], Item).count += 1


def overheal(w, hero):
    w.get(hero, Creature).stamina.now += 1


def share_a_cell(w, hero):
    w.place(hero, w.pos(w.state.party[1]))


def show_a_secret_door(w, hero):
    w.each(Door)[0][1].secret = True


@pytest.mark.parametrize(
    ("tamper", "says"),
    [
        (forge_coins, "money changed by +1"),
        (lose_an_item, "is in 0 places"),
        (double_a_stack, "changed by +1"),
        (overheal, "has stamina"),
        (share_a_cell, "2 bodies"),
        (show_a_secret_door, "before it is found"),
    ],
)
def test_the_inspector_finds_what_is_wrong(tamper, says):
    game = scene("######\n#@..+#\n######", "fighter squire").game
    inspector = Inspector(game)
    assert inspector.faults() == []
    tamper(game._entered(), 1)
    assert says in " ".join(inspector.faults())


def test_a_tally_is_taken_up_with_only_the_games_that_have_not_passed(tmp_path):
    good, bad, unplayed = (SoakGame("well", 1, seed, most_actions=5) for seed in range(3))
    first = ProgressFile(tmp_path / "tally")
    first.add(soak(good))
    first.add(SoakResult(bad, "", fault="It broke."))
    later = ProgressFile(tmp_path / "tally")
    assert later.results == first.results
    assert [later.passed(draw) for draw in (good, bad, unplayed)] == [True, False, False]
