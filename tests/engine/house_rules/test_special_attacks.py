"""sweep, two-weapons and duels."""

import pytest

from game import Action
from game.engine.actions import Bout
from tests.engine.house_rules.setups import FACING, FLANKED, WIN, resumed, type_in, under
from tests.support.game_driver import HIGH, LOW, terms

RINGED = "#####\n#D@D#\n#.D.#\n#####"


def wounds(table):
    return [20 - figure.stamina.now for figure in table.figures("dummy")]


def test_a_sweep_strikes_two_at_minus_two_to_hit_and_on_the_die():
    table = under("sweep", FLANKED, "fencer").choose("Sweep 2", dice=[HIGH, LOW, LOW, 6, 1])
    assert wounds(table) == [3, 2]
    assert {terms(roll).get("Sweep") for roll in table.rolls if roll.label != "Attack"} == {-2}
    assert terms(table.rolls[0])["Sweep"] == -2
    assert not under("", FLANKED, "fencer").offers("house")


def test_a_sweep_of_three_is_at_minus_three_and_its_odds_say_so():
    table = under("sweep", RINGED, "fencer")
    two, three = table.offers("house")
    assert three.odds < two.odds < table.option("attack").odds
    assert "Sweep" in three.fight.omissions
    table.apply(three, [HIGH, LOW, LOW, LOW, 4, 4, 5])
    assert (terms(table.rolls[0])["Sweep"], sorted(wounds(table))) == (-3, [2, 2, 3])


def test_a_sweep_needs_the_skill_a_blade_and_two_foes():
    clubman = "heroes: {clubman: {extends: fencer, weapon: club, items: []}}"
    assert not under("sweep", FLANKED, "fighter").offers("house")
    assert not under("sweep", FLANKED, "clubman", yaml=clubman).offers("house")
    assert not under("sweep", FACING, "fencer").offers("house")
    assert under("sweep", FLANKED, "mercenary").offers("house")


def test_same_again_keeps_up_a_manoeuvre():
    table = under("sweep", FLANKED, "fencer").choose("Sweep 2", dice=[HIGH, LOW, LOW, 1, 1])
    assert wounds(table.do("repeat", dice=[HIGH, LOW, LOW, 1, 1])) == [4, 4]
    table = under("two-weapons", FACING, "fencer").choose("both hands", dice=[*WIN, 1, 1])
    assert wounds(table.do("repeat", dice=[*WIN, 1, 1])) == [6]


def test_two_weapons_strike_one_foe_twice():
    table = under("two-weapons", FACING, "fencer").choose("both hands", dice=[*WIN, 6, 6])
    assert wounds(table) == [4 + 2]
    assert [terms(roll)["Off hand"] for roll in table.rolls if "Off hand" in terms(roll)] == [-2]
    assert not under("", FACING, "fencer").offers("house")


def test_the_off_hand_misses_where_the_first_wins_by_two():
    table = under("two-weapons", FACING, "fencer").choose("both hands", dice=[(3, 4), (3, 3), 6])
    assert (wounds(table), table.stamina()) == ([4], 16)


def test_two_weapons_strike_two_foes():
    table = under("two-weapons", FLANKED, "fencer").choose("and another", dice=[HIGH, LOW, LOW, 6, 6])
    assert wounds(table) == [4, 2]


def test_a_parry_wards_off_a_blow_but_lands_none():
    short_by_one, level = [(2, 3), (3, 4)], [(3, 3), (3, 4)]
    assert under("two-weapons", FACING, "fencer").do("attack", dice=[*short_by_one, 1]).stamina() == 15
    assert under("two-weapons", FACING, "fencer").choose("parry", dice=short_by_one).stamina() == 16
    assert wounds(under("two-weapons", FACING, "fencer").choose("parry", dice=level)) == [0]
    table = under("two-weapons", FACING, "fencer").choose("parry", dice=[LOW, HIGH, 1])
    assert terms(table.rolls[0])["Parrying blade"] == 1


def test_two_weapons_leave_no_hand_for_the_lantern_until_the_fight_is_over():
    table = under("two-weapons", "####\n#@I#\n####", "fencer").choose("both hands", dice=[(3, 3), (3, 4)])
    assert "lantern" not in table.carried()
    assert "lantern" in table.do("attack", dice=[*WIN, 1]).carried(place="hand")


def test_two_weapons_need_the_skill_and_a_hand_for_each():
    heavy = "heroes: {heavy: {extends: fencer, weapon: battle_axe, items: [], traits: [dark_seeing]}}"
    assert not under("two-weapons", FACING, "heavy", yaml=heavy).offers("house")
    assert not under("two-weapons", FACING, "burglar").offers("house")
    assert under("two-weapons", FACING, "mercenary").offers("house")


def duel(party="fighter", **more):
    return under("duels", FACING, party, **more).choose("Challenge")


def test_a_duel_is_offered_only_against_one_foe_that_accepts():
    assert "Duels" in under("duels", FACING).choice("Challenge").fight.omissions
    assert not under("", FACING).offers("house")
    assert not under("duels", FLANKED).offers("house")
    assert not under("duels", "####\n#@p#\n####").offers("house")


def test_equalling_the_mark_passes_it_on_and_falling_short_takes_a_blow():
    table = duel().choose("Roll", dice=[(2, 2), (2, 3)])
    assert (table.question.topic, table.question.bout.mark) == ("duels", 12)
    assert table.choice("Roll").odds == pytest.approx(33 / 36)
    resumed(table).choose("Roll", dice=[(1, 2), 6, 1, (1, 1)])
    assert (table.stamina(), table.question.bout.mark) == (13, 9)


def test_a_foe_who_falls_short_takes_a_blow_and_the_hero_may_break_off():
    table = duel().choose("Roll", dice=[(2, 2), (2, 2), 6])
    assert (wounds(table), table.question.bout.mark) == ([4], 0)
    assert table.do("leave").question.kind == "declare"


def test_a_parry_skips_the_roll_adds_d4_to_the_next_and_is_never_twice_running():
    table = duel().choose("Roll", dice=[(2, 2), (2, 3)]).choose("Parry", dice=[4, (3, 3)])
    assert table.question.bout == Bout(table.figure("dummy").id, 13, 4, 0)
    assert not table.choices("Parry")
    table.choose("Roll", dice=[(1, 1), HIGH])
    assert (terms(table.rolls[0])["Parry"], table.rolls[0].passed) == (4, True)
    assert table.choices("Parry")


def test_a_foe_parries_a_mark_that_it_is_unlikely_to_reach():
    assert duel().choose("Roll", dice=[HIGH, 3]).question.bout.foes_parry == 3


def test_the_duel_and_the_fight_end_with_the_foe():
    table = under("duels", "####\n#@I#\n####").choose("Challenge").choose("Roll", dice=[(2, 2), LOW, 1])
    assert (table.question.kind, bool(table.happened("peace"))) == ("explore", True)


def test_a_duel_with_real_dice():
    table = duel(real_dice=True).apply(Action("switch", what="director")).choose("Roll")
    for faces in ((2, 2), (2, 2), (6,)):
        type_in(resumed(table), *faces)
    assert wounds(table) == [4]


def test_the_luck_adviser_is_silent_in_a_duel():
    in_a_round = under("duels", FACING, "reader", ruleset="classic").do("attack", dice=WIN)
    in_a_duel = duel("reader", ruleset="classic").choose("Roll", dice=[LOW, LOW])
    assert in_a_round.question.gamble.advice
    assert in_a_duel.question.gamble.advice is None
