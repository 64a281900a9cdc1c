"""Area 9, and Pookie's menu. The fighter has 20 gp."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, spot, well


def at_the_counter(party="fighter squire", **more):
    return well(spot(9, "Counter", 1), party, **more).do("use", "counter")


def after_a_bad_drink(die, party="fighter squire"):
    """The chalice is the quickest way to be short of STAMINA (on a 2) or LUCK (on a 6)."""
    table = well(spot(9, "Counter", 1), party, carrying=["golden_chalice"])
    for _ in range(3):
        table.do("use_item", "golden_chalice", dice=[die])
    return table.do("use", "counter")


def test_it_is_lit_and_two_peaceful_dwarfs_keep_it():
    table = well(spot(9, "Counter", 1)).do("douse", "lantern").wait(60)
    assert table.view.focus in table.view.lit
    assert [table.figure(name).side for name in ("pookie", "glantie")] == ["neutral", "neutral"]


def test_the_brothers_tell_of_shagradds_hives_and_hungie():
    table = well(spot(9, "Pookie", 0, -1)).do("use", "pookie").choose("how two dwarfs")
    assert "Shagradd's Hives of Peril" in table.text
    assert "Hungie" in table.text


def test_the_prices():
    prices = {option.label: option.cost.silver for option in at_the_counter("fighter").question.options}
    assert prices.items() >= {"Vittles": 30, "Stew": 30, "Gloister and bread": 30, "Orc ale": 20}.items()


def test_vittles_and_stew_are_meals_within_the_limit_of_two_a_day():
    table = after_a_bad_drink(2).choose("Vittles", by="fighter").choose("Stew", by="fighter")
    assert (table.stamina(), table.hero().silver) == (14, 140)
    assert not table.choices("Stew", by="fighter")
    assert table.choices("Stew", by="squire")
    assert not table.do("leave").offers("use_item", "meal", by="fighter")


@pytest.mark.parametrize(("die", "luck"), [(2, 6), (6, 10)])
def test_gloister_finished_restores_1d6_luck(die, luck):
    table = after_a_bad_drink(6).choose("Gloister", by="fighter", dice=[])
    assert table.hero().luck.now == 4
    assert table.choose("Finish", dice=[die]).hero().luck.now == luck


def test_gloister_never_lifts_luck_past_its_initial_value():
    assert at_the_counter().choose("Gloister").choose("Finish", dice=[6]).hero().luck.now == 10


def test_gloister_pushed_away_is_paid_for_and_only_two_portions_exist():
    table = after_a_bad_drink(6).choose("Gloister", by="fighter").do("leave", dice=[])
    assert (table.hero().luck.now, table.hero().silver) == (4, 170)
    assert not table.choose("Gloister", by="squire").do("leave").choices("Gloister")


@pytest.mark.parametrize("die", [1, 2])
def test_ale_makes_merry(die):
    table = at_the_counter().choose("Orc ale", dice=[die])
    assert (table.conditions("fighter"), table.hero().skill.now, table.hero().silver) == (["merry"], 6, 180)


@pytest.mark.parametrize("die", [3, 4])
def test_ale_takes_2_from_skill_for_half_an_hour(die):
    table = at_the_counter("fighter").choose("Orc ale", dice=[die]).do("leave")
    assert (table.wait(1790).hero().skill.now, table.wait(10).hero().skill.now) == (4, 6)


def test_ale_makes_the_drinker_attack_the_nearest_person_for_1d6_rounds():
    table = at_the_counter().choose("Orc ale", by="fighter", dice=[5, 2])
    assert (table.question.kind, table.question.hero) == ("declare", table.hero("squire").id)
    table.do("defend", dice=[HIGH, LOW, 6, 1]).do("defend", dice=[LOW, HIGH])
    assert (table.stamina("squire"), table.conditions("fighter"), table.question.kind) == (12, [], "explore")
    assert table.figure("pookie").side == "neutral"


def test_ale_at_its_worst_is_three_rounds_of_that_ten_minutes_out_and_then_the_half_hour():
    table = at_the_counter().choose("Orc ale", by="fighter", dice=[6])
    for _ in range(3):
        table.do("defend", dice=[LOW, HIGH])
    assert table.wait(590).figure("fighter").helpless
    assert (table.wait(10).hero().state, table.hero().skill.now) == ("able", 4)
    assert (table.wait(1790).hero().skill.now, table.wait(10).hero().skill.now) == (4, 6)


def test_a_lone_drinker_turns_on_the_brothers_who_fight_back():
    table = at_the_counter("fighter").choose("Orc ale", dice=[5, 6, ...])
    assert {throw.name for event in table.happened("clash") for throw in event.throws} > {"Fighter"}
    assert "No fighting in the dining room" in table.text


def test_they_fight_together_if_attacked_and_serve_no_more():
    table = well(spot(9, "Counter", 1), "champion champion").do("attack", "pookie").do("defend")
    assert table.happened("fight") and table.figure("glantie").side == "foe"
    table.fight_on().go(spot(9, "Counter", 1)).do("use", "counter")
    assert (table.question.kind, table.figures("glantie")) == ("explore", [])


def test_their_box_holds_14_gold_and_9_silver_and_they_defend_it():
    table = well(spot(9, "Cash box", 1), "champion champion").do("use", "cash box")
    assert not table.choices("Empty")
    table.choose("Rob").fight_on().go(spot(9, "Cash box", 1)).do("use", "cash box").choose("Empty")
    assert (table.hero().silver, table.question.kind) == (149, "explore")


@pytest.mark.parametrize(("dice", "meals"), [(PASS, 4), (FAIL, 3)])
def test_haggling_may_win_a_meal_for_the_road(dice, meals):
    assert at_the_counter("fighter").choose("Haggle", dice=[dice]).carried()["meal"] == meals
