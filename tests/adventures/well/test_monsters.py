"""The monsters' table, and the two whose blows do more than wound."""

import pytest

from game.content import map_objects
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, in_well, scene, well

# SKILL, STAMINA, damage, protection and Attacks.
TABLE = {
    "goblin": (5, 5, "122333", "000011", 1),
    "zombie": (6, 6, "122233", "000000", 1),
    "giant_spider": (7, 8, "223333", "000000", 1),
    "dwarf_cook": (7, 6, "222333", "000011", 1),
    "pookie": (7, 6, "222333", "000011", 1),
    "glantie": (7, 6, "222333", "000011", 1),
    "necromancer": (6, 14, "123333", "000000", 1),
    "ogre": (8, 10, "222334", "000111", 2),
    "prisoner": (7, 6, "111112", "000000", 1),
    "ghoul": (8, 7, "223333", "000000", 2),
    "chained_ghoul": (8, 7, "223333", "000000", 2),
}
PLATE = "heroes: {knight: {extends: fighter, armour: plate}}"


@pytest.mark.parametrize("id", TABLE)
def test_the_published_numbers(id):
    content = well().game.content
    monster = content.monsters[id]
    charts = (
        content.weapons[monster.weapon].damage,
        content.armour[monster.armour].protection if monster.armour else [0] * 6,
    )
    assert (
        monster.skill,
        monster.stamina,
        *("".join(map(str, chart)) for chart in charts),
        monster.attacks,
    ) == TABLE[id]
    assert ("dark_seeing" in monster.traits, "mindless" in monster.traits) == (
        id != "necromancer",
        id == "zombie",
    )


def test_the_necromancers_magic():
    monster = well().game.content.monsters["necromancer"]
    assert (monster.magic, monster.magic_points) == (10, 14)
    assert set(monster.spells) == {"darkness", "weakness", "sleep", "raise_skeleton"}


def test_who_lives_where():
    homes = {
        room: sorted(each.monster for each in in_well(room, map_objects.MonsterObject))
        for room in range(1, 19)
    }
    assert {room: found for room, found in homes.items() if found} == {
        3: ["goblin"] * 4,
        5: ["zombie"] * 3,
        8: ["giant_spider"] * 3,
        9: ["glantie", "pookie"],
        11: ["necromancer", "zombie", "zombie"],
        14: ["ogre"],
        16: ["prisoner"],
        18: ["chained_ghoul"],
    }


@pytest.mark.parametrize(("bite", "armour", "poison", "lost"), [(6, 1, 3, 5), (1, 6, 2, 2)])
def test_every_spider_bite_that_lands_adds_1d3_poison_past_armour(bite, armour, poison, lost):
    table = scene("####\n#@s#\n####", "knight", yaml=PLATE).do(
        "defend", dice=[LOW, HIGH, bite, armour, poison]
    )
    assert table.stamina() == 16 - lost


def clawed():
    """The mage stands well back, so that the table is asked what it does in each round."""
    table = scene("#######\n#2..@h#\n#######", "fighter mage").do("defend")
    return table.do("defend", dice=[LOW, HIGH, 1, 2])


def test_a_hero_who_loses_stamina_to_a_ghoul_tests_luck():
    table = clawed().do("test_luck", dice=[PASS])
    assert (table.conditions("fighter"), table.hero().luck.now) == ([], 9)


def test_a_claw_that_armour_stops_calls_for_no_test():
    table = scene("####\n#@h#\n####", "knight", yaml=PLATE).do("defend", dice=[LOW, HIGH, 1, 6])
    assert (table.stamina(), table.question.kind) == (16, "declare")


def test_the_unlucky_are_paralysed_for_1d6_rounds_with_no_new_test_until_a_round_after():
    table = clawed().do("test_luck", dice=[FAIL, 2])
    for _ in range(2):
        assert table.figure("fighter").helpless
        table.do("defend", dice=[1, 2])
    assert (table.conditions("fighter"), table.stamina()) == ([], 13)
    assert table.do("defend").do("defend", dice=[LOW, HIGH, 1, 2]).question.kind == "declare"
    assert table.do("repeat", dice=[LOW, HIGH, 1, 2]).question.kind == "luck"
