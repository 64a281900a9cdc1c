"""The tricks that The Well's monsters have on `deadly`, and only then."""

from dataclasses import replace

import pytest

from game import load
from game.content import map_objects
from tests.support.game_driver import GameDriver, dungeon

RING = "########\n#......#\n#@..M..#\n#......#\n########"


@pytest.fixture(scope="module")
def the_well():
    return load("well")


def tricks_used(well, kind, difficulty, moves_from="deadly"):
    """Has two heroes stand their ground against one monster, and returns the abilities that it uses."""
    ring = dungeon(RING, "fighter squire", {"M": {"class": "monster", "monster": "brute"}})
    fighting = {"skill": 6, "stamina": 90, "behaviour": "hunter", "disguise": None, "spells": ()}
    content = replace(
        ring,
        monsters={**well.monsters, "brute": well.monsters[kind].model_copy(update=fighting)},
        abilities=well.abilities,
        adventure=ring.adventure.model_copy(update={"moves": well.adventure.moves, "moves_from": moves_from}),
    )
    content.monsters[kind] = content.monsters["brute"]
    table = GameDriver(content, "fighter squire", difficulty=difficulty)
    for _ in range(8):
        if table.question and table.offers("defend"):
            table.do("defend")
    return {event.what for event in table.game.events() if event.kind in ("ability", "wind_up")}


def test_every_monster_of_the_well_has_one_trick(the_well):
    placed = {
        each.monster for each in the_well.floors[0].objects if isinstance(each, map_objects.MonsterObject)
    }
    assert {kind: len(moves) for kind, moves in the_well.adventure.moves.items()} == dict.fromkeys(placed, 1)


def test_each_uses_its_trick_on_deadly(the_well):
    moves = the_well.adventure.moves
    assert {kind: tricks_used(the_well, kind, "deadly") for kind in moves} == {
        kind: set(own) for kind, own in moves.items()
    }


def test_as_written_the_ogre_has_none_unless_the_adventure_switches_them_on(the_well):
    assert tricks_used(the_well, "ogre", "as written") == set()
    assert tricks_used(the_well, "ogre", "as written", moves_from="gentle") == {"club_sweep"}
