"""Each built-in omen, in a scene whose outcome it changes."""

from functools import cache

import pytest

from game import Refused, load
from tests.support.abilities import hall
from tests.support.game_driver import HIGH, LOW, GameDriver, dungeon

YAML = """
monsters:
  dummy: {name: Dummy, skill: 7, stamina: 2, weapon: club, speed: 0}
  dozer: {extends: dummy, name: Dozer, asleep: true, speed: 4}
"""
LEGEND = {"d": {"class": "monster", "monster": "dummy"}, "y": {"class": "monster", "monster": "dozer"}}
WIN, LOSE = [*HIGH, *LOW, 6, ...], [*LOW, *HIGH, 3, 1, ...]


@cache
def room(plan):
    return dungeon(plan, legend=LEGEND, yaml=YAML, adventure={"delve": True, "oil": 400})


def begun(plan, *omens, seed=0):
    return GameDriver(room(plan), "fighter", omens=omens, seed=seed)


def fought(dice):
    return lambda table: table.do("attack", dice=dice)


DUEL, CORRIDOR = hall("@p."), hall("@d" + "." * 15 + "y")
CASES = {
    "short_measure": (DUEL, lambda table: table.view.oil.now, 400, 200),
    "old_wounds": (DUEL, lambda table: table.hero().stamina.initial, 16, 13),
    "black_cat": (DUEL, lambda table: round(36 * table.option("trust_luck").odds), 33, 21),
    "whetstones": (DUEL, lambda table: fought([*LOW, *HIGH, 4, 1])(table).stamina(), 14, 13),
    "long_memories": (DUEL, lambda table: len(fought([3, 3, 3, 4, ...])(table).happened("blow")), 0, 1),
    "cracked_flasks": (DUEL, lambda table: len(fought(LOSE)(table).view.chart.surfaces), 0, 1),
    "grave_smoke": (hall("@d."), lambda table: len(fought(WIN)(table).happened("surface")), 0, 1),
    "last_words": (CORRIDOR, lambda table: bool(fought(WIN)(table).wait(60).figures("dozer")), False, True),
}


@pytest.mark.parametrize("omen", CASES)
def test_an_omen_changes_the_outcome(omen):
    plan, outcome, without, under = CASES[omen]
    assert (outcome(begun(plan)), outcome(begun(plan, omen))) == (without, under)


def test_every_built_in_omen_has_a_case(well):
    assert set(well.omens) == {*CASES, "champions"}


def test_about_one_monster_in_four_is_a_champion_of_one_kind_or_another(well):
    plan = hall("@pppp", "ppppp", "ppppp")
    tables = [begun(plan, "champions", seed=seed) for seed in range(12)]
    marks = [[held.id for held in post.conditions] for table in tables for post in table.figures("post")]
    assert 0.15 < sum(map(bool, marks)) / len(marks) < 0.35
    assert {mark for held in marks for mark in held} == set(well.omens["champions"].monsters)
    assert not any(post.conditions for post in begun(plan).figures("post"))


@pytest.mark.parametrize(
    ("mark", "dice", "hero", "foe"),
    [
        ("", WIN, 16, 6),
        ("thorned", WIN, 15, 8),
        ("iron_hided", WIN, 16, 9),
        ("tireless", WIN, 16, 9),
        ("", LOSE, 14, 10),
        ("leeching", LOSE, 14, 14),
    ],
)
def test_a_champions_trait_works(mark, dice, hero, foe):
    yaml = f"monsters: {{dummy: {{name: Dummy, skill: 7, stamina: 20, weapon: club, conditions: [{mark}]}}}}"
    content = dungeon(hall("@d"), legend={"d": LEGEND["d"]}, yaml=yaml, first="[{damage: 10, who: dummy}]")
    table = GameDriver(content, "fighter").do("attack", dice=dice)
    assert (table.stamina(), table.stamina("dummy")) == (hero, foe)


def test_omens_are_refused_outside_a_delve_and_when_unknown_or_doubled():
    with pytest.raises(Refused, match="The Well is not one"):
        GameDriver(load("well"), "elf", omens=["champions"])
    with pytest.raises(Refused, match=r"no omen 'champion'.*champions"):
        begun(DUEL, "champion")
    with pytest.raises(Refused, match="only once"):
        begun(DUEL, "champions", "champions")
