"""Each hero's ambition for a delve."""

from dataclasses import replace

import pytest

from game import ContentError, Game, load
from tests.support.game_driver import HIGH, LOW, PASS, dungeon, scene
from tests.support.packs import write_pack

ROOM = "#####\n#@F.#\n#...#\n#####"
LEVER = {"F": {"class": "feature", "name": "Lever", "scene": "lever"}}


def aspiring(terms, do="[]", plan=ROOM, goal=None, delve=True):
    yaml = f"""
    ambitions: {{aim: {{name: Aim, adventure: test, description: Do it., pays: 7 gp, {terms}}}}}
    scenes: {{lever: {{choices: [{{say: Pull, do: {do}}}, {{say: Go, do: [depart]}}]}}}}"""
    return scene(plan, legend=LEVER, yaml=yaml, adventure={"delve": delve, "goal": goal or {}})


def earned(table):
    return table.choose("Go").hero().silver - 200


@pytest.mark.parametrize(("pulls", "state", "pay"), [(1, "open", 0), (2, "met", 70), (3, "met", 70)])
def test_an_ambition_pays_once_if_it_is_met_and_is_no_treasure(pulls, state, pay):
    table = aspiring("count: tests, at_least: 2", "[{test: skill}]").do("use", "lever")
    for _ in range(pulls):
        table.choose("Pull", dice=[PASS])
    assert table.do("leave").hero().ambition.state == state
    assert (earned(table.do("use", "lever")), table.game.outcome.treasure.now) == (pay, 0)


@pytest.mark.parametrize(("wounds", "goal", "pay"), [(2, {}, 70), (3, {}, 0), (0, {"never": "Win"}, 0)])
def test_a_limit_must_be_kept_to_the_end_of_a_game_that_is_won(wounds, goal, pay):
    table = aspiring("count: wounds, at_most: 2", f"[{{damage: {wounds}}}]", goal=goal)
    assert earned(table.do("use", "lever").choose("Pull")) == pay


@pytest.mark.parametrize(("feat", "count"), [("kills", 1), ("hits", 1), ("damage", 3), ("wounds", 0)])
def test_a_blow_counts_for_whoever_struck_it(feat, count):
    yaml = f"""
    ambitions: {{aim: {{name: A, adventure: test, description: B, pays: 1, count: {feat}, at_least: 9}}}}
    monsters: {{gnat: {{name: Gnat, skill: 5, stamina: 3, weapon: dagger, speed: 0}}}}"""
    gnat = {"n": {"class": "monster", "monster": "gnat"}}
    table = scene("####\n#@n#\n####", legend=gnat, yaml=yaml, adventure={"delve": True})
    table.game = Game.resume(table.game.content, table.game.record())
    assert table.do("attack", dice=[HIGH, LOW, 3]).hero().ambition.count.now == count


def test_only_an_adventures_own_are_drawn_outside_a_delve_and_only_if_they_suit():
    assert aspiring("count: kills, at_least: 1", delve=False).hero().ambition.name == "Aim"
    assert aspiring("count: spells, at_least: 1, needs: spell", delve=False).hero().ambition is None


def test_heroes_draw_different_ones_by_the_seed_and_no_other_roll_changes(tmp_path):
    content, drawn = load(write_pack(tmp_path, ROOM.replace("F", "."), adventure={"delve": True})), set()
    for seed in range(12):
        game, plain = Game.start(content, seed=seed), Game.start(replace(content, ambitions={}), seed=seed)
        names = {hero.ambition.name for hero in game.view().heroes}
        drawn |= names
        assert len(names) == 3
        assert game.record().state["state"] == plain.record().state["state"]
    assert len(drawn) >= 8


@pytest.mark.parametrize("bounds", ["", ", at_least: 1, at_most: 2"])
def test_an_ambition_needs_one_bound(bounds):
    with pytest.raises(ContentError, match="'at_least' or 'at_most', and not both"):
        dungeon(
            ROOM.replace("F", "."),
            yaml=f"ambitions: {{a: {{name: A, description: B, pays: 1, count: kills{bounds}}}}}",
        )
