"""fear and fortune."""

import pytest

from tests.engine.house_rules.setups import FACING, LOSE, TIE, WIN, resumed, type_in, under
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, terms

HALL = "#" * 40 + "\n#H@" + "." * 36 + "#\n" + "#" * 40
CAUGHT = "#######\n#S@...#\n#######"
BRAVE, SHAKEN = (3, 4), (3, 3)  # against a fear of 8, with a leader
DOUBLE_SIX = (6, 6)


def fear_rolls(table):
    return [roll for roll in table.rolls if roll.label == "Fear"]


def test_two_dice_and_the_leader_must_reach_the_highest_fear_once():
    table = under("fear", "#####\n#H@g#\n#####", dice=[BRAVE])
    (roll,) = fear_rolls(table)
    assert (roll.result, terms(roll), table.conditions("fighter")) == (8, {"Leader": 1}, [])
    assert "fear of 8" in table.text
    assert not fear_rolls(table.do("defend", dice=[HIGH, LOW, LOW]))
    assert not fear_rolls(under("", HALL)) + fear_rolls(under("fear", FACING))


def test_lore_is_worth_two():
    sage = "heroes: {sage: {extends: fighter, special_skills: {monster_lore: 1}}}"
    (roll,) = fear_rolls(under("fear", HALL, "sage", yaml=sage, dice=[PASS, (2, 3)]))
    assert (terms(roll), roll.passed) == ({"Leader": 1, "Lore": 2}, True)


@pytest.mark.parametrize(("faces", "cells"), [(SHAKEN, 3), ((2, 3), 6), (LOW, 30)])
def test_one_who_fails_runs_three_cells_a_point_or_far_on_double_one(faces, cells):
    start = under("", HALL).hero().pos
    assert under("fear", HALL, dice=[faces, HIGH]).hero().pos == start.shifted(cells, 0)


def test_flight_goes_through_a_door_into_the_unknown_and_ends_with_the_fight():
    plan = "###########\n#H@.+.#...#\n#####...#.#\n###########"
    table = under("fear", plan, dice=[(1, 2)])
    assert table.hero().pos not in under("", plan).view.chart.ground
    assert table.conditions("fighter") == []
    assert table.fight_on().question.kind == "explore"


def test_one_who_cannot_outrun_it_freezes_is_hit_unrolled_and_tries_again_each_round():
    table = under("fear", CAUGHT, dice=[SHAKEN, 6, 1, SHAKEN, 6, 1, BRAVE])
    assert [roll.passed for roll in fear_rolls(table)] == [False, False, True]
    assert (table.stamina(), table.conditions("fighter"), table.question.kind) == (10, [], "declare")


def test_a_whole_party_frozen_to_the_end_loses():
    awful = "monsters: {awful: {extends: stalker, fear: 15}}"
    table = under("fear", CAUGHT, yaml=awful, legend={"S": {"class": "monster", "monster": "awful"}})
    assert table.game.outcome.result == "lost"


def test_a_death_among_the_foes_is_one_more_chance():
    table = under("fear", "######\n#S@2I#\n######", "fighter squire", dice=[BRAVE, SHAKEN])
    assert table.conditions("squire") == ["frozen_with_fear"]
    table = under("fear", "######\n#I@2S#\n######", "champion squire", dice=[BRAVE, SHAKEN])
    table.do("attack", "imp", dice=[HIGH, LOW, 1, SHAKEN, 1, 1, BRAVE])
    assert [roll.passed for roll in fear_rolls(table)] == [False, True]


def test_one_who_falls_while_frozen_does_not_wake_frozen():
    frail = "heroes: {frail: {extends: reader, name: Frail, stamina: 1, traits: [frail]}}"
    table = under("fear", "#######\n#S2..@#\n#######", "champion frail", yaml=frail, dice=[BRAVE, SHAKEN])
    table.do("defend", dice=[1, ...])
    assert table.happened("fell")
    assert table.conditions("frail") == []


def test_fear_with_real_dice():
    table = type_in(resumed(under("fear", HALL, real_dice=True)), *SHAKEN)
    assert (len(fear_rolls(table)), table.conditions("fighter")) == (1, ["terrified"])
    assert type_in(resumed(table), *BRAVE).conditions("fighter") == []


def sharing(plan=FACING, party="fighter", rules="fortune", **more):
    table = under(rules, plan, party, **more)
    while table.question.topic == "fortune":
        resumed(table).choose("Share")
    return table


def crits(table, *faces):
    """A round for each, in which the hero only defends and is never hurt."""
    for pair in faces:
        table.do("defend", dice=[pair, LOW])
    return table.conditions("fighter")


def test_two_double_sixes_bless_and_turn_a_tie_into_a_hit():
    table = sharing()
    assert crits(table, DOUBLE_SIX, DOUBLE_SIX) == ["fortune_blessed"]
    table.do("attack", dice=[*TIE, 1])
    assert (terms(table.rolls[0])["Blessed"], table.stamina("dummy")) == (1, 18)
    assert crits(under("", FACING), DOUBLE_SIX, DOUBLE_SIX) == []


def test_two_double_ones_blight():
    table = sharing()
    assert crits(table, LOW, LOW) == ["fortune_blighted"]
    assert terms(table.do("attack", dice=[*WIN, 1]).rolls[0])["Blighted"] == -1


@pytest.mark.parametrize("between", [HIGH, LOW])
def test_any_other_roll_ends_the_run(between):
    assert crits(sharing(), DOUBLE_SIX, between, DOUBLE_SIX) == []


def test_a_blessing_ends_with_the_fight_and_one_of_three_with_sleep():
    for run, after in ((2, []), (3, ["long_blessed"])):
        table = sharing("####\n#@I#\n####")
        crits(table, *[DOUBLE_SIX] * run)
        assert table.do("attack", dice=[*WIN, 1]).conditions("fighter") == after
    assert table.do("sleep").conditions("fighter") == []


def test_three_misses_shut_out_blessings():
    assert crits(sharing(), LOW, LOW, LOW, DOUBLE_SIX, DOUBLE_SIX) == ["long_blighted"]


def test_spells_count_the_other_way_about_and_only_for_those_who_opted_in():
    table = under("fortune", party="mage fighter squire").choose("Share").choose("Share").choose("Stay out")
    table.cast("ward", dice=[PASS]).cast("ward", dice=[PASS])
    assert ["fortune_blessed" in table.conditions(hero) for hero in ("fighter", "squire")] == [True, False]
    for _ in range(3):
        table.cast("ward", dice=[FAIL])
    assert "long_blighted" in table.conditions("mage")
    assert table.conditions("fighter") == ["fortune_blighted"]


def test_shots_and_duels_count():
    archer = sharing("######\n#@..D#\n######", "archer")
    assert archer.do("shoot", dice=LOSE).do("shoot", dice=LOSE).conditions("archer") == ["fortune_blighted"]
    table = sharing(rules="fortune,duels").choose("Challenge")
    table.choose("Roll", dice=[LOW, LOW, 1]).choose("Roll", dice=[LOW, HIGH])
    assert table.conditions("fighter") == ["fortune_blighted"]
