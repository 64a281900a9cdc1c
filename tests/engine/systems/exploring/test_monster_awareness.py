"""Monsters act on what they could perceive, and on nothing else."""

import pytest

from tests.support.game_driver import FAIL, PASS, scene

BEND = """
    ##########
    #@......##
    #######.##
    #######.##
    #######g##
    ##########"""


def test_a_monster_behind_a_closed_door_knows_nothing():
    table = scene("#######\n#@+..g#\n#######").wait(300)
    assert (table.question.kind, table.happened("opened"), table.view.bestiary) == ("explore", [], {})
    assert table.do("use", "door").figure("goblin").pos.x == 5


def test_a_monster_sees_a_lanterns_glow_round_a_corner():
    assert scene(BEND).wait(60).figures("goblin")


def test_it_comes_even_if_the_glow_that_it_sees_is_on_a_rock():
    assert (
        scene("""
        ########
        #@...%.#
        ####...#
        #####..#
        #####..#
        #####g.#
        ########""")
        .wait(60)
        .figures("goblin")
    )


def test_it_does_not_once_the_lantern_is_shuttered():
    table = scene(BEND.replace("#@.", "#@+")).do("douse", "lantern").step("east", 4)
    assert table.wait(120).question.kind == "explore"
    assert table.do("light", "lantern").wait(60).figures("goblin")


def test_a_monster_that_needs_light_does_not_see_a_hero_in_the_dark():
    legend = {"m": {"class": "monster", "monster": "man"}}
    yaml = "monsters: {man: {name: Man, skill: 7, stamina: 9}}"
    table = scene("#######\n#@+..m#\n#######", "miner", legend=legend, yaml=yaml).do("douse", "lantern")
    table.do("use", "door", dice=[]).step("east", 2, dice=[])
    assert not table.wait(120).figure("man").aware


def test_a_sleeping_monster_notices_nothing():
    table = scene("#######\n#@+..g#\n#######", first="[{condition: asleep, who: goblin}]").step("east", 3)
    assert (table.question.kind, table.figure("goblin").aware) == ("explore", False)


@pytest.mark.parametrize(("letter", "comes"), [("g", True), ("z", False)])
def test_noise_brings_monsters_through_a_door_unless_they_are_mindless(letter, comes):
    table = scene(f"#######\n#@+..{letter}#\n#######", first="[{noise: 14}]").wait(60)
    assert (table.question.kind == "declare") == comes


def test_a_monster_goes_to_where_it_heard_the_noise_and_not_to_where_the_hero_has_gone():
    table = scene(
        """
        #############
        #g....+..@###
        #########+###
        #########.###
        #############""",
        "miner",
        first="[{noise: 14}]",
    )
    hall = table.view.focus
    table.step("south", 2).do("use", "door").wait(300)
    assert table.view.bestiary == {}
    assert table.go(hall).figure("goblin").pos.x == 1, "it has opened the door, looked, and gone back"


def test_a_monster_left_behind_unseen_goes_home():
    table = scene(
        """
        ############
        #z.......@.#
        ##########.#
        #..........#
        #.##########
        #..........#
        ############""",
        "miner",
    )
    start, home = table.view.focus, table.figure("zombie").pos
    assert table.do("douse", "lantern").do("defend").figure("zombie").pos != home
    table.do("flee").step("west", 9).step("south", 2).wait(300)
    assert table.question.kind == "explore"
    assert table.go(start).figure("zombie").pos == home


def test_monsters_go_round_an_obstacle_and_spread_out_to_strike():
    table = scene("""
        ########
        #..%...#
        #@.%.gg#
        #..%...#
        #......#
        ########""")
    for _ in range(3):
        table.do("defend")
    assert len(table.happened("clash")) == 2


def test_one_monsters_cry_rouses_its_room():
    table = scene(f"{'#' * 26}\n#@{'.' * 16}g.....b#\n{'#' * 26}", "champion").wait(60)
    assert table.do("defend").do("defend").figures("brute")


def test_the_peaceful_fight_only_if_attacked_and_then_together():
    table = scene("######\n#@c.c#\n######").wait(60)
    assert {figure.side for figure in table.figures("dwarf_cook")} == {"neutral"}
    assert {figure.side for figure in table.do("attack", "dwarf_cook").figures("dwarf_cook")} == {"foe"}


@pytest.mark.parametrize("crowd", [1, 5])
def test_bystanders_who_fill_the_way_hold_off_the_fight_until_a_hero_pushes_through(crowd):
    wall = "#" * (crowd + 4)
    table = scene(f"{wall}\n#@{'c' * crowd}g#\n{wall}", "champion").wait(60)
    assert table.figures("goblin")[0].aware
    assert table.question.kind == "explore"
    table.go(table.view.focus.shifted(crowd, 0))
    assert table.question.kind == "declare"


@pytest.mark.parametrize(("depth", "asked"), [(1, "declare"), (6, "explore")])
def test_a_bystander_holds_off_the_fight_only_if_the_way_round_is_long(depth, asked):
    table = scene("#####\n#@cg#\n" + "#.#.#\n" * depth + "#...#\n#####", "champion")
    assert table.figure("goblin").aware
    assert table.question.kind == asked


@pytest.mark.parametrize(("dice", "known"), [(PASS, True), (FAIL, False)])
def test_monster_lore_may_recall_something_of_a_new_kind(dice, known):
    yaml = "heroes: {sage: {extends: fighter, special_skills: {monster_lore: 2}}}"
    table = scene("######\n#@+.g#\n######", "sage", yaml=yaml).do("use", "door", dice=[dice])
    assert bool(table.view.bestiary["goblin"]) == known
