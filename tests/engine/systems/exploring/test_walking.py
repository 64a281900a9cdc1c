"""Time, the leader and those who follow, doors and stairs."""

import pytest

from game import Action, Refused
from game.rules.grid import Pos, steps_between
from tests.support.game_driver import FAIL, PASS, scene

HALL = f"{'#' * 16}\n#2@{'.' * 12}#\n{'#' * 16}"


def columns(table):
    return [hero.pos.x for hero in table.view.heroes]


def test_a_step_is_two_seconds_and_a_search_a_minute():
    table = scene(HALL, "fighter mage").step("east", 3)
    assert table.view.clock == 6
    assert table.do("search").view.clock == 66


def test_the_party_follows_its_leader():
    assert columns(scene(HALL, "fighter mage").step("east", 5)) == [7, 6]


def test_no_one_is_lost_round_a_hairpin():
    table = scene(
        """
        ############
        #@.........#
        ##########.#
        #..........#
        #.##########
        #..........#
        ##########.#
        #..........#
        ############""",
        "fighter squire mage miner archer burglar",
    )
    while "nowhere new" not in table.do("explore").text:
        pass
    assert table.view.focus.y == 7
    assert all(steps_between(hero.pos, table.view.focus) <= 5 for hero in table.view.heroes)
    assert all(hero.following or hero.leading for hero in table.view.heroes)


def test_any_hero_can_lead():
    table = scene(HALL, "fighter mage").do("lead", by="mage").step("east", 4)
    assert (table.question.hero, columns(table)) == (table.hero("mage").id, [4, 5])


def test_a_hero_goes_ahead_alone_and_calls_the_rest_up():
    table = scene(HALL, "fighter mage").do("split").step("east", 8)
    assert columns(table) == [10, 1]
    assert columns(table.do("gather")) == [10, 9]


def test_walls_and_their_corners_block_the_way():
    table = scene("####\n#@##\n#..#\n####")
    for way in ("east", "south-east"):
        with pytest.raises(Refused, match="blocked"):
            table.step(way)


def test_no_one_travels_to_a_place_that_they_do_not_know():
    with pytest.raises(Refused, match="no way there"):
        scene(HALL, "fighter mage").apply(Action("travel", to=Pos(0, 14, 1)))


def test_a_walk_stops_and_names_what_it_has_seen():
    table = scene(f"{'#' * 16}\n#@{'.' * 12}c#\n{'#' * 16}").do("explore")
    assert [event.text for event in table.happened("halted")] == ["You see the dwarf cook to the east."]
    assert table.view.focus.x == 8


def test_a_walk_goes_round_a_known_trap():
    legend = {"T": {"class": "trap", "scene": "spikes"}}
    table = scene(
        "#######\n#@.T..#\n#.....#\n#######", legend=legend, yaml="scenes: {spikes: {do: [{damage: 1}]}}"
    )
    table.step("east", 4).go(Pos(0, 1, 1))
    assert (table.view.focus.x, table.stamina()) == (1, 15)


def test_a_key_opens_its_door_whoever_carries_it():
    legend = {"L": {"class": "door", "key": "lock_picks"}}
    table = scene("######\n#2@L.#\n######", "fighter burglar", legend=legend).do("use", "door", dice=[])
    assert table.step("east", 2).view.focus.x == 4


@pytest.mark.parametrize(("dice", "found"), [(PASS, True), (FAIL, False)])
def test_a_secret_door_is_a_wall_until_a_search_finds_it(dice, found):
    table = scene("#####\n#@S.#\n#####", legend={"S": {"class": "door", "secret": True, "on": "#"}})
    assert not table.offers("use")
    assert not table.offers("step")
    assert bool(table.do("search", dice=[dice]).offers("use")) == found


def test_stairs_take_the_party_to_another_floor():
    legend = {
        "D": {"class": "stairs", "name": "down", "to": "up"},
        "U": {"class": "stairs", "name": "up", "to": "down"},
    }
    table = scene(["#####\n#.@D#\n#####", "#####\n#.U.#\n#####"], "fighter mage", legend=legend)
    assert [hero.pos.floor for hero in table.do("use", "down").view.heroes] == [1, 1]
