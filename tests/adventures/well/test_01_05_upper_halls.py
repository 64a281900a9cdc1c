"""Areas 1 to 5."""

import pytest

from game.content import map_objects
from game.content.floors import Ground
from tests.support.game_driver import FAIL, PASS, door, in_well, spot, well


def test_1_the_party_starts_at_the_rope_in_faint_daylight_with_a_tunnel_north():
    table = well().do("douse", "lantern")
    assert (table.view.area, bool(table.things("the rope"))) == ("1 Bottom of the well", True)
    assert table.view.focus in table.view.lit
    start = table.view.focus
    table.do("light", "lantern", by="fighter").do("explore")
    assert (table.view.area, table.view.focus.y < start.y) == ("2 Wooden door", True)


def test_1_climbing_out_early_is_a_retreat_after_a_warning():
    table = well().do("use", "the rope")
    assert "days away" in table.question.text
    assert table.do("leave").game.outcome is None
    outcome = table.do("use", "the rope").choose("Give up").game.outcome
    assert (outcome.result, outcome.treasure.now, outcome.areas.now, outcome.survivors.now) == (
        "retreat",
        0,
        1,
        2,
    )


def at_the_wooden_door(party="fighter squire"):
    return well(spot(2, "Wooden door", 0, 1), party).do("use", "wooden door")


def test_2_the_door_is_not_locked():
    assert at_the_wooden_door().choose("Open", dice=[]).things("wooden door")[0].open


@pytest.mark.parametrize(("dice", "heard"), [((4, 4), True), ((4, 5), False)])
def test_2_listening_is_a_secret_notice_that_may_hear_murmuring(dice, heard):
    table = at_the_wooden_door("fighter miner")
    assert table.choice("Listen").odds is None
    table.choose("Listen", dice=[dice])
    assert ("murmuring" in table.text, table.rolls) == (heard, [])
    assert [(roll.label, roll.score) for roll in table.secrets()] == [("Awareness", 8)]


def test_3_four_goblins_rush_the_party():
    table = at_the_wooden_door("champion champion").choose("Open").wait(60)
    for _ in range(4):
        table.do("defend")
    assert [goblin.aware for goblin in table.figures("goblin")] == [True] * 4
    assert table.happened("clash")


def test_3_is_torch_lit_with_doors_north_east_and_west():
    table = well(door(3, "north").shifted(0, 4), monsters=False).do("douse", "lantern")
    assert table.view.focus in table.view.lit
    seen = {thing.pos for thing in table.things("door")}
    assert len({door(3, "north"), door(3, "east"), spot(3, "Studded door")} & seen) == 3


def test_3_the_spoils_are_six_silver_bone_dice_and_very_poor_gear():
    table = well(spot(3, "Dice table", 0, 1), "miner", monsters=False).do("use", "dice table")
    table.choose("stakes").choose("gear")
    assert table.hero().silver == 6
    assert {"bone_dice", "rusty_shortsword", "scraps"} <= set(table.carried())
    assert table.do("use", "dice table").question.kind == "explore", "there is no second helping"


def test_4_the_white_tiles_glow_and_none_is_a_trap():
    table = well(door(4, "north").shifted(0, 4), "fighter", monsters=False).do("douse", "lantern")
    assert table.view.focus in table.view.lit
    room = max(in_well(4, map_objects.Area, "4 Chequered room"), key=lambda area: len(area.cells))
    table.do("light", "lantern")
    for cell in room.cells:
        table.go(cell)
    floor = {cell for cell in room.cells if table.view.chart.ground[cell] is Ground.FLOOR}
    floor -= {thing.pos for thing in table.things("feature") if thing.solid}
    assert len(floor) > 50
    assert floor <= table.view.chart.trodden
    assert (table.stamina(), [event for event in table.game.events() if event.throws]) == (16, [])


def test_4_a_search_may_tell_that_it_is_only_quartz():
    assert "quartz" in well(door(4, "north").shifted(0, 4)).do("search", dice=[PASS, PASS]).text


def test_5_three_corpses_rise_as_zombies_when_a_hero_goes_in():
    table = well(door(4, "east").shifted(-1, 0), "champion champion").step("east")
    assert (len(table.things("laid-out corpse")) > 0, table.figures("zombie"), table.view.bestiary) == (
        True,
        [],
        {},
    )
    table.step("east", 2).do("defend").do("defend")
    assert (table.things("laid-out corpse"), len(table.figures("zombie"))) == ([], 3)


@pytest.mark.parametrize("dice", [PASS, FAIL])
def test_5_there_is_nothing_of_value(dice):
    table = well(door(4, "east").shifted(-1, 0), "champion champion").step("east", 3).fight_on()
    before = table.carried(), table.hero().silver
    table.do("search", dice=[dice])
    assert ((table.carried(), table.hero().silver), table.things("item")) == (before, [])
