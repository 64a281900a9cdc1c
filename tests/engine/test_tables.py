"""Weighted tables of loot and of monsters."""

from collections import Counter

import pytest

from game import ContentError
from game.content.definitions.tables import Drop, TableDef
from game.content.table_draws import MOST_DRAWS, draw
from game.rules.dice import Dice
from game.rules.rolls import roll_amount
from tests.support.game_driver import lever, scene

ROOM = "########\n#@F....#\n#....x.#\n#......#\n########"
TABLES = """
    tables:
      pockets: {rows: [{weight: 3}, {coins: 2d6 sp, weight: 2}, rope, {item: plate, if: rich}]}
      band: {every_row: true, rows: [{monster: ogre}, {monster: goblin, count: 1d3}]}
      pair: {every_row: true, rows: [rope, 4 sp]}
    monsters:
      mule: {name: Mule, skill: 1, stamina: 1, behaviour: peaceful, loot: [{arrows: 1d6}, {table: pair}]}
"""


def drawn_from(seed, **tables):
    dice, built = Dice(seed), {id: TableDef.model_validate(each) for id, each in tables.items()}
    return draw([Drop(table="top")], built, lambda amount: roll_amount(amount, "", dice).result)


def test_each_face_of_the_die_picks_a_row_by_weight():
    for dice, silver, ropes in [([3], 0, 0), ([4, 2, 5], 7, 0), ([5, 1, 1], 2, 0), ([6], 0, 1)]:
        game = lever("[{loot: pockets}]", yaml=TABLES, dice=dice)
        assert (game.hero().silver - 200, game.carried().get("rope", 0)) == (silver, ropes)
        assert not game.rolls and game.secrets()


def test_a_row_counts_only_while_its_check_holds():
    assert "plate" in lever("[{set: rich}, {loot: pockets}]", yaml=TABLES, dice=[7]).carried()


def test_without_repeats_no_row_comes_twice():
    table = {"draws": 2, "repeats": False, "rows": [{"item": each} for each in "abc"]}
    results = [drawn_from(seed, top=table).items for seed in range(40)]
    assert all(list(each.values()) == [1, 1] for each in results)
    assert len({frozenset(each) for each in results}) == 3


def test_nested_draws_are_bounded():
    tables = {f"t{n}": {"draws": 999, "rows": [{"table": f"t{n + 1}", "count": 999}]} for n in range(9)}
    found = drawn_from(1, top={"rows": [{"table": "t0"}]}, t9={"rows": [{"item": "a"}]}, **tables)
    assert 0 < found.items["a"] <= MOST_DRAWS


def test_an_encounter_may_be_a_mixed_group():
    game = lever("[{encounter: band}]", plan=ROOM.replace("x", "."), yaml=TABLES, dice=[2, ...])
    assert Counter(each.kind for each in game.view.figures) == {"fighter": 1, "ogre": 1, "goblin": 2}


def test_a_monster_drops_what_is_drawn():
    legend = {"x": {"class": "monster", "monster": "mule"}}
    game = lever("[{damage: 9, who: mule}]", plan=ROOM, legend=legend, yaml=TABLES, dice=[5])
    assert all(word in game.text for word in ("lets fall", "arrows", "rope"))


def test_a_map_object_is_replaced_by_what_is_drawn():
    yaml = TABLES + "---\ntables: {lair: {every_row: true, rows: [{table: pair}, {monster: mule, count: 3}]}}"
    yaml = yaml.replace("\n    ", "\n")
    game = scene(ROOM.replace("F", "."), legend={"x": {"class": "random", "table": "lair"}}, yaml=yaml)
    assert len({each.pos for each in game.view.figures if each.kind == "mule"}) == 3
    assert game.things("rope")


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("tables: {a: {rows: [{table: b}]}, b: {rows: [{table: a}]}}", "contains itself: a -> b -> a"),
        ("tables: {a: {rows: []}}", "this table is empty"),
        ("scenes: {s: {do: {loot: pocket}}}", "unknown table 'pocket'. Did you mean 'pockets'?"),
        ("scenes: {s: {do: {loot: band}}}", "holds the monster 'ogre', so it cannot be loot"),
        ("monsters: {m: {extends: ogre, loot: {table: band}}}", "so it cannot be loot"),
        ("scenes: {s: {do: {encounter: pair}}}", "holds loot, so it cannot be an encounter"),
    ],
)
def test_a_fault_is_reported_on_its_line(yaml, message):
    with pytest.raises(ContentError) as caught:
        scene("###\n#@#\n###", yaml=TABLES.replace("\n    ", "\n") + f"---\n{yaml}")
    (problem,) = caught.value.problems
    assert message in problem.message and problem.line
