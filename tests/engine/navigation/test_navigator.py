"""Where `explore` and `travel` go, and why they stop."""

from dataclasses import replace

import pytest

from game import Action, Game
from game.engine.navigation.knowledge import Knowledge
from game.engine.queries.known_map import knowledge
from game.rules.grid import Pos
from tests.support.game_driver import scene, well

SLEEPER = {"S": {"class": "monster", "monster": "sleeper"}}
SLEEPY = "monsters: {sleeper: {extends: goblin, name: Sleeper, conditions: [asleep]}}"
STAIRS = {
    "a": {"class": "stairs", "name": "Top", "to": "Bottom"},
    "d": {"class": "stairs", "name": "Bottom", "to": "Top"},
}


@pytest.mark.parametrize("order", [Action("explore"), Action("travel", to=Pos(0, 5, 1))])
def test_no_walk_strikes_a_foe_who_is_in_the_way(order):
    table = scene(f"{'#' * 20}\n#@.S{'.' * 15}#\n{'#' * 20}", legend=SLEEPER, yaml=SLEEPY)
    for _ in range(3):
        assert "The sleeper is in the way." in table.apply(order).text
    assert (table.question.kind, table.view.focus.x) == ("explore", 2)
    assert [option.label for option in table.offers("step") if option.intent == "hostile"] == [
        "Attack the sleeper"
    ]


def test_a_walk_goes_round_a_sleeping_foe_where_there_is_room():
    table = scene("#######\n#@.S..#\n#.....#\n#######", legend=SLEEPER, yaml=SLEEPY)
    table.apply(Action("travel", to=Pos(0, 5, 1)))
    assert (table.question.kind, table.view.focus.x) == ("explore", 5)


def test_a_journey_takes_stairs_that_have_been_taken_before():
    table = scene(["######\n#..@a#\n######", "#####\n#d..#\n#####"], legend=STAIRS).do("use", "top")
    assert table.step("east").apply(Action("travel", to=Pos(0, 1, 1))).view.focus == (0, 1, 1)


def test_a_paced_walk_ends_where_the_whole_one_does_even_if_it_is_saved_at_every_step():
    whole, paced = well(monsters=False), well(monsters=False)
    for turn in range(12):
        if whole.question.kind != "explore":
            for table in (whole, paced):
                table.apply((table.choices("Open") or table.question.options)[-1])
            continue
        whole.apply(Action("explore"))
        paced.apply(Action("explore", paced=True))
        while paced.offers("walk_on"):
            if turn < 2:
                paced.game = Game.resume(paced.game.content, paced.game.record())
            ahead = paced.question.route[0]
            assert paced.do("walk_on").view.focus == ahead or paced.question.kind == "scene"
        assert (paced.view.focus, paced.view.clock) == (whole.view.focus, whole.view.clock)
        assert Knowledge.of(whole.view) == knowledge(whole.game._entered(), whole.view.leader)
    assert len(whole.view.chart.areas) > 2


def test_any_other_action_ends_a_paced_walk():
    table = scene("########\n#@.....#\n########")
    table.apply(replace(table.option("travel").at(Pos(0, 5, 1)), paced=True))
    assert [cell.x for cell in table.question.route] == [3, 4, 5]
    assert not table.do("wait").offers("walk_on")


@pytest.mark.parametrize(("row", "comes"), [("S..@a", True), ("S#.@a", False), ("S~.@a", False)])
def test_an_ally_takes_the_stairs_only_if_it_can_reach_them(row, comes):
    legend = STAIRS | {"S": {"class": "marker", "name": "Cell"}}
    first = "[{spawn: skeleton, ally: true, at: Cell}]"
    table = scene([f"#######\n#{row}#\n#######", "#####\n#d..#\n#####"], legend=legend, first=first)
    assert bool(table.do("use", "top").figures("skeleton")) == comes


@pytest.mark.parametrize(("row", "comes"), [("S..@~..", True), ("S%.@~..", False)])
def test_an_ally_crosses_water_only_if_it_can_reach_the_bank(row, comes):
    legend, first = {"S": {"class": "marker", "name": "Cell"}}, "[{spawn: skeleton, ally: true, at: Cell}]"
    table = scene(f"#########\n#{row}#\n#########", "miner", legend=legend, first=first)
    assert (table.step("east").choose("Swim", dice=[(1, 1)]).figure("skeleton").pos.x > 5) == comes


def test_explore_does_not_turn_far_back_for_something_left_until_it_is_asked_again():
    rope = {"i": {"class": "item", "item": "rope"}}
    table = scene(f"{'#' * 30}\n#i@{'.' * 26}#\n{'#' * 30}", legend=rope).step("east", 12)
    assert "You have seen all that you can walk to." in table.do("explore").text
    assert ("You come to the rope." in table.do("explore").text, table.view.focus.x) == (True, 2)
