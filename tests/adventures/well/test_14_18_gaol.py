"""Areas 14 to 18."""

import re

import pytest

from game.content import map_objects
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, door, in_well, spot, well

KEYS = {"chest_key", "torture_key", "bent_key", "rusted_key"}


def outside(name, party="fighter squire", **more):
    """In the Ogre's cave, before one of its three doors."""
    return well(spot(14, name, 0, 1), party, **more)


def test_14_the_jailer_attacks():
    table = well(door(13, "north").shifted(0, 1), "champion").step("north", 3).wait(60)
    assert table.figure("ogre").side == "foe"
    assert table.do("defend").do("defend").happened("clash")


def test_14_has_three_doors_in_the_far_wall():
    doors = in_well(14, map_objects.DoorObject)
    assert [each.pos.y for each in doors].count(door(14, "north").y) == 3


def test_14_his_furs_hold_four_iron_keys_17_silver_and_a_gem():
    table = well(spot(14, "Heap of furs", 0, -1), "miner", monsters=False)
    table.do("use", "heap of furs").choose("rummage")
    keys = [item for item in table.hero().gear if item.key]
    assert ({key.kind for key in keys}, all("iron key" in key.name for key in keys)) == (KEYS, True)
    assert (table.hero().silver, [item.value for item in table.hero().gear if item.kind == "red_gem"]) == (
        17,
        [50],
    )


def test_14_two_of_the_keys_fit_nothing():
    things = well().game.content.floors[0].objects
    assert {each.key for each in things if isinstance(each, map_objects.Locked)} & KEYS == {
        "chest_key",
        "torture_key",
    }


@pytest.mark.parametrize("key", sorted(KEYS))
def test_15_is_locked_and_one_key_fits(key):
    table = outside("Left-hand door", monsters=False, carrying=[key]).do("use", "left-hand door")
    assert table.things("left-hand door")[0].open == (key == "torture_key")


@pytest.mark.parametrize(("room", "cell"), [(15, spot(15, "Rack", 1)), (16, spot(16, "Prisoner", 1, 1))])
def test_15_and_16_hold_nothing_of_value(room, cell):
    table = well(cell, "miner", monsters=False)
    before = table.carried()
    table.do("search", dice=[PASS])
    assert table.view.area.startswith(f"{room} ")
    assert (table.carried(), table.hero().silver, table.things("item")) == (before, 0, [])


def test_16_behind_a_barred_door_a_madman_takes_the_party_for_orcs_and_cannot_be_calmed():
    table = well(spot(15, "Barred door", 0, 1), "champion").wait(60).do("use", "barred door")
    assert table.view.bestiary == {}
    table.choose("Lift the bar").wait(60)
    assert "Orcs" in " ".join(event.text for event in table.game.events())
    assert (table.figure("prisoner").side, table.offers("use", "prisoner")) == ("foe", [])
    assert table.fight_on().things("item") == []


def test_17_the_rats_scatter():
    table = outside("Middle door", monsters=False).do("use", "middle door")
    assert table.things("rats")
    assert "rats" in table.step("north").text
    assert not table.things("rats")


def test_17_a_search_is_rolled_in_secret_and_never_finds_anything():
    lucky, unlucky = (well(spot(17, "Rats")).do("search", dice=[dice]) for dice in (PASS, FAIL))
    assert (lucky.events, lucky.rolls, lucky.things("item")) == (unlucky.events, [], [])
    assert [roll.passed for roll in lucky.secrets()] == [True]


def before_the_captive(party="fighter squire", **more):
    return well(spot(18, "Chained figure", 0, 4), party, **more)


def test_18_the_ghoul_leaks_through_no_view_option_event_or_bestiary():
    table = before_the_captive("archer mage ranger wizard").step("north").do("search").wait(60)
    captive = table.figure("dying man")
    assert (captive.side, captive.skill, captive.damage, captive.attacks) == ("neutral", 0, (), 1)
    aimed = [option for option in table.question.options if option.action.target == captive.id]
    assert {option.action.verb for option in aimed} == {"attack", "shoot", "cast"}
    assert not any(option.fight for option in aimed)
    shown = repr((table.view, table.question, table.game.events()))
    assert not re.findall(r".{30}(?:ghoul|claw|paraly|disguis).{30}", shown, re.IGNORECASE)


def test_18_he_looks_like_any_other_peaceful_stranger():
    captive, cook = before_the_captive().figure("dying man"), well(spot(9, "Counter", 1)).figure("pookie")
    fields = set(type(cook).__slots__) - {"id", "kind", "name", "sprite", "description", "pos"}
    assert {name: getattr(captive, name) for name in fields} == {name: getattr(cook, name) for name in fields}


def test_18_it_is_unbound_and_attacks_the_first_to_come_near():
    table = before_the_captive().do("split").step("north").step("north", dice=[HIGH, LOW])
    assert (table.happened("fight")[0].what, table.figure("ghoul").stamina.now) == ("party", 7)
    assert {table.happened("clash")[0].who, table.happened("clash")[0].target} == {
        table.hero().id,
        table.figure("ghoul").id,
    }
    assert not table.figures("dying man")


def test_18_shot_at_from_afar_it_shows_itself_and_no_one_bends_to_help():
    table = before_the_captive("archer").do("shoot", "dying man", dice=[HIGH, LOW, 1])
    table.do("defend", dice=[HIGH, LOW])
    assert table.figure("ghoul").side == "foe"
    assert "bends to help" not in " ".join(event.text for event in table.game.events())
