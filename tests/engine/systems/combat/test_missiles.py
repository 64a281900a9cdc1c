"""Bows and thrown weapons."""

import pytest

from tests.support.game_driver import HIGH, LOW, PASS, scene, terms

LAMP = {"P": [{"class": "monster", "monster": "post"}, {"class": "light", "radius": 2}]}


def butts(distance, party="archer", target="P", **more):
    wall = "#" * (distance + 3)
    return scene(f"{wall}\n#@{'.' * (distance - 1)}{target}#\n{wall}", party, legend=LAMP, **more)


def test_a_shot_is_an_opposed_roll_with_the_bows_skill_and_chart():
    table = butts(4).do("shoot", "post", dice=[(3, 3), (3, 4), 6, 2])
    assert terms(table.rolls[0]) == {"SKILL": 7, "Bows": 2}
    assert (table.stamina("post"), table.carried()["arrows"]) == (17, 3)


@pytest.mark.parametrize("dice", [[LOW, HIGH], [(3, 3), (4, 4)]])
def test_a_miss_or_a_tie_costs_an_arrow_and_nothing_else(dice):
    table = butts(4).do("shoot", "post", dice=dice)
    assert (table.stamina("archer"), table.stamina("post"), table.carried()["arrows"]) == (16, 20, 3)
    assert [repr(shot.amount) for shot in table.happened("shot")] == ["0"]  # as it reads back from a save


@pytest.mark.parametrize(("hero", "reach"), [("archer", 12), ("burglar", 5)])
def test_bows_reach_12_and_thrown_weapons_5(hero, reach):
    assert butts(reach, hero).offers("shoot")
    assert butts(reach + 1, hero).figures("post")
    assert not butts(reach + 1, hero).offers("shoot")


def test_a_target_in_the_dark_cannot_be_shot():
    assert butts(6, target="p").offers("shoot")
    assert not butts(8, target="p").offers("shoot")


def test_friends_do_not_block_a_shot():
    table = scene("#######\n#@2..p#\n#######", "archer fighter").do("shoot", "post")
    assert table.do("defend", dice=[HIGH, LOW, 1, 1]).stamina("post") == 18


def test_a_wall_blocks_a_shot_at_what_a_friend_can_see():
    table = scene("#######\n#@#..p#\n#.#2..#\n#.....#\n#######", "archer fighter")
    assert table.figures("post")
    assert not table.offers("shoot")


def test_no_shot_with_a_foe_adjacent():
    assert not scene("#######\n#g@..p#\n#######", "archer").offers("shoot")


def test_no_shot_after_moving():
    assert not butts(5).move(1).offers("shoot")


def test_an_archer_whose_foe_closes_first_fights_it_with_the_sword():
    table = butts(4, target="b").do("shoot", "brute", dice=[HIGH, LOW, 1, 1])
    assert terms(table.rolls[0]) == {"SKILL": 7, "Swords": 1}
    assert table.carried()["arrows"] == 4


def test_no_shot_without_ammunition():
    table = butts(4, "burglar")
    table.do("shoot", "post", dice=[LOW, HIGH]).do("shoot", "post", dice=[LOW, HIGH])
    assert not table.offers("shoot")


def test_half_the_ammunition_is_found_again():
    table = butts(4, first="[{lose: {stamina: 16}, who: post}]")
    for _ in range(3):
        table.do("shoot", "post", dice=[LOW, HIGH])
    table.do("shoot", "post", dice=[HIGH, LOW, 6, 1])
    assert (table.question.kind, table.carried()["arrows"]) == ("explore", 2)


def test_a_helpless_target_is_hit_without_a_roll():
    table = butts(4, first="[{condition: paralysed, who: post}]")
    assert table.do("shoot", "post", dice=[6, 1]).stamina("post") == 16


def test_a_ward_turns_missiles():
    yaml = "monsters: {sniper: {extends: post, name: Sniper, weapon: short_bow}}"
    table = scene(
        "######\n#@..S#\n######", "mage", legend={"S": {"class": "monster", "monster": "sniper"}}, yaml=yaml
    )
    table.cast("ward", "mage", dice=[HIGH, LOW, 6, PASS])
    assert table.stamina() == 7
    table.do("defend", dice=[])
    assert (table.stamina(), table.happened("shot")[0].amount) == (7, 0)
