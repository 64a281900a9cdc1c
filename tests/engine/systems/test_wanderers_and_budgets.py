"""Groups that are fitted by their cost, and the bands that come as time passes."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from game.rules.encounter_scaling import Recruit, fit_to_budget
from tests.support.abilities import hall
from tests.support.game_driver import GameDriver, dungeon

YAML = """
items: {brass_key: {name: Brass key, key: true}}
monsters:
  pike: {name: Pike, skill: 7, stamina: 8, cost: 4, speed: 0}
  sling: {extends: pike, name: Sling, cost: 3}
  turnkey: {extends: pike, name: Turnkey, cost: 1, loot: [brass_key]}
  prowler: {name: Prowler, skill: 1, stamina: 1, loot: [50 gp], traits: [dark_seeing]}
tables: {prowlers: {rows: [{monster: prowler, count: 3}]}}
"""
LEGEND = {
    kind[0]: {"class": "monster", "monster": kind, "group": "guard"} for kind in ("pike", "sling", "turnkey")
}
WINDING = hall("@...........", "###########.", "............", "............")


@cache
def guardroom(row):
    plan = hall("@........", row, "." * 9, "." * 9)
    return dungeon(plan, legend=LEGEND, yaml=YAML, adventure={"scale_monsters": True})


@cache
def warren(plan):
    wanderers = {"tables": ["prowlers"], "every": "2 minutes", "most": 2, "tell": "Feet."}
    return dungeon(plan, yaml=YAML, adventure={"scale_monsters": True, "wanderers": wanderers})


def met(row, heroes):
    foes = [f for f in GameDriver(guardroom(row), "fighter " * heroes).view.figures if f.side == "foe"]
    return Counter(foe.kind for foe in foes), {(foe.skill, foe.stamina.now) for foe in foes}


def test_three_heroes_meet_the_group_as_written_and_six_meet_twice_as_many():
    assert met("..pps", 3) == ({"pike": 2, "sling": 1}, {(7, 8)})
    assert met("..pps", 6) == ({"pike": 4, "sling": 2}, {(7, 8)})


def test_a_lone_hero_meets_two_roles_weakened():
    assert met("..pps", 1) == ({"pike": 1, "sling": 1}, {(6, 6)})


@pytest.mark.parametrize("heroes", [1, 6])
def test_there_is_always_just_one_of_a_monster_with_a_key(heroes):
    assert met(".ppst", heroes)[0]["turnkey"] == 1


def test_any_group_keeps_two_kinds_and_those_it_needs_and_comes_to_its_budget():
    chance = Random(1)
    for _ in range(300):
        costs = {kind: chance.randint(1, 12) for kind in "abc"}
        group = [
            Recruit(k, costs[k], chance.random() < 0.2) for k in chance.choices("abc", k=chance.randint(1, 7))
        ]
        share = Fraction(chance.randint(1, 15), 6)
        chosen, strength = fit_to_budget(group, share)
        assert {n for n, each in enumerate(group) if each.needed} <= set(chosen)
        assert len({group[n].kind for n in chosen}) >= min(len({each.kind for each in group}), 2)
        assert sum(group[n].cost for n in chosen) * strength == sum(each.cost for each in group) * share


def test_wanderers_come_from_out_of_sight_find_the_party_carry_nothing_and_run_out():
    game = GameDriver(warren(WINDING), "champion champion champion")
    assert "Feet." not in game.wait(110).text
    assert "Feet." in game.wait(10).text
    assert not game.figures("prowler")
    for _ in range(6):
        game.wait(240).fight_on()
    events = game.game.events()
    assert [event.text for event in events].count("Feet.") == 2
    assert sum(event.kind == "died" for event in events) == 6
    assert not any("lets fall" in event.text for event in events)


def test_none_comes_where_every_cell_is_in_sight():
    assert "Feet." not in GameDriver(warren(hall("@....", ".....")), "fighter").wait(300).text
