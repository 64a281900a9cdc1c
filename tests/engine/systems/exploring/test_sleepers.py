"""Monsters that are asleep, unwary or hunting, and the ranges at which they notice the party."""

import pytest

from game import Action
from tests.support.game_driver import FAIL, HIGH, PASS, lever, scene

LAMP = {"class": "light", "radius": 2}
LEGEND = {"Z": {"class": "monster", "monster": "goblin", "asleep": True}, "L": LAMP}
DEN = "################\n#@.......ZL....#\n#..............#\n################"
POST = "################\n#@+..........pL#\n################"


def den(setting="bright", party="fighter", plan=DEN, legend=None, **more):
    table = scene(plan, party, legend=LEGEND | (legend or {}), **more)
    return table if setting == "bright" else table.do("lantern", what=setting)


def gap(table, name):
    return table.figure(name).pos.x - table.view.focus.x


@pytest.mark.parametrize(("setting", "wakes_at"), [("bright", 5), ("low", 2)])
def test_light_wakes_a_sleeper_exactly_where_the_range_is_drawn(setting, wakes_at):
    table = den(setting)
    (drawn,) = table.view.noticing
    while table.figure("goblin").alertness == "asleep":
        assert table.view.focus not in drawn.certain
        table.step("east")
    assert table.view.focus in drawn.certain
    assert (gap(table, "goblin"), table.figure("goblin").alertness) == (wakes_at, "hunting")


@pytest.mark.parametrize(("roll", "state"), [(PASS, "asleep"), (FAIL, "hunting")])
def test_a_shuttered_party_tests_sneaking_only_beside_a_sleeper(roll, state):
    table = den("shuttered").step("east", 6, dice=[])
    assert table.view.focus.shifted(1, 0) in table.view.noticing[0].risky
    assert table.step("east", dice=[roll]).figure("goblin").alertness == state


def test_heavy_armour_is_heard_from_twice_as_far():
    table = den("shuttered", "champion").step("east", 5, dice=[]).step("east", dice=[FAIL])
    assert (gap(table, "goblin"), table.figure("goblin").alertness) == (2, "hunting")


def test_opening_the_shutter_beside_a_sleeper_wakes_it():
    table = den("shuttered").step("east", 4)
    assert table.do("lantern", what="bright").figure("goblin").alertness == "hunting"


def test_a_sleeper_killed_with_one_blow_does_not_wake_the_next():
    table = den(
        "shuttered",
        "champion",
        "##########\n#@...rL.Z#\n##########",
        legend={"r": {"class": "monster", "monster": "runt"}},
        yaml="monsters: {runt: {extends: goblin, stamina: 1, asleep: true}}",
    )
    table.do("attack", "runt", dice=[HIGH, ...])
    assert table.happened("died")
    assert (table.view.round, [foe.alertness for foe in table.figures("goblin")]) == (0, ["asleep"])


def test_a_fight_wakes_sleepers_within_6_cells_as_its_round_ends():
    table = den(
        "shuttered",
        "champion",
        "###########\n#@+w...ZLZ#\n###########",
        legend={"w": {"class": "monster", "monster": "wall"}},
        yaml="monsters: {wall: {extends: post, stamina: 900}}",
    )
    table.do("use", "door", dice=[FAIL, ...])
    assert [foe.alertness for foe in table.figures("goblin")] == ["asleep", "asleep"]
    assert [foe.alertness for foe in table.step("east").figures("goblin")] == ["hunting", "asleep"]


def test_noise_wakes_a_sleeper():
    table = lever(
        "[{noise: 12}]", plan="############\n#@F......ZL#\n#..........#\n############", legend=LEGEND
    )
    assert table.figure("goblin").alertness == "hunting"


def test_light_does_not_end_the_sleep_of_a_spell():
    table = scene("######\n#@.g.#\n######", first="[{condition: asleep, who: goblin}]")
    assert (table.figure("goblin").alertness, table.view.noticing) == ("asleep", ())
    assert table.figure("goblin").helpless


def test_a_monster_can_start_asleep_and_one_map_object_can_say_otherwise():
    legend = {
        "W": {"class": "monster", "monster": "idler", "asleep": False},
        "i": {"class": "monster", "monster": "idler"},
        "L": LAMP,
    }
    table = scene(
        "############\n#@.......iLW\n############",
        legend=legend,
        yaml="monsters: {idler: {extends: post, asleep: true}}",
    )
    assert [foe.alertness for foe in table.figures("idler")] == ["asleep", "hunting"]


@pytest.mark.parametrize("verb", ["travel", "explore"])
def test_a_walk_stops_before_waking_a_sleeper_and_goes_on_if_ordered_again(verb):
    table = den(
        plan="##########################\n#@.......ZL..............#\n#........................#\n" + "#" * 26
    )
    order = Action(verb, to=table.view.focus.shifted(5, 0) if verb == "travel" else None)
    table.apply(order)
    assert [event.what for event in table.happened("halted")] == ["sleeper"]
    assert table.figure("goblin").alertness == "asleep"
    assert table.apply(order).figure("goblin").alertness == "hunting"


def test_the_unwary_see_a_bright_lantern_from_afar_and_a_low_one_from_6_cells():
    assert (
        scene(POST, legend=LEGEND, adventure={"oil": 300}).step("east").figure("post").alertness == "hunting"
    )
    table = den("low", plan=POST, adventure={"oil": 300}).step("east")
    while table.figure("post").alertness == "unwary":
        assert table.view.focus not in table.view.noticing[0].certain
        table.step("east", dice=[])
    assert gap(table, "post") == 6


def test_no_range_is_drawn_for_a_foe_that_is_not_seen_nor_on_unknown_ground():
    assert den("low", plan=DEN.replace("L", ".")).view.noticing == ()
    view = den().view
    assert view.noticing[0].certain <= view.chart.ground.keys()
    assert view.noticing[0].certain.isdisjoint({view.focus.shifted(12, 0)})
