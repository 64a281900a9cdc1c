"""Casting, preparing and resisting. The mage casts at 8, with 16 points."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, scene, terms

RANGE = "######\n#@..p#\n######"
HEXER = {
    "legend": {"X": {"class": "monster", "monster": "hexer"}},
    "yaml": """
        monsters:
          hexer: {extends: post, name: Hexer, magic: 10, magic_points: 2, spells: [sleep]}""",
}


@pytest.mark.parametrize(("dice", "left"), [([(4, 4), 3], 17), ([(4, 5)], 20)])
def test_casting_tests_magic_and_wizardry_and_spends_the_points_either_way(dice, left):
    table = scene(RANGE, "mage").cast("force_bolt", "post", dice=dice)
    assert terms(table.rolls[0]) == {"MAGIC": 6, "Wizardry": 2}
    assert (table.stamina("post"), table.hero().magic_points.now) == (left, 14)


def test_a_spell_needs_its_points():
    table = scene(RANGE, "mage", first="[{lose: {magic_points: 15}}]")
    assert table.offers("cast", what="fire_bolt")
    assert not table.offers("cast", what="force_bolt")


def test_each_whole_round_of_preparation_adds_2_to_one_casting():
    table = scene(RANGE, "mage").do("prepare", what="force_bolt").do("prepare", what="force_bolt")
    assert table.hero().magic_points.now == 16
    table.cast("force_bolt", "post", dice=[(6, 5), 1])
    assert table.rolls[0].score == 12
    assert table.cast("force_bolt", "post", dice=[FAIL]).rolls[0].score == 8


def test_preparation_helps_only_the_spell_prepared():
    table = scene(RANGE, "mage").do("prepare", what="sleep").cast("force_bolt", "post", dice=[FAIL])
    assert table.rolls[0].score == 8


def test_preparation_survives_the_move_before_the_casting():
    table = scene(RANGE, "mage").do("prepare", what="force_bolt").move(1)
    assert table.cast("force_bolt", "post", dice=[FAIL]).rolls[0].score == 10


def test_preparation_cannot_be_carried_about_the_dungeon():
    table = scene("####\n#@.#\n####", "mage").do("prepare", what="sleep")
    assert (table.hero().preparing, table.view.clock) == (("sleep", 2), 10)
    assert table.step("east").hero().preparing is None


@pytest.mark.parametrize(("dice", "preparing"), [([LOW, HIGH, 1], None), ([HIGH, LOW], ("sleep", 2))])
def test_a_wound_spoils_preparation(dice, preparing):
    table = scene("####\n#@p#\n####", "mage").do("prepare", what="sleep", dice=dice)
    assert table.hero().preparing == preparing


@pytest.mark.parametrize(("distance", "heard"), [(18, True), (19, False)])
def test_the_chant_is_heard_as_far_as_a_lantern_is_seen(distance, heard):
    way_back = "g".ljust(distance - 11, ".").rjust(11, ".")
    table = scene(
        f"""
        #############
        #@..........#
        ###########.#
        #{way_back}#
        #############""",
        "mage",
    ).do("douse", "lantern")
    table.do("prepare", what="sleep").wait(60)
    assert bool(table.figures("goblin")) == heard


@pytest.mark.parametrize(("resistance", "held"), [((2, 3), []), ((3, 3), ["asleep"])])
def test_a_monster_without_luck_resists_with_its_skill_less_2(resistance, held):
    assert scene(RANGE, "mage").cast("sleep", "post", dice=[PASS, resistance]).conditions("post") == held


def test_a_monster_with_luck_resists_with_that():
    legend = {"p": {"class": "monster", "monster": "imp"}}
    table = scene(RANGE, "mage", legend=legend, yaml="monsters: {imp: {extends: post, luck: 11}}")
    assert table.cast("sleep", "imp", dice=[PASS, (5, 6)]).conditions("imp") == []


def test_a_hero_resists_by_testing_luck():
    table = scene("######\n#@..X#\n######", **HEXER).do("defend", dice=[PASS])
    table.do("test_luck", dice=[(5, 5)])
    assert (table.conditions("fighter"), table.hero().luck.now) == ([], 9)


def test_a_hero_who_declines_the_test_fails_it_for_free():
    table = scene("######\n#@2.X#\n######", "champion mage", **HEXER).do("defend").do("defend", dice=[PASS])
    table.do("decline", dice=[])
    assert (table.conditions("champion"), table.hero().luck.now) == (["asleep"], 30)


def test_a_setting_answers_yes_for_them():
    table = scene("######\n#@..X#\n######", always_test_luck=True, **HEXER).do("defend", dice=[PASS, PASS])
    assert (table.question.kind, table.hero().luck.now) == ("declare", 9)


@pytest.mark.parametrize(("spell", "reach"), [("fire_bolt", 8), ("sleep", 8), ("weakness", 5)])
def test_how_far_spells_reach(spell, reach):
    def at(distance):
        legend = {"p": [{"class": "monster", "monster": "post"}, {"class": "light"}]}
        return scene(f"{'#' * 12}\n#@{'p'.rjust(distance, '.'):.<9}#\n{'#' * 12}", "mage", legend=legend)

    assert at(reach).offers("cast", "post", what=spell)
    assert not at(reach + 1).offers("cast", "post", what=spell)
