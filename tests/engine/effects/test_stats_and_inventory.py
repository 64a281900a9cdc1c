"""Effects on scores, conditions, items and money."""

import pytest

from tests.support.game_driver import PASS, lever

CHARMS = """
    items:
      egg: {name: Egg, do: [{become: chick}], uses: 0}
      chick: {name: Chick}
      flask: {name: Flask, uses: 2, do: [{tell: Glug.}]}
      bell:
        name: Bell
        on_take: [{tell: Ding.}]
        on_drop: [{tell: Dong.}]
        every: 1 minute
        on_tick: [{tell: Tinkle.}]
    conditions:
      bleeding: {name: Bleeding, every: 1 minute, on_tick: [{damage: 1}], on_expire: [{tell: It stops.}]}
      blind: {name: Blind, prevents: [see]}
      lame: {name: Lame, prevents: [move]}
      dumb: {name: Dumb, prevents: [cast]}
      cursed: {name: Cursed, secret: true, modifiers: {swim: -3}}
"""


def scores(hero):
    return hero.skill.now, hero.stamina.now, hero.luck.now, hero.magic_points.now


def test_damage_passes_armour_unless_it_says_otherwise():
    assert lever("[{damage: 2d6+1}]", dice=[(1, 3)]).stamina() == 11
    assert lever("[{damage: 2d6+1, armour: true}]", dice=[(1, 3), 2]).stamina() == 12


def test_lose_and_restore_reach_every_score():
    lose = "{lose: {skill: 2, stamina: 4, luck: 1d6, magic_points: all}}"
    assert scores(lever(f"[{lose}]", "mage", dice=[5]).hero()) == (3, 6, 4, 0)
    restore = "{restore: {skill: 9, stamina: 1, luck: all, magic_points: 3}}"
    assert scores(lever(f"[{lose}, {restore}]", "mage", dice=[5]).hero()) == (5, 7, 9, 3)


def test_meal_counts_towards_the_two_a_day():
    table = lever("[{damage: 9}, meal, meal, meal]")
    assert (table.stamina(), table.hero().meals_left) == (11, 0)


def test_a_condition_recurs_until_it_expires():
    table = lever("[{condition: bleeding, for: 150 seconds}]", yaml=CHARMS).wait(300)
    assert (table.stamina(), table.conditions("fighter")) == (14, [])
    assert "It stops." in table.text


def test_cure_ends_a_condition_without_its_expiry():
    table = lever("[{condition: bleeding, for: 2 minutes}, {cure: bleeding}]", yaml=CHARMS).wait(300)
    assert (table.stamina(), table.text.strip()) == (16, "")


def test_a_condition_given_twice_does_not_stack_and_lasts_the_longer_time():
    table = lever("[{condition: weakened, for: 2 minutes}, {condition: weakened, for: 1 minute}]")
    assert (table.wait(110).hero().skill.now, table.wait(10).hero().skill.now) == (5, 6)


def test_a_condition_prevents_what_it_names():
    assert not lever("[{condition: lame}]", yaml=CHARMS).offers("travel")
    assert not lever("[{condition: dumb}]", "mage", yaml=CHARMS).offers("cast")
    assert max(cell.x for cell in lever("[{condition: blind}]", yaml=CHARMS).view.visible) == 2


def test_a_secret_condition_is_not_shown_but_counts():
    table = lever("[{condition: cursed}, {test: swim}]", yaml=CHARMS, dice=[PASS])
    assert (table.conditions("fighter"), table.rolls[0].score) == ([], 5)


def test_learn_teaches_a_spell_once():
    assert lever("[{learn: ward}, {learn: ward}]").hero().spells == ("ward",)


def test_give_take_and_coins():
    table = lever("[{give: arrows, count: 1d6}, {take: arrows}, {take: rope}, {coins: 2 gp 3 sp}]", dice=[5])
    assert (table.carried()["arrows"], table.hero().silver) == (4, 223)


def test_take_finds_the_item_on_a_friend():
    assert "lock_picks" not in lever("[{take: lock_picks}]", "fighter burglar").carried("burglar")


def test_become_turns_an_item_into_another():
    carried = lever("[{give: egg}]", yaml=CHARMS).do("use_item", "egg").carried()
    assert ("egg" in carried, "chick" in carried) == (False, True)


def test_an_item_is_gone_when_its_uses_are():
    table = lever("[{give: flask}]", yaml=CHARMS)
    assert ["flask" in table.do("use_item", "flask").carried() for _ in range(2)] == [True, False]


def test_an_item_answers_to_being_taken_carried_and_dropped():
    table = lever("[{give: bell}]", yaml=CHARMS)
    assert table.text.endswith("Ding.")
    assert table.wait(130).text == "Tinkle. Tinkle."
    assert table.do("drop", "bell").text.endswith("Dong.")
    assert table.wait(130).text == ""


@pytest.mark.parametrize("where", ["carried", "lying"])
def test_destroy_reaches_items_carried_or_lying(where):
    table = lever("[{destroy: lock_picks, after: 1 round}]", "burglar")
    if where == "lying":
        table.do("drop", "lock_picks")
    assert "lock_picks" not in table.wait(10).carried()
    assert not table.things("lock_picks")
