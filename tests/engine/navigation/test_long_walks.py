"""What changes in the middle of one long walk is seen, and acted on, before its end."""

from game import Action
from game.rules.grid import Pos
from tests.support.game_driver import scene


def journey(table, x, y):
    table.apply(Action("travel", to=Pos(0, x, y)))
    assert table.view.focus == (0, x, y)
    return table


def test_a_door_that_is_opened_on_the_way_is_charted_open_once_it_is_out_of_sight():
    table = scene(
        """
        ##############
        #@.+.........#
        #.##########.#
        #............#
        ##############""",
    )
    for cell in (Pos(0, 1, 3), Pos(0, 6, 3), Pos(0, 12, 3), Pos(0, 12, 1), Pos(0, 6, 1)):
        table.go(cell)
    assert not table.things("door")[0].open
    journey(table, 1, 3)
    assert table.things("door")[0].pos not in table.view.visible
    assert table.things("door")[0].open


def test_a_hidden_door_seen_first_from_behind_is_found_when_its_plain_side_comes_into_sight():
    table = scene(
        """
        ########
        #@.....#
        ###s##.#
        #......#
        #.######
        #.######
        ########""",
        legend={"s": {"class": "door", "secret": True, "plain_from": "south"}},
    )
    assert not table.things("door")
    table.do("explore")
    assert [event.text for event in table.happened("halted")] == ["You come to the secret door."]
    assert table.things("door")


def test_a_hero_who_cannot_keep_up_is_left_behind_once():
    table = scene(
        """
        ##########
        #2#.....1#
        #.#......#
        #@#......#
        ##########""",
        "fighter mage",
    )
    assert journey(table, 3, 1).text.count("stays behind") == 1


def test_a_hero_who_was_left_behind_falls_in_as_the_leader_goes_by():
    table = scene(f"{'#' * 52}\n#{'.' * 20}2{'.' * 28}@#\n{'#' * 52}", "fighter mage")
    assert "stays behind" in table.step("west").text
    table.do("explore")
    assert table.view.focus.x < 15
    assert table.hero("mage").pos == table.view.focus.shifted(1, 0)
