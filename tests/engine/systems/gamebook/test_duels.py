"""The engine's fights under the gamebook rules, against the exact figures."""

from math import sqrt

import pytest

from game import Action, Game
from game.rules.fighters import Fighter
from game.rules.optimal_luck import Contest, Foe, solved
from game.rules.rulesets import RULESETS
from tests.engine.systems.gamebook.setups import DUEL, WIN, arena, gamebook_scene
from tests.support.game_driver import LOW

# Short fights, in which one good test of LUCK counts for much.
SIDES = """
heroes: {gambler: {name: Gambler, skill: 7, stamina: 6, luck: 10, awareness: 5, weapon: sword}}
monsters:
  bully: {name: Bully, skill: 7, stamina: 7, traits: [dark_seeing]}
  rat: {name: Rat, skill: 5, stamina: 3, traits: [dark_seeing]}
"""
LEGEND = {"b": {"class": "monster", "monster": "bully"}, "r": {"class": "monster", "monster": "rat"}}
LEGEND["q"] = {**LEGEND["r"], "one_at_a_time": True}
DUELS = 250


def share_won(rules, plan, *, advised):
    content, wins = arena(rules, plan, "gambler", legend=LEGEND, yaml=SIDES), 0
    for seed in range(DUELS):
        game = Game.start(content, ["gambler"], seed)
        while (question := game.question) and question.kind != "explore":
            if gamble := question.gamble:
                tests = advised and gamble.advice.tested > gamble.advice.untested
                game.apply(Action("test_luck" if tests else "decline"))
            else:
                game.apply(Action("repeat"))
        wins += game.outcome is None
    return wins / DUELS


def margin(exact):
    return 3 * sqrt(exact * (1 - exact) / DUELS)


def never(rules):
    return RULESETS[rules].duel(Fighter(7, 6, (2,) * 6), Fighter(7, 7, (2,) * 6))


def at_best(rules, *foes):
    stakes = [RULESETS[rules].stakes(0, taken=taken) for taken in (False, True)]
    contest = Contest(tuple(Foe(False, lead, stamina, *stakes) for lead, stamina in foes), 6, 10)
    return solved(contest).win(tuple(stamina for _, stamina in foes), 6, 10)


def test_duels_with_no_test_of_luck(rules):
    assert never(rules) == pytest.approx(11 / 32)  # four heads before three tails
    assert share_won(rules, DUEL, advised=False) == pytest.approx(11 / 32, abs=margin(11 / 32))


def test_duels_that_follow_the_adviser(rules):
    exact = at_best(rules, (0, 7))
    assert exact - never(rules) > 2 * margin(exact)
    assert share_won(rules, DUEL, advised=True) == pytest.approx(exact, abs=margin(exact))


def test_fights_with_two_foes_together():
    exact = at_best("ildior", (2, 3), (2, 3))
    assert share_won("ildior", "#####\n#r@r#\n#####", advised=True) == pytest.approx(exact, abs=margin(exact))


@pytest.mark.parametrize(("letter", "dice"), [("r", [*WIN, LOW]), ("q", WIN)])
def test_the_adviser_counts_a_second_foe_as_it_will_fight(rules, letter, dice):
    table = gamebook_scene(rules, f"#####\n#{letter}@{letter}#\n#####", "gambler", legend=LEGEND, yaml=SIDES)
    advice = table.do("attack", dice=dice).question.gamble.advice
    stakes = [RULESETS[rules].stakes(0, taken=taken) for taken in (False, True)]
    contest = Contest((Foe(False, 2, 3, *stakes), Foe(letter == "q", 2, 3, *stakes)), 6, 10)
    assert (advice.tested, advice.untested) == pytest.approx(solved(contest).on_dealing(0, (3, 3), 6, 10))
    assert not advice.leaves_out
