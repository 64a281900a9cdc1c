"""What is called off before a roll leaves no trace."""

import pytest

from tests.support.game_driver import FAIL, PASS, scene

KITCHEN = "#######\n#@c..c#\n#.....#\n#######"
CHARM = """
items: {charm: {name: Charm, do: [{tell: TIME UP, after: 30 seconds}]}}
heroes: {wader: {extends: mercenary, name: Wader, items: [charm]}}
"""


@pytest.mark.parametrize("gap", "~_")
def test_a_crossing_that_is_declined_takes_no_time(gap):
    table = scene(f"######\n#@{gap}{gap}.#\n######", "wader", yaml=CHARM).do("use_item", "charm")
    before = table.view.clock
    for _ in range(3):
        assert "TIME UP" not in table.step("east").do("leave").text
    assert table.view.clock == before


@pytest.mark.parametrize("dice", [PASS, FAIL])
def test_a_crossing_that_is_tried_takes_a_round(dice):
    table = scene("#####\n#@~.#\n#####").step("east").choose("Swim", dice=[dice])
    if table.question.kind == "scene":
        table.do("leave")
    assert table.view.clock == 10


def test_an_attack_that_is_taken_back_leaves_the_game_as_it_was():
    table = scene(KITCHEN, "fighter squire").do("wait")
    before, told = table.game.digest(), len(table.game.events())
    assert table.do("attack", "dwarf_cook").question.kind == "declare"
    assert table.do("revise").question.kind == "explore"
    assert (table.game.digest(), table.game.events(since=told)) == (before, [])


def test_an_attack_gives_offence_once_every_hero_has_an_order():
    table = scene(KITCHEN, "fighter squire").do("attack", "dwarf_cook")
    assert [cook.side for cook in table.figures("dwarf_cook")] == ["neutral"] * 2
    assert table.offers("attack", "dwarf_cook"), "a friend can join in"
    table.do("repeat")
    assert table.happened("fight") and table.happened("clash")
    assert {cook.side for cook in table.figures("dwarf_cook")} == {"foe"}
