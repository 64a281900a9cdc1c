"""The lantern, and what can be seen by it."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, scene, terms

HALL = f"{'#' * 24}\n#@2{'.' * 20}#\n{'#' * 24}"
DUEL = "####\n#@b#\n####"


def reach(cells):
    return max((cell.x for cell in cells if cell.y == 1), default=0)


def test_everyone_has_a_lantern_and_a_tinderbox():
    table = scene(HALL, "fighter miner")
    assert all({"lantern", "tinderbox"} <= set(table.carried(hero)) for hero in ("fighter", "miner"))


def test_a_lantern_lights_six_cells_and_needs_no_fuel():
    table = scene(HALL, "fighter squire").do("sleep")
    assert reach(table.view.lit) == reach(table.view.visible) == 7


def test_dark_seeing_ignores_ordinary_darkness():
    table = scene(HALL, "fighter miner").do("douse", "lantern")
    assert (reach(table.view.lit), reach(table.view.visible)) == (0, 20)


def test_walls_cast_shadows():
    table = scene("#######\n#.....#\n#@#...#\n#.....#\n#######")
    row = {cell.x for cell in table.view.visible if cell.y == 2}
    assert {1, 2} <= row
    assert not row & {3, 4, 5}


def test_a_closed_door_stops_light_and_sight():
    table = scene("######\n#@+..#\n######")
    assert reach(table.view.visible) == 2
    assert reach(table.do("use", "door").view.lit) >= 4
    assert reach(table.do("use", "door").view.visible) == 2


def test_ground_is_remembered_once_it_is_out_of_sight():
    table = scene(HALL, "fighter squire")
    start = table.view.focus
    assert start not in table.step("east", 12).view.visible
    assert start in table.view.chart.ground


def test_a_lit_room_is_seen_across_the_dark():
    table = scene(f"{'#' * 18}\n#@{'.' * 13}L.#\n{'#' * 18}", legend={"L": {"class": "light", "radius": 1}})
    assert {cell.x for cell in table.view.visible if cell.y == 1 and 7 < cell.x < 17} == {14, 15, 16}


def test_a_lantern_set_down_burns_on_where_it_stands():
    table = scene(HALL, "fighter squire").do("drop", "lantern", by="fighter").step("east", 10)
    assert reach(table.view.lit) == 7


def test_a_lantern_is_passed_alight():
    table = scene(HALL, "fighter squire").do("give", "lantern", by="fighter", what="squire")
    assert [(glow.bearer, glow.pos.x) for glow in table.view.lights] == [(table.hero("squire").id, 2)]


def test_a_lantern_is_shuttered_and_unshuttered():
    table = scene(HALL, "fighter squire").do("douse", "lantern")
    assert (reach(table.view.lit), reach(table.view.visible)) == (0, 3)
    assert reach(table.do("light", "lantern", by="fighter").view.lit) == 7


def test_fighting_without_light_is_at_minus_4():
    ours, theirs = scene(DUEL).do("douse", "lantern").do("attack", "brute", dice=[(3, 3), (1, 2)]).rolls
    assert (terms(ours)["Darkness"], "Darkness" in terms(theirs)) == (-4, False)


def test_one_who_flees_with_the_lantern_leaves_the_rest_in_the_dark():
    table = scene("#############\n#........@2p#\n#############", "fighter squire").do("flee")
    table.do("attack", "post", dice=[(3, 3), (1, 2)])
    assert terms(table.rolls[0])["Darkness"] == -4


@pytest.mark.parametrize(("die", "lit"), [(1, False), (2, True)])
def test_a_double_6_against_its_bearer_knocks_it_down_and_a_1_puts_it_out(die, lit):
    table = scene(DUEL).do("attack", "brute", dice=[LOW, (6, 6), (1, 1), die])
    assert ("lantern" in table.carried(), bool(table.things("lantern")), bool(table.view.lit)) == (
        False,
        True,
        lit,
    )


def test_a_lantern_that_went_out_is_taken_up_and_lit_when_the_fight_is_over():
    table = scene("####\n#@g#\n####", "champion").do("attack", "goblin", dice=[LOW, (6, 6), (6, 1), 1])
    assert not table.view.lit
    table.do("attack", "goblin", dice=[HIGH, LOW, 6, 1])
    assert table.view.lit
    assert "alight" in table.text


def test_relighting_takes_a_tinderbox():
    table = scene(DUEL).do("attack", "brute", dice=[LOW, (6, 6), (1, 1), 1])
    assert table.offers("light", "lantern")
    assert not table.do("drop", "tinderbox").offers("light", "lantern")


@pytest.mark.parametrize(("distance", "comes"), [(18, True), (19, False)])
def test_monsters_see_a_lantern_from_18(distance, comes):
    table = scene(f"{'#' * 22}\n#@{'g'.rjust(distance, '.'):.<19}#\n{'#' * 22}")
    assert not table.figures("goblin")
    assert bool(table.wait(60).figures("goblin")) == comes


@pytest.mark.parametrize(("dice", "aware"), [(PASS, False), (FAIL, True)])
def test_sneaking_passes_monsters_that_have_not_seen_a_light(dice, aware):
    legend = {"g": [{"class": "monster", "monster": "goblin"}, {"class": "light", "radius": 1}]}
    table = scene("#########\n#@+....g#\n#########", "burglar", legend=legend).do("douse", "lantern")
    table.do("use", "door", dice=[dice])
    assert (terms(table.rolls[0]), table.figure("goblin").aware) == ({"SKILL": 7, "Sneaking": 2}, aware)
