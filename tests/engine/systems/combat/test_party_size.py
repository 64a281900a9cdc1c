"""Groups of monsters are fitted to the party when they are first met."""

import pytest

from tests.support.game_driver import scene

GUARD_ROOM = """
    #########
    #.......#
    #@..gg..#
    #...gg..#
    #.......#
    #########"""
OGRE = "#######\n#@...o#\n#.....#\n#######"
SCALED = {"scale_monsters": True}


def party(size):
    return " ".join(["fighter"] * size)


@pytest.mark.parametrize(("heroes", "goblins"), [(1, 2), (2, 4), (3, 4), (4, 8), (5, 10), (6, 12)])
def test_a_group_grows_with_the_party_rounding_up(heroes, goblins):
    table = scene(GUARD_ROOM, party(heroes), adventure=SCALED)
    assert [goblin.stamina.now for goblin in table.figures("goblin")] == [5] * goblins


@pytest.mark.parametrize(("heroes", "stamina"), [(1, 10), (3, 10), (4, 20), (5, 25), (6, 30)])
def test_a_lone_monster_stays_alone_and_gains_stamina_only_by_a_factor_above_1(heroes, stamina):
    table = scene(OGRE, party(heroes), adventure=SCALED)
    assert [ogre.stamina.now for ogre in table.figures("ogre")] == [stamina]


def test_difficulty_shifts_the_factor():
    gentle, written, deadly = (
        len(scene(GUARD_ROOM, party(3), adventure=SCALED, difficulty=difficulty).figures("goblin"))
        for difficulty in ("gentle", "as written", "deadly")
    )
    assert gentle < written == 4 < deadly


def test_the_factor_is_set_when_the_group_is_first_met():
    plan = """
        ########
        #2#.gg.#
        #@+.gg.#
        ########"""
    table = scene(
        plan, "fighter squire", adventure=SCALED, first="[{damage: 99, who: party, if: {trait: squire}}]"
    )
    assert len(table.do("use", "door").figures("goblin")) == 2


def test_a_group_once_met_does_not_shrink_with_the_party():
    first = "[{damage: 99, who: party, if: {trait: squire}, after: 1 round}]"
    table = scene(GUARD_ROOM, "champion squire", adventure=SCALED, first=first).do("defend").do("defend")
    assert (table.hero("squire").state, len(table.figures("goblin"))) == ("dead", 4)


@pytest.mark.parametrize(("heroes", "hints"), [(1, ["Mind the step."]), (2, [])])
def test_only_a_lone_hero_gets_hints(heroes, hints):
    legend = {"#": {"class": "area", "name": "Porch", "on": "#", "hint": "Mind the step."}}
    table = scene("####\n#@.#\n####", party(heroes), legend=legend)
    assert [event.text for event in table.happened("hint")] == hints
