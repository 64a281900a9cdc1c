"""Things that pass for something else until they are tried."""

from dataclasses import astuple

import pytest

from tests.engine.systems.gamebook.setups import WIN, gamebook_scene
from tests.support.game_driver import terms

THINGS = """
items:
  bane: {name: Bane, description: Deadly., value: 90, potion: true, say: Drink, sprite: stamina_potion,
         do: [{damage: 5}], unidentified: &flask {name: Cloudy flask, description: Murky., sprite: meal}}
  balm: {name: Balm, description: Kindly., value: 7, potion: true, say: Drink, sprite: ruby,
         do: [{restore: {stamina: 5}}], unidentified: *flask}
  charm: {name: Charm, value: 50, worn: {skill: 1}, unidentified: &ring {name: Plain ring, sprite: ruby}}
  curse: {name: Curse, worn: {skill: -2}, unidentified: *ring}
weapons:
  biter: {name: Biter, damage: [5, 5, 5, 5, 5, 5], bonus: 2, value: 80,
          unidentified: &blade {name: Old blade, sprite: sword}}
  blunt: {name: Blunt, damage: [1, 1, 1, 1, 1, 1], bonus: -2, unidentified: *blade}
armour:
  aegis: {name: Aegis, protection: [3, 3, 3, 3, 3, 3], unidentified: &coat {name: Dusty coat, sprite: plate}}
  rags: {name: Rags, protection: [0, 0, 0, 0, 0, 0], unidentified: *coat}
scenes:
  sage: {do: [identify]}
"""
pytestmark = pytest.mark.parametrize("rules", ["aff", "classic", "ildior"])


def finding(rules, kind):
    legend = {
        "i": {"class": "item", "item": kind},
        "S": {"class": "feature", "name": "Sage", "scene": "sage"},
    }
    plan = "#####\n#i@S#\n#.i.#\n#####"
    return gamebook_scene(rules, plan, legend=legend, yaml=THINGS, first="[{lose: {stamina: 6}}]")


def all_that_is_shown(table):
    return repr((astuple(table.view), table.question, table.game.events()))


@pytest.mark.parametrize(
    "pair", [("bane", "balm"), ("charm", "curse"), ("biter", "blunt"), ("aegis", "rags")]
)
def test_nothing_tells_a_good_thing_from_a_bad_one_that_looks_like_it(rules, pair):
    tables = [finding(rules, kind) for kind in pair]
    for verb in (None, "take", "take"):
        one, other = (all_that_is_shown(table.do(verb) if verb else table) for table in tables)
        assert one == other
        assert pair[0] not in one.lower()


def test_nor_does_anything_in_a_fight(rules):
    one, other = (
        gamebook_scene(rules, yaml=THINGS, first=f"[{{give: {kind}}}]") for kind in ("biter", "blunt")
    )
    assert all_that_is_shown(one) == all_that_is_shown(other)


def test_using_one_shows_what_all_of_its_kind_are(rules):
    table = finding(rules, "bane").do("take").do("use_item", "cloudy flask")
    assert table.stamina() == 9 and "for what it is: the bane" in table.text.lower()
    assert [(thing.name, thing.value) for thing in table.things("bane")] == [("Bane", 900)]


def test_wearing_shows_what_it_is(rules):
    table = finding(rules, "curse").do("take")
    assert table.hero().skill.now == 9
    assert (table.do("wear", "plain ring").hero().skill.now, table.carried()["curse"]) == (7, 1)


def test_a_weapon_counts_once_it_is_held(rules):
    table = gamebook_scene(rules, yaml=THINGS, first="[{give: biter}]").do("hold", "old blade")
    assert terms(table.do("attack", dice=[*WIN, ...]).rolls[0])["Biter"] == 2


def test_identify_shows_all_that_is_carried_and_uses_nothing(rules):
    table = finding(rules, "bane").do("take").do("use", "sage")
    assert (table.carried()["bane"], table.stamina()) == (1, 14)
