"""lucky-weapon, racial-weapons, damage-variable, boomerangs, random-targets and backpacks."""

import pytest

from tests.engine.house_rules.setups import FACING, FLANKED, LOSE, TIE, WIN, marks, under
from tests.support.game_driver import HIGH, LOW, terms

BIG_ROOM = "#" * 15 + "\n#@" + "." * 8 + "D...#\n" + "#" * 15


def test_a_lucky_weapon_turns_a_tie_into_a_hit():
    table = under("lucky-weapon", FACING, dice=[1])
    assert marks(table) == ["Lucky with Swords"]
    table.do("attack", dice=[*TIE, 1])
    assert (terms(table.rolls[0])["Lucky weapon"], table.stamina("dummy")) == (1, 18)
    assert under("", FACING).do("attack", dice=TIE).stamina("dummy") == 20


def test_the_lucky_kind_comes_from_a_table_that_favours_the_unusual():
    kinds = [marks(under("lucky-weapon", dice=[face]))[0].split()[-1] for face in range(1, 21)]
    assert (kinds.count("Swords"), kinds.count("Polearms"), len(set(kinds))) == (2, 3, 8)
    assert under("lucky-weapon", FACING, dice=[20]).do("attack", dice=TIE).stamina("dummy") == 20


def test_a_human_with_a_sword_turns_a_tie_into_a_hit():
    table = under("racial-weapons", FACING).do("attack", dice=[*TIE, 1])
    assert (terms(table.rolls[0])["Kindred weapon"], table.stamina("dummy")) == (1, 18)


@pytest.mark.parametrize(
    ("people", "weapon", "verb", "kindred"),
    [
        ("dwarf", "hand_axe", "attack", True),
        ("dwarf", "club", "attack", True),
        ("dwarf", "sword", "attack", False),
        ("elf", "long_bow", "shoot", True),
        ("halfling", "throwing_dagger", "shoot", True),
        ("human", "long_bow", "shoot", False),
    ],
)
def test_each_people_has_its_own_weapons(people, weapon, verb, kindred):
    hero = (
        f"heroes: {{kin: {{extends: reader, people: {people}, weapon: {weapon}, items: [arrows, lantern]}}}}"
    )
    table = under("racial-weapons", "######\n#@..D#\n######", "kin", yaml=hero).do(
        verb, dice=[HIGH, LOW, ...]
    )
    assert ("Kindred weapon" in terms(table.rolls[0])) == kindred


@pytest.mark.parametrize("rule", ["lucky-weapon", "racial-weapons"])
def test_the_odds_count_a_bonus_to_attack(rule):
    plain, odds = (under(each, FACING, dice=[1]).option("attack").fight for each in ("", rule))
    assert odds.win == pytest.approx(plain.win + plain.tie)
    assert odds.duel > plain.duel
    assert not odds.omissions


@pytest.mark.parametrize(("die", "armour", "plain", "varied"), [(6, 6, 1, 2), (1, 6, 0, 0), (6, 1, 3, 3)])
def test_armour_stops_only_the_base_of_a_blow(die, armour, plain, varied):
    plate = "monsters: {plated: {extends: dummy, armour: plate}}"
    legend = {"D": {"class": "monster", "monster": "plated"}}
    for rules, damage in (("", plain), ("damage-variable", varied)):
        table = under(rules, FACING, yaml=plate, legend=legend).do("attack", dice=[*WIN, die, armour])
        assert table.stamina("plated") == 20 - damage


def test_the_rolled_part_gets_through_a_heros_armour_too():
    tin = "heroes: {tin: {extends: fighter, armour: plate}}"
    table = under("damage-variable", FACING, "tin", yaml=tin).do("attack", dice=[*LOSE, 6, 6])
    assert (table.stamina(), terms(table.rolls[-1])["Past armour"]) == (14, 2)
    assert under("", FACING, "tin", yaml=tin).do("attack", dice=[*LOSE, 6, 6]).stamina() == 16


def test_a_boomerang_is_on_sale_for_4_gp():
    table = under("boomerangs")
    purse = table.hero().silver
    table.choose("oomerang").do("leave")
    assert (table.carried()["hunting_boomerang"], table.hero().silver) == (1, purse - 40)
    assert under("").question.kind == "explore"


@pytest.mark.parametrize(("dice", "left"), [([*WIN, 6], 18), ([*WIN, 2], 19), ([*WIN, 1], 20), (LOSE, 20)])
def test_a_boomerang_comes_back_hit_or_miss(dice, left):
    table = (
        under("boomerangs", "######\n#@..D#\n######").choose("oomerang").do("leave").do("shoot", dice=dice)
    )
    assert (table.stamina("dummy"), len(table.happened("returned"))) == (left, 1)
    assert table.offers("shoot")


@pytest.mark.parametrize(("skill", "reaches"), [(6, True), (5, False)])
def test_a_boomerang_flies_one_and_a_half_cells_for_each_point_of_skill(skill, reaches):
    hero = f"heroes: {{thrower: {{extends: miner, skill: {skill}, items: [hunting_boomerang]}}}}"
    table = under("boomerangs", BIG_ROOM, "thrower", yaml=hero)
    assert table.figures("dummy")
    assert bool(table.offers("shoot")) == reaches


def wounds(table):
    return [20 - figure.stamina.now for figure in table.figures("dummy")]


def test_same_again_strikes_a_random_foe_instead_of_the_last():
    for rules, pick, after in (("", [], [4, 0]), ("random-targets", [2], [2, 2])):
        table = under(rules, FLANKED)
        table.apply(table.offers("attack")[0], [HIGH, LOW, LOW, 1])
        assert wounds(table.do("repeat", dice=[*pick, HIGH, LOW, LOW, 1])) == after


def test_holding_ground_names_no_target_and_one_foe_needs_no_roll():
    table = under("random-targets", FLANKED)
    assert marks(table) == ["Beset"]
    assert wounds(table.do("stand", dice=[2, HIGH, LOW, LOW, 1])) == [0, 2]
    assert wounds(under("random-targets", FACING).do("stand", dice=[*WIN, 1])) == [2]


def beset(rules, die, party="fighter", **more):
    """The hero ties with the foe in front, and is hit by the one behind. Their armour stops 1."""
    table = under(rules, FLANKED, party, **more)
    return table.apply(table.offers("attack")[0], [*TIE, HIGH, die, 6])


def test_a_pack_turns_a_point_of_a_blow_from_an_extra_foe_and_its_potion_breaks():
    table, plain = beset("backpacks", 6), beset("", 6)
    assert (table.stamina(), plain.stamina()) == (15, 14)
    assert terms(table.rolls[-1])["Backpack"] == -1
    assert ("stamina_potion" in table.carried(), "stamina_potion" in plain.carried()) == (False, True)
    assert table.carried()["meal"] == 3


@pytest.mark.parametrize(("die", "whole"), [(1, True), (2, False)])
def test_a_blow_must_equal_all_the_protection_to_break_anything(die, whole):
    table = beset("backpacks", die)
    assert (table.stamina(), "stamina_potion" in table.carried()) == (16, whole)


def test_a_pack_of_ten_things_turns_two():
    hero = "heroes: {mule: {extends: fighter, items: [{rope: 10}]}}"
    assert terms(beset("backpacks", 6, "mule", yaml=hero).rolls[-1])["Backpack"] == -2


def test_a_pack_is_no_help_in_front_but_is_against_a_parting_blow():
    assert under("backpacks", FACING).do("attack", dice=[*LOSE, 6, 1]).stamina() == 13
    table = under("backpacks", "########\n#....@D#\n########").do("flee", dice=[HIGH, LOW, 6, 1])
    assert table.stamina() == 14


def test_a_potion_that_breaks_on_the_way_is_not_drunk():
    table = under("backpacks", "########\n#....@D#\n########").move(-3)
    table.do("use_item", "stamina_potion", dice=[HIGH, LOW, 6, 1])
    assert (table.stamina(), "stamina_potion" in table.carried()) == (14, False)
