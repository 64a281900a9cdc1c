"""Tests of SKILL and LUCK, as a scene asks for them."""

import pytest

from tests.support.game_driver import FAIL, PASS, lever, terms

VERDICT = "pass: [{tell: Passed.}], fail: [{tell: Failed.}]"


@pytest.mark.parametrize(("dice", "verdict"), [((3, 4), "Passed."), ((4, 4), "Failed.")])
def test_a_test_passes_on_the_score_plus_special_skill_plus_modifier(dice, verdict):
    table = lever(f"[{{test: swim, modifier: -1, {VERDICT}}}]", dice=[dice])
    assert list(terms(table.rolls[0]).values()) == [6, 2, -1]
    assert table.text.endswith(verdict)


def test_a_special_skill_adds_only_where_it_applies():
    assert lever("[{test: locks}]", dice=[PASS]).rolls[0].score == 6


@pytest.mark.parametrize(("modifier", "dice", "verdict"), [(-20, PASS, "Passed."), (20, FAIL, "Failed.")])
def test_double_1_always_passes_and_double_6_always_fails(modifier, dice, verdict):
    assert lever(f"[{{test: skill, modifier: {modifier}, {VERDICT}}}]", dice=[dice]).text.endswith(verdict)


@pytest.mark.parametrize(("dice", "verdict"), [((5, 5), "Passed."), ((5, 6), "Failed.")])
def test_luck_is_tested_at_its_full_value_and_then_costs_1(dice, verdict):
    table = lever(f"[{{test: luck, {VERDICT}}}]", dice=[]).do("test_luck", dice=[dice])
    assert table.text.endswith(verdict)
    assert table.hero().luck.now == 9


def test_declining_fails_for_free():
    table = lever(f"[{{test: luck, {VERDICT}}}]").do("decline", dice=[])
    assert table.text.endswith("Failed.")
    assert table.hero().luck.now == 10


def test_luck_never_goes_below_0_and_sleep_does_not_bring_it_back():
    table = lever("[{lose: {luck: all}}, {test: luck}]").do("test_luck", dice=[(1, 2)])
    assert table.do("sleep").hero().luck.now == 0


@pytest.mark.parametrize("dice", [PASS, FAIL])
def test_awareness_is_rolled_in_secret_and_shown_only_after_the_ending(dice):
    table = lever("[]").do("search", dice=[dice])
    assert [event.text for event in table.events] == ["You search for a minute, and find nothing."]
    assert not any(event.throws for event in table.game.events())
    assert [(roll.label, roll.faces) for roll in table.secrets()] == [("Awareness", dice)]


@pytest.mark.parametrize(("hero", "penalty"), [("fighter", -4), ("miner", None)])
def test_noticing_without_light_is_at_minus_4_but_for_dark_seeing(hero, penalty):
    table = lever("[]", hero).do("douse", "lantern").do("search", dice=[PASS])
    assert terms(table.secrets()[0]).get("Darkness") == penalty
