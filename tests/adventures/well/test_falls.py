"""What becomes of a hero who is forced into the river, or the endless pit."""

from dataclasses import replace

import pytest

from game import load
from game.content import map_objects
from tests.support.game_driver import FAIL, HEROES, PASS, GameDriver, in_well, spot
from tests.support.packs import write_mod

PIT = in_well(12, map_objects.Crossing)[0].cells
BRINKS = {
    "river": spot(10, "Rope across the river", 0, 1),
    "pit": max(PIT)._replace(x=sum(cell.x for cell in PIT) // len(PIT)).shifted(0, -1),
}
GADGETS = """
    items:
      spring: {name: Spring, uses: 0, do: [{push: 1, toward: north}]}
      feather: {name: Feather, do: [{condition: levitating}]}
      grapnel: {name: Grapnel, do: [{set: rope_across}]}
    heroes:
      stooge: {extends: fighter, name: Stooge, items: [spring, feather, grapnel, chest_key]}
"""


@pytest.fixture(scope="module")
def at_the_brink(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("mod"), GADGETS, heroes=HEROES, requires=["well"])
    content = load("well", mods=[mod])

    def start(place):
        kept = tuple(
            each.model_copy(update={"cells": (BRINKS[place],)})
            if isinstance(each, map_objects.Start)
            else each
            for each in content.floors[0].objects
            if not isinstance(each, map_objects.MonsterObject)
        )
        return GameDriver(
            replace(content, floors=(replace(content.floors[0], objects=kept),)), "stooge squire"
        )

    return start


def test_a_swimmer_gets_out_of_the_river(at_the_brink):
    table = at_the_brink("river").do("use_item", "spring", dice=[PASS])
    assert (table.stamina(), table.hero().pos) == (16, BRINKS["river"])


def test_the_river_throws_back_a_lucky_one_who_cannot_swim_for_1d6(at_the_brink):
    table = at_the_brink("river").do("use_item", "spring", dice=[FAIL]).do("test_luck", dice=[PASS, 5])
    assert (table.stamina(), table.hero().pos) == (11, BRINKS["river"])


def test_the_river_keeps_one_who_fails_both_tests_and_gives_up_their_key(at_the_brink):
    table = at_the_brink("river").do("use_item", "spring", dice=[FAIL]).do("test_luck", dice=[FAIL])
    assert (table.hero().state, [thing.what for thing in table.things("item")]) == ("gone", ["chest_key"])


def test_with_the_rope_across_the_river_is_only_a_ducking(at_the_brink):
    table = at_the_brink("river").do("use_item", "grapnel").do("use_item", "spring", dice=[FAIL, 2])
    assert (table.hero().pos is not None, table.stamina()) == (True, 14)


@pytest.mark.parametrize("place", BRINKS)
def test_one_who_is_levitating_comes_to_no_harm(at_the_brink, place):
    table = at_the_brink(place).do("use_item", "feather").do("use_item", "spring", dice=[])
    assert table.happened("plunged")
    assert (table.hero().state, table.stamina()) == ("able", 16)


def test_a_climber_catches_the_edge_of_the_pit(at_the_brink):
    table = at_the_brink("pit").do("use_item", "spring", dice=[PASS])
    assert (table.hero().pos, table.conditions("stooge")) == (BRINKS["pit"], [])


def test_one_who_misses_the_edge_falls_for_ever_until_a_friend_catches_them(at_the_brink):
    table = at_the_brink("pit").do("use_item", "spring", dice=[FAIL])
    assert (table.hero().pos, table.conditions("stooge")) == (None, ["falling"])
    table.wait(130).choose("makes a grab", dice=[PASS])
    assert (table.hero().state, table.conditions("stooge")) == ("able", [])
