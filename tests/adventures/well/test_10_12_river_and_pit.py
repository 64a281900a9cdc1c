"""Areas 10 and 12. The fighter swims at 8, and jumps and climbs at 7."""

import pytest

from game.content import map_objects
from tests.support.game_driver import FAIL, PASS, chance, in_well, spot, well

NEAR_BANK = spot(10, "Rope across the river", 0, 1)
RIVER = {cell.y for cell in in_well(10, map_objects.Crossing)[0].cells}
PIT = in_well(12, map_objects.Crossing)[0].cells
MIDDLE = sum(cell.x for cell in PIT) // len(PIT)
WALKWAY = max(PIT)._replace(x=MIDDLE).shifted(0, -1)


def at_the_river(party="fighter squire", **more):
    return well(NEAR_BANK, party, monsters=False, **more).step("north", dice=[])


def across(table):
    return [hero.pos is not None and hero.pos.y < min(RIVER) for hero in table.view.heroes]


def test_10_the_water_is_three_or_four_metres_wide():
    assert len(RIVER) in (3, 4)


def test_10_a_bare_swim_is_at_minus_3_with_its_odds_and_its_danger_shown():
    table = at_the_river("fighter")
    swim = table.choice("no rope")
    assert (swim.odds, swim.forecast.deadly, swim.intent) == (chance(5), True, "risk")
    assert across(table.apply(swim, [(2, 3)])) == [True]


def test_10_a_hero_swept_away_is_gone_for_good_and_their_keys_wash_up():
    table = at_the_river("fighter miner", carrying=["chest_key"]).choose("no rope", dice=[(3, 3)])
    assert (table.hero().state, table.view.leader) == ("gone", table.hero("miner").id)
    assert [thing.what for thing in table.things("item")] == ["chest_key"]
    assert "chest_key" in table.go(spot(10, "near beach")).do("take", "chest_key").carried("miner")


def test_10_losing_the_last_hero_to_it_loses_the_game():
    assert at_the_river("fighter").choose("no rope", dice=[FAIL]).game.outcome.result == "lost"


def test_10_the_first_across_on_the_rope_is_at_minus_3_and_the_rest_at_plus_2():
    table = at_the_river("fighter mage").choose("Tie the rope", dice=[(2, 3)])
    assert (table.rolls[0].score, across(table)) == (5, [True, False])
    table.choose("Haul along", by="mage", dice=[(3, 4)])
    assert (table.rolls[0].score, across(table), table.question.kind) == (7, [True, True], "explore")


def test_10_a_failure_on_the_rope_is_a_ducking_for_1d3_and_another_try():
    table = at_the_river().choose("Tie the rope", dice=[FAIL, 3]).choose("Tie the rope", dice=[PASS])
    table.choose("Haul along", dice=[FAIL, 2]).choose("Haul along", dice=[PASS])
    assert ([hero.stamina.now for hero in table.view.heroes], across(table)) == ([13, 14], [True, True])


def test_10_the_rope_stays_for_the_way_back():
    table = at_the_river("fighter").choose("Tie the rope", dice=[PASS]).step("south")
    assert across(table.choose("Haul along", dice=[(5, 5)])) == [False]


def test_10_with_no_rope_there_is_none_to_tie():
    table = well(NEAR_BANK, "fighter").do("drop", "rope").step("north")
    assert [label for label in table.labels if "rope" in label] == ["Swim for it, with no rope"]


def test_10_the_dwarf_can_be_carried():
    table = at_the_river("fighter miner").choose("Throw a loop", dice=[PASS])
    table.choose("Carry the Miner", dice=[PASS])
    assert (across(table), table.question.kind) == ([True, True], "explore")


def test_10_the_dwarf_can_ride_over_behind_the_leader():
    table = at_the_river("fighter miner squire").choose("Tie the rope", dice=[PASS])
    table.choose("Ride across on the Squire", dice=[PASS])
    assert (across(table), table.question.kind) == ([True, True, True], "explore")


def test_10_a_spell_gets_each_across():
    table = at_the_river("fighter mage").choose("casts Levitate", dice=[PASS])
    table.choose("casts Levitate", dice=[PASS])
    assert (across(table), table.hero("mage").magic_points.now) == ([True, True], 12)


def test_10_a_hero_may_stay_on_the_bank():
    table = at_the_river().choose("Tie the rope", dice=[PASS]).do("leave").step("north", 2)
    assert (across(table), table.hero("squire").following) == ([True, False], False)


def test_10_the_river_can_be_faced_from_anywhere_on_either_beach():
    ground = well().game.content.floors[0].ground
    columns = {cell.x for cell in in_well(10, map_objects.Crossing)[0].cells}
    for row, way in ((max(RIVER) + 1, "north"), (min(RIVER) - 1, "south")):
        for x in (x for x in columns if ground[row, x] == ground[NEAR_BANK.y, NEAR_BANK.x]):
            assert well(NEAR_BANK._replace(x=x, y=row), "fighter").step(way).question.title == "The river"


def at_the_pit(party="fighter squire"):
    return well(WALKWAY, party, monsters=False).step("north", dice=[])


def falling(party="fighter squire"):
    table = at_the_pit(party).choose("Jump", dice=[FAIL])
    return table.wait(120)


def test_12_the_pit_is_over_five_metres_across():
    assert min(len({cell.x for cell in PIT}), len({cell.y for cell in PIT})) > 5


def test_12_each_crosses_on_skill_and_jump():
    table = at_the_pit("fighter mage").choose("Jump", dice=[(3, 4)])
    assert table.rolls[0].score == 7
    table.choose("Jump", by="mage", dice=[(2, 3)])
    assert all(hero.pos.y < WALKWAY.y - 1 for hero in table.view.heroes)


def test_12_one_who_fails_falls_and_reappears_every_two_minutes():
    table = at_the_pit().choose("Jump", dice=[(4, 4)])
    assert (table.hero().pos, table.stamina(), table.view.leader) == (None, 16, table.hero("squire").id)
    for clock in (120, 240, 360):
        assert (table.wait(200).question.title, table.view.clock) == ("Still falling", clock)
        table.do("leave")


def test_12_friends_can_wait_for_the_next_pass_with_one_key():
    table = at_the_pit().choose("Jump", dice=[FAIL])
    assert table.choose("Wait for the Fighter").question.title == "Still falling"


@pytest.mark.parametrize("rescue", ["swings the rope", "makes a grab", "casts Levitate"])
def test_12_a_friend_rescues_them_by_rope_grab_or_spell(rescue):
    table = falling("fighter mage").choose(rescue, dice=[FAIL])
    table = table.do("leave") if table.question.kind == "scene" else table
    assert (table.hero().pos, table.stamina()) == (None, 16)
    table.wait(130).choose(rescue, dice=[PASS])
    assert (table.hero().state, table.wait(300).question.kind) == ("able", "explore")


def test_12_alone_a_snatch_on_each_pass_costs_1_stamina_if_missed():
    table = falling("fighter")
    assert table.labels[:-1] == ["Snatch at the walkway"]
    table.choose("Snatch", dice=[FAIL])
    assert (table.stamina(), table.view.clock) == (15, 240)
    assert table.choose("Snatch", dice=[PASS]).hero().pos == WALKWAY


def test_12_a_falling_caster_can_levitate():
    assert falling("mage").choose("casts Levitate", dice=[PASS]).hero().state == "able"


def test_12_a_lone_hero_who_never_catches_hold_comes_to_an_ending():
    table = falling("fighter")
    for _ in range(16):
        table.choose("Snatch", dice=[FAIL])
    assert table.game.outcome.result == "lost"
