"""The goal, the endings, sleeping in the dungeon, and that there are no dead ends."""

import pytest

from game.bots import BOTS
from game.bots.game_runner import play
from tests.support.game_driver import FAIL, PASS, door, spot, well

WANDERERS, QUIET = 1, 6


def goblins_slain(table):
    return sum(event.kind == "died" and "Goblin" in event.text.title() for event in table.game.events())


def test_opening_both_chests_and_climbing_out_wins_and_is_graded():
    table = well(party="champion champion", seed=3)
    play(table.game, BOTS["sensible"](3))
    outcome = table.game.outcome
    assert (outcome.result, [aim.met for aim in table.view.goal]) == ("won", [True, True])
    assert (outcome.areas.initial, outcome.survivors.now) == (18, 2)
    assert outcome.treasure.now >= (1420 + 2500) * 2 // 3
    assert outcome.score > well().do("use", "the rope").choose("Give up").game.outcome.score


def test_one_chest_is_not_enough():
    table = well(
        spot(6, "Trapdoor", 0, 1), "miner", monsters=False, carrying=["chest_key"], always_test_luck=True
    )
    table.step("north", dice=[PASS]).do("use", "iron-bound chest").step("south", 27)
    table.step("south").choose("Open").step("south", 10).do("use", "the rope").choose("Give up")
    assert (table.game.outcome.result, table.game.outcome.treasure.now) == ("retreat", 1420)


def test_a_hero_left_behind_is_no_survivor():
    table = (
        well(spot(2, "Wooden door", 0, -5), monsters=False)
        .do("split")
        .step("south", 4)
        .do("use", "wooden door")
    )
    table.choose("Open").step("south", 11).do("use", "the rope")
    straggler = next(hero.name for hero in table.game.view(0).heroes if not hero.leading)
    assert table.game.question.text.endswith(f"{straggler} will be left behind.")
    table.choose("Give up")
    assert table.game.outcome.survivors.now == 1


def test_a_party_that_is_together_is_not_warned_of_leaving_anyone():
    table = well(spot(2, "Wooden door", 0, 1), monsters=False).step("south", 9).do("use", "the rope")
    assert table.game.question.text.endswith("the adventure ends as a retreat.")


@pytest.mark.parametrize(("dice", "visits"), [([2, 6], 1), ([2, 1, 1], 2)])
def test_sleeping_brings_goblins_once_or_twice(dice, visits):
    table = well(door(4, "north").shifted(0, 4), "champion champion", monsters=False).do(
        "sleep", dice=[*dice, ...]
    )
    assert table.figures("goblin")
    while table.fight_on().offers("sleep"):
        table.do("sleep")
    assert goblins_slain(table) == 4 * visits
    assert table.view.clock >= 8 * 3600


@pytest.mark.parametrize(("die", "goblins"), [(WANDERERS, True), (QUIET, False)])
def test_trying_a_search_again_costs_time_and_may_bring_wandering_goblins(die, goblins):
    table = well(spot(6, "Secret door", 1), monsters=False).do("search", dice=[FAIL])
    table.do("search", dice=[FAIL, die])
    assert bool(table.wait(120).figures("goblin")) == goblins


def test_so_may_trying_a_catch_again():
    table = well(spot(6, "Secret door", 1), monsters=False).do("search", dice=[PASS])
    table.do("use", "secret door", dice=[FAIL]).do("use", "secret door", dice=[FAIL, WANDERERS])
    assert table.wait(120).figures("goblin")


@pytest.mark.parametrize("way", ["Pick", "Force"])
def test_so_may_a_lock(way):
    table = well(spot(14, "Left-hand door", 0, 1), "burglar", monsters=False).do("use", "left-hand door")
    assert table.choose(way, dice=[FAIL, WANDERERS]).figures("goblin")


def test_a_door_is_forced_by_skill_and_strength_at_minus_4_loudly():
    table = well(spot(14, "Left-hand door", 0, 1), "squire", monsters=False).do("use", "left-hand door")
    table.choose("Force", dice=[(2, 2)])
    assert (table.rolls[0].score, table.things("left-hand door")[0].open) == (4, True)


def test_the_long_passage_is_an_ordinary_door_at_13_and_a_short_way_home():
    table = well(door(13, "west").shifted(1, 0), "miner", monsters=False).step("west", 3)
    while table.view.area != "3 Guard room":
        assert "nowhere new" not in table.do("explore").text
        table = table.do("leave") if table.question.kind == "scene" else table
    assert not [event for event in table.game.events() if event.kind == "found"]


def test_it_is_hidden_at_the_other_end():
    hidden = spot(3, "Studded door", -12)
    table = well(hidden.shifted(1, 0), "miner", monsters=False)
    assert hidden not in [thing.pos for thing in table.things("door")]
    assert hidden in [thing.pos for thing in table.do("search", dice=[PASS]).things("door")]
