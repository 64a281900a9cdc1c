"""Getting out of a fight, where that is allowed."""

import pytest

from game import Action, Refused
from tests.engine.systems.gamebook.setups import HALL, LENIENT, LUCKY, UNLUCKY, gamebook_scene


def test_there_is_no_escape_unless_the_encounter_allows_it(rules):
    table = gamebook_scene(rules, HALL.replace("e", "b"))
    assert not table.offers("flee") and not table.figure("brute").escape
    with pytest.raises(Refused, match="no escape"):
        table.apply(Action("flee"))
    with pytest.raises(Refused, match="cannot walk away"):
        table.move(-2)


def test_an_escape_costs_one_wound_with_no_roll_and_ends_the_fight(rules):
    table = gamebook_scene(rules, HALL, legend=LENIENT).do("flee", dice=[])
    assert table.question.gamble.advice is None
    table.do("decline", dice=[])
    assert (table.stamina(), table.question.kind) == (18, "explore")
    assert "gets away" in table.text


@pytest.mark.parametrize(
    ("rules", "faces", "wound"),
    [("classic", LUCKY, 1), ("ildior", LUCKY, 1), ("classic", UNLUCKY, 3), ("ildior", UNLUCKY, 4)],
)
def test_luck_may_be_tested_on_that_wound(rules, faces, wound):
    table = gamebook_scene(rules, HALL, legend=LENIENT).do("flee").do("test_luck", dice=[faces])
    assert (table.stamina(), table.hero().luck.now) == (20 - wound, 7)


def test_that_wound_can_kill(rules):
    table = (
        gamebook_scene(rules, HALL, legend=LENIENT, first="[{lose: {stamina: 18}}]").do("flee").do("decline")
    )
    assert table.game.outcome.result == "lost" and "gets away" not in table.text


def test_two_foes_cost_one_wound_and_both_must_allow_it(rules):
    plan = "##############\n#..........@e#\n#...........e#\n##############"
    table = gamebook_scene(rules, plan, legend=LENIENT).do("flee").do("decline")
    assert (table.stamina(), table.question.kind) == (18, "explore")
    assert not gamebook_scene(rules, plan.replace(".e", ".b"), legend=LENIENT).offers("flee")


@pytest.mark.parametrize(("placed", "allowed"), [({}, True), ({"escape": False}, False)])
def test_the_map_has_the_last_word_over_the_monster(rules, placed, allowed):
    legend = {"e": {"class": "monster", "monster": "sluggard", **placed}}
    table = gamebook_scene(
        rules, HALL, legend=legend, yaml="monsters: {sluggard: {extends: brute, escape: true}}"
    )
    assert bool(table.offers("flee")) == allowed


def test_under_aff_anyone_may_flee():
    assert gamebook_scene("aff", HALL.replace("e", "b")).offers("flee")
