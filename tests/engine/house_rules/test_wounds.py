"""fatigue, slow-healing and lasting-wounds."""

import pytest

from tests.engine.house_rules.setups import FACING, LOSE, TIE, doing, marks, pull, resumed, type_in, under
from tests.support.game_driver import PASS, terms

SCRATCH, GASH, FELL, REST, TEST, DAY, SUPPLY = range(1, 8)
LEVER = doing(
    "do: [{lose: {stamina: 3}}]",
    "do: [{lose: {stamina: 4}}]",
    "do: [{lose: {stamina: all}}]",
    "do: [{restore: {stamina: 6}}]",
    "do: [{test: climb}]",
    "do: [{wait: 1 day}]",
    "do: [{give: woundwort}, {give: mending_scroll}]",
)


def room(rules, party="fighter", **more):
    return under(rules, party=party, lever=LEVER, **more)


def fatigue(table):
    return terms(pull(table, TEST, [PASS]).rolls[0]).get("Fatigue", 0)


@pytest.mark.parametrize(("face", "penalty"), list(enumerate([-2, -2, -2, -1, -1, -1, -1, 0], start=1)))
def test_a_wound_rolls_fatigue_on_d8(face, penalty):
    assert fatigue(pull(room("fatigue"), SCRATCH, [face])) == penalty


def test_fatigue_turns_a_tie_into_a_wound():
    table = under("fatigue", FACING)
    fresh = table.option("attack").odds
    table.do("attack", dice=[*LOSE, 1, 1, 4])
    assert table.option("attack").odds < fresh
    table.do("attack", dice=[*TIE, 1, 1, 8])
    assert (terms(table.rolls[0])["Fatigue"], table.stamina()) == (-1, 14)
    assert under("", FACING).do("attack", dice=[*LOSE, 1, 1]).do("attack", dice=TIE).stamina() == 15


def test_fatigue_holds_until_the_next_wound_or_full_health():
    table = pull(pull(room("fatigue"), GASH, [1]), GASH, [4])
    assert (fatigue(pull(table, REST)), marks(table)) == (-1, ["Fatigued"])
    assert (fatigue(pull(table, REST)), marks(table)) == (0, [])


def test_a_wound_that_fells_rolls_fatigue_too():
    table = pull(pull(room("fatigue", "fighter squire"), SCRATCH, [1]), FELL, [8])
    assert (table.stamina(), marks(table)) == (1, [])


def test_a_potion_works_over_an_hour():
    assert pull(room(""), GASH).do("use_item", "stamina_potion").stamina() == 16
    table = pull(room("slow-healing"), GASH).do("use_item", "stamina_potion")
    assert (table.stamina(), marks(table)) == (12, ["Mending"])
    began = table.view.clock
    assert table.wait(900).stamina() == 13
    resumed(table).choose("Rest while")
    assert (table.stamina(), table.offers("house")) == (16, [])
    assert table.view.clock - began == pytest.approx(3600, abs=10)


def test_magic_is_tried_once_on_each_wound_and_rest_does_the_rest():
    table = pull(room("slow-healing", "mage"), GASH).cast("stamina", dice=[PASS]).choose("Rest while")
    assert table.stamina() == 8
    assert table.option("cast", what="stamina").forecast.heal == 0
    assert "finds no wound" in table.cast("stamina", dice=[PASS]).text
    assert pull(table, SCRATCH).cast("stamina", dice=[PASS]).choose("Rest while").stamina() == 7
    assert pull(table, REST).stamina() == 10


def test_a_blow_of_four_impairs_and_one_of_three_does_not():
    table = pull(pull(room("lasting-wounds"), SCRATCH, []), GASH, [(1, 2)])
    assert terms(pull(table, TEST, [PASS]).rolls[0])["Impaired"] == -1
    assert table.wait(30).conditions("fighter") == ["impaired"]
    assert table.wait(30).conditions("fighter") == []
    assert pull(room(""), GASH, []).conditions("fighter") == []


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([(1, 1)], "1 round"),
        ([(2, 2)], "5 minutes"),
        ([(2, 3)], "1 hour"),
        ([(3, 3), 5], "5 hours"),
        ([(3, 4), (5, 6)], "11 hours"),
        ([(4, 4), (1, 2)], "15 hours"),
        ([(4, 5), 3], "3 days"),
        ([(5, 5), 6], "6 days"),
        ([(5, 6), (6, 6)], "12 days"),
        ([(6, 6), 2], "2 weeks"),
    ],
)
def test_how_long_a_wound_impairs(dice, words):
    assert f"for {words}." in pull(room("lasting-wounds"), GASH, dice).text


def test_both_rolls_for_a_wound_can_be_typed():
    table = type_in(type_in(pull(room("lasting-wounds", real_dice=True), GASH), 3, 3), 5)
    assert (table.stamina(), len(table.rolls), "for 5 hours" in table.text) == (12, 2, True)


def test_magic_turns_days_into_hours_and_never_into_nothing():
    table = pull(room("lasting-wounds", "mage"), GASH, [(4, 5), 3])
    for left in ("3 hours", "3 minutes", "3 rounds"):
        assert f"again in {left}" in table.cast("stamina", dice=[PASS]).text
        assert table.conditions("mage") == ["impaired"]


def test_the_impaired_recover_half_as_slowly_again_even_by_small_meals():
    table = pull(pull(room("lasting-wounds"), SCRATCH), GASH, [(6, 6), 1])
    assert pull(table, REST).stamina() == 9 + 4
    assert [table.do("use_item", "meal").stamina() for _ in range(2)] == [14, 15]


@pytest.mark.parametrize("remedy", ["woundwort", "mending_scroll"])
def test_a_fall_disables_until_a_herb_or_restoring_magic(remedy):
    table = pull(pull(room("lasting-wounds", "fighter squire"), SUPPLY), FELL, [])
    assert terms(pull(table, TEST, [PASS]).rolls[0])["Disabled"] == -2
    assert pull(table, REST).stamina() == 1 + 2
    assert pull(table, DAY).do("use_item", "stamina_potion").conditions("fighter") == ["disabled"]
    assert pull(table, SCRATCH).do("use_item", remedy).conditions("fighter") == []
