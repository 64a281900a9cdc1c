"""Meals, sleep, potions and the Healing skill."""

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, scene

CELL = "####\n#@.#\n####"


def wounded(party="fighter", by=9):
    return scene(CELL, party, first=f"[{{lose: {{stamina: {by}}}}}]")


def test_a_meal_restores_2_twice_a_day_at_most():
    table = wounded().do("use_item", "meal").do("use_item", "meal")
    assert (table.stamina(), table.carried()["meal"], table.offers("use_item", "meal")) == (11, 1, [])


def test_a_new_day_allows_more_meals():
    table = wounded().do("use_item", "meal").do("use_item", "meal").do("sleep")
    assert "meal" not in table.do("use_item", "meal").carried()


def test_no_one_dines_in_a_fight():
    assert not scene("####\n#@p#\n####", first="[{lose: {stamina: 4}}]").offers("use_item", "meal")


def test_sleep_restores_4_once_an_adventure():
    table = wounded().do("sleep")
    assert (table.stamina(), table.offers("sleep")) == (11, [])


def test_a_new_day_restores_all_magic_points():
    assert scene(CELL, "mage", first="[{lose: {magic_points: 15}}]").do("sleep").hero().magic_points.now == 16


def test_a_day_passes_for_those_who_never_sleep():
    table = scene(CELL, "mage", first="[{lose: {magic_points: 15}}, {wait: 24 hours}]")
    assert table.hero().magic_points.now == 16


def test_a_potion_restores_all_stamina_once():
    table = wounded(by=15).do("use_item", "stamina_potion")
    assert (table.stamina(), "stamina_potion" in table.carried()) == (16, False)
    assert "The Fighter drinks the Potion of STAMINA." in table.text


def test_initial_values_are_the_cap():
    assert wounded(by=1).do("use_item", "meal").stamina() == 16
    assert wounded(by=1).do("sleep").stamina() == 16


def after_a_fight():
    table = scene("#####\n#g@2#\n#####", "fighter squire", first="[{lose: {stamina: 3}, who: goblin}]")
    table.do("attack", "goblin").do("defend", dice=[LOW, HIGH, 6, 1])
    return table.do("repeat", dice=[HIGH, LOW, 6, 1])


def test_healing_restores_1d3_after_a_fight_once():
    table = after_a_fight().do("tend", "fighter", by="squire", dice=[PASS, 2])
    assert (table.stamina(), table.offers("tend")) == (15, [])


def test_a_failed_tending_is_not_tried_again():
    table = after_a_fight().do("tend", "fighter", dice=[FAIL])
    assert (table.stamina(), table.offers("tend")) == (13, [])


def test_healing_is_only_for_the_wounds_of_a_fight():
    assert not wounded("squire").offers("tend")
