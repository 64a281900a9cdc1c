"""Exact odds, against published figures and against counting."""

from itertools import product

import pytest

from game.rules.fighters import Fighter
from game.rules.odds import percent, round_odds
from game.rules.rolls import Amount, Term
from game.rules.rulesets import RULESETS
from tests.support.game_driver import chance

AFF = RULESETS["aff"]
SWORDSMAN = Fighter(8, 16, damage=(2, 3, 3, 3, 3, 4), protection=(0, 1, 1, 1, 1, 1))
OGRE = Fighter(8, 10, damage=(2, 2, 2, 3, 3, 4), protection=(0, 0, 0, 1, 1, 1))
SPIDER = Fighter(7, 8, damage=(2, 2, 3, 3, 3, 3), venom=(Amount(1, 3),))


@pytest.mark.parametrize(("foe", "figure"), [(OGRE, 0.893610), (SPIDER, 0.888582)])
def test_the_published_duels(foe, figure):
    assert AFF.duel(SWORDSMAN, foe) == pytest.approx(figure, abs=5e-7)


def test_a_duel_of_equals_is_even_and_the_two_sides_add_up():
    assert AFF.duel(OGRE, OGRE) == pytest.approx(0.5)
    assert AFF.duel(SWORDSMAN, SPIDER) + AFF.duel(SPIDER, SWORDSMAN) == pytest.approx(1)


def test_a_foe_that_cannot_be_hurt_cannot_be_beaten():
    assert AFF.duel(SWORDSMAN, Fighter(1, 1, damage=(0,) * 6, protection=(9,) * 6)) == 0


@pytest.mark.parametrize("lead", [-11, -10, -3, 0, 2, 10, 11])
def test_the_odds_of_a_round_are_those_of_four_dice(lead):
    margins = [a + b + lead - c - d for a, b, c, d in product(range(1, 7), repeat=4)]
    ways = sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)
    assert round_odds(lead) == pytest.approx([count / 6**4 for count in ways])


def test_the_chance_of_a_test_is_never_nil_nor_certain():
    scores = range(-3, 16)
    assert [AFF.chance((Term(score, "SKILL"),)) for score in scores] == [chance(score) for score in scores]
    assert (chance(-3), chance(7), chance(15)) == (1 / 36, 21 / 36, 35 / 36)


@pytest.mark.parametrize(
    ("odds", "whole", "close"),
    [
        (0, "0%", "0.0%"),
        (0.0001, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (21 / 36, "58%", "58.3%"),
        (0.996, ">99%", "99.6%"),
        (0.9999, ">99%", ">99.9%"),
        (1, "100%", "100.0%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(odds, whole, close):
    assert (percent(odds), percent(odds, 1)) == (whole, close)
