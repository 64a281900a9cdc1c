"""Declaring, moving, fleeing and surprise."""

import pytest

from game import Refused
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, scene

HALL = """
    ############
    #@....p....#
    ############"""
CORNERED = """
    ###########
    #.......@p#
    ###########"""


def column(table, name):
    return table.figure(name).pos.x


def test_a_hero_moves_up_to_four_cells_and_then_attacks():
    table = scene(HALL).move(4).do("attack", "post", dice=[HIGH, LOW, 1, 1])
    assert (column(table, "fighter"), table.stamina("post")) == (5, 18)


def test_five_cells_is_too_far():
    table = scene("#########\n#@.....p#\n#########")
    with pytest.raises(Refused, match="up to 4"):
        table.move(5)
    table.do("attack", "post", dice=[])
    assert column(table, "fighter") == 5


def test_no_one_moves_through_a_foe():
    with pytest.raises(Refused):
        scene("######\n#@p..#\n######").move(2)


def test_swapping_puts_a_friend_in_front():
    table = scene("#####\n#2@b#\n#####", "fighter squire").do("swap", "squire").do("stand")
    table.do("attack", "brute", dice=[HIGH, LOW, 1, 1])
    assert (column(table, "fighter"), column(table, "squire"), table.stamina("brute")) == (1, 2, 18)


def test_nothing_happens_until_the_last_hero_has_declared_and_any_may_think_again():
    table = scene("#####\n#@b2#\n#####", "fighter squire").do("attack", "brute", dice=[])
    assert (table.question.hero, table.view.clock) == (table.hero("squire").id, 0)
    table.do("revise", by="fighter").do("defend").do("defend", dice=[HIGH, LOW])
    assert table.stamina("brute") == 20


@pytest.mark.parametrize(
    ("letter", "kind", "speed"), [("g", "goblin", 4), ("z", "zombie", 3), ("s", "giant_spider", 6)]
)
def test_monsters_move_their_speed(letter, kind, speed):
    table = scene(f"{'#' * 13}\n#@.........{letter}#\n{'#' * 13}", "miner").do("defend", dice=[])
    assert column(table, kind) == 11 - speed


def test_missiles_then_spells_then_melee():
    table = scene("########\n#3..@b.#\n#2.....#\n########", "fighter mage archer")
    table.do("attack", "brute").cast("fire_bolt", "brute")
    table.do("shoot", "brute", dice=[HIGH, LOW, (1, 1), PASS, (2, 1), HIGH, LOW, (1, 1)])
    assert [e.kind for e in table.events if e.kind in ("shot", "spell", "clash")] == [
        "shot",
        "spell",
        "clash",
    ]
    assert table.stamina("brute") == 14


def test_a_foe_shot_dead_strikes_no_blow():
    table = scene("######\n#2.@g#\n######", "fighter archer", first="[{lose: {stamina: 3}, who: goblin}]")
    table.do("attack", "goblin").do("shoot", "goblin", dice=[HIGH, LOW, 1, 1])
    assert not table.happened("clash")
    assert table.question.kind == "explore"


def test_one_key_repeats_last_rounds_declarations():
    table = scene("#######\n#g@b.2#\n#######", "fighter mage").do("attack", "brute")
    table.cast("fire_bolt", "brute", dice=[FAIL, HIGH, LOW, LOW, (1, 1)])
    table.do("repeat", dice=[FAIL, HIGH, LOW, LOW, (1, 1)])
    assert (table.stamina("brute"), table.stamina("goblin")) == (16, 5)
    assert table.hero("mage").magic_points.now == 14


def test_a_round_takes_ten_seconds():
    assert scene(HALL).do("defend").do("defend").view.clock == 20


def test_fleeing_covers_six_cells_and_gives_a_parting_roll():
    table = scene(CORNERED).do("flee", dice=[HIGH, LOW, 6, 1])
    assert (column(table, "fighter"), table.stamina("fighter")) == (2, 13)


def test_beating_a_parting_roll_wounds_no_one():
    table = scene(CORNERED).move(-1).do("stand", dice=[LOW, HIGH])
    assert (table.stamina("fighter"), table.stamina("post")) == (16, 20)


def test_moving_within_a_foes_reach_gives_no_parting_roll():
    table = scene("####\n#@p#\n#..#\n####").move(0, 1).do("attack", "post", dice=[(3, 3), (3, 4)])
    assert table.hero().pos.y == 2


def test_a_hero_felled_by_a_parting_blow_gets_no_further():
    table = scene(CORNERED, first="[{lose: {stamina: 14}}]").do("flee", dice=[HIGH, LOW, 6, 1])
    assert (column(table, "fighter"), table.game.outcome.result) == (8, "lost")


def test_a_monster_that_leaves_gives_a_parting_roll_too():
    table = scene("########\n#@b....#\n########", first="[{condition: afraid, who: brute}]")
    table.do("stand", dice=[HIGH, LOW, 1, 1])
    assert (table.stamina("brute"), column(table, "brute")) == (18, 6)


def test_a_foe_that_the_hero_could_not_see_has_a_round_in_which_only_it_can_wound():
    table = scene("######\n#@+.b#\n######").do("douse", "lantern")
    table.do("use", "door", dice=[FAIL])
    table.apply(table.option("wait"), dice=[(6, 6), LOW])
    assert table.happened("fight")[0].what == "party"
    assert (table.stamina("brute"), table.view.round) == (20, 2)


def test_a_foe_that_has_not_noticed_the_party_cannot_wound_for_a_round():
    table = scene("#######\n#@+..b#\n#######", "miner").do("douse", "lantern")
    table.do("use", "door", dice=[PASS])
    assert not table.figure("brute").aware
    table.do("attack", "brute", dice=[LOW, HIGH])
    assert (table.happened("fight")[0].what, table.stamina()) == ("monsters", 18)
    assert table.do("attack", "brute", dice=[LOW, HIGH, 6]).stamina() == 15


def test_there_is_no_surprise_when_both_sides_can_see():
    table = scene("######\n#@+.b#\n######").do("use", "door", dice=[])
    assert (table.happened("fight")[0].what, table.question.kind, table.view.round) == ("", "declare", 1)
