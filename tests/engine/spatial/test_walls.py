"""Sight, light, shots, spells, reach and travel agree on what is in the way, and nothing is inside it."""

from random import Random

import pytest

from game.content.grid_geometry import block, squarely_beside
from game.engine.components.creatures import Creature
from game.engine.components.objects import Corpse, Item
from game.rules.grid import Pos
from tests.engine.random_player import RandomPlayer, questions
from tests.support.game_driver import PASS, lever, scene

SEALED = """
    ########
    #..#####
    #.@#####
    ###m..##
    ###...##
    ###..g##
    ########"""
ROPE = {"class": "item", "item": "rope"}


def at(x, y):
    return Pos(0, x, y)


def inside_something(game):
    w = game._world
    loose = [id for kind in (Item, Corpse, Creature) for id, _ in w.each(kind) if w.on_map(id)]
    return [
        w.pos(id)
        for id in loose
        if w.terrain.opaque(w.pos(id)) or (w.has(id, Creature) and not w.terrain.walkable(w.pos(id)))
    ]


@pytest.mark.parametrize("hero", ["archer", "mage", "miner"])
@pytest.mark.parametrize("next_door", [ROPE, {"class": "monster", "monster": "goblin"}, {"class": "light"}])
def test_a_room_that_touches_ours_at_a_corner_is_sealed(hero, next_door):
    table = scene(SEALED, hero, legend={"m": next_door}).wait(30)
    assert table.question.kind == "explore"
    assert [figure.side for figure in table.view.figures if figure.side == "foe"] == []
    assert not any(table.offers(verb) for verb in ("shoot", "attack", "take"))
    assert not table.offers("cast", what="fire_bolt")
    assert not {at(3, 3), at(4, 4), at(5, 5)} & {
        *table.view.chart.ground,
        *table.view.visible,
        *table.view.lit,
    }


def test_no_monster_slips_between_two_locked_doors():
    legend = {
        "D": {"class": "door", "key": "plate"},
        "F": {"class": "feature", "name": "Lever", "scene": "lever"},
    }
    plan = "######\n#F@D##\n##D.g#\n######"
    table = lever("[{noise: 30}]", plan=plan, legend=legend).wait(60)
    assert (table.question.kind, table.figures("goblin")) == ("explore", [])


def test_a_way_is_not_planned_round_the_corner_of_a_shut_door():
    table = scene("#####\n#@+.#\n#...#\n#####", legend={"+": {"class": "door", "key": "plate"}})
    assert not table.view.chart.touches(at(1, 1), at(2, 2))
    assert table.go(at(2, 2)).view.focus == at(2, 2)


def test_a_torch_above_a_shut_door_lights_one_side_of_it():
    plan = "#######\n#..L..#\n#@.+.2#\n#######"
    table = scene(plan, "miner miner", legend={"L": {"class": "light", "on": "#", "radius": 5}})
    (torch,) = (glow for glow in table.game._world.state.light.glows if glow.bearer is None)
    assert torch.pos == at(4, 1)


def test_nothing_is_handed_through_a_shut_door():
    table = scene("######\n#@+2.#\n######", "fighter squire")
    assert not table.offers("give")
    assert table.do("use", "door").offers("give")


def test_a_door_that_is_shut_pushes_out_what_lies_in_it():
    table = (
        scene("#######\n#.@+..#\n#######").step("east").do("drop", "lantern").step("west").do("use", "door")
    )
    assert table.happened("closed")
    assert [thing.pos for thing in table.things("lantern")] == [at(2, 1)]


@pytest.mark.parametrize("blocker", [{"class": "door", "key": "plate"}, {"class": "feature", "solid": True}])
def test_no_crossing_leads_past_what_blocks_the_far_bank(blocker):
    table = scene("#######\n#@~X..#\n#######", legend={"X": blocker})
    assert not table.offers("step")


def test_a_crossing_to_a_door_opens_it():
    table = scene("#######\n#@~+..#\n#######").step("east").choose("Swim", dice=[PASS, ...])
    assert table.view.focus == at(3, 1)
    assert not inside_something(table.game)


@pytest.mark.parametrize("blocker", [{"class": "door"}, {"class": "feature", "solid": True}])
def test_what_appears_where_a_hero_stands_pushes_them_aside(blocker):
    legend = {"@": [{"class": "start"}, {**blocker, "name": "Gate", "hidden": True}]}
    table = lever("[{reveal: Gate}]", legend=legend)
    assert table.view.focus in block(at(1, 1)) - {at(1, 1)}


def test_a_doorway_that_becomes_wall_again_holds_no_one():
    legend = {
        "+": {"class": "door", "name": "Gate", "secret": True, "on": "#"},
        "F": {"class": "feature", "name": "Lever", "scene": "lever"},
    }
    yaml = "scenes: {lever: {do: [{remove: Gate}]}}"
    table = scene("######\n#@+F.#\n######", legend=legend, yaml=yaml, first="[{unlock: true, who: Gate}]")
    table.step("east").do("drop", "lantern")
    assert table.do("use", "lever").view.focus != at(2, 1)
    assert not inside_something(table.game)


def test_what_a_lever_in_a_wall_brings_comes_on_the_near_side():
    legend = {"F": {"class": "feature", "name": "Lever", "scene": "lever", "on": "#"}}
    effects = "[{give: plate, who: Lever}, {spawn: post, who: self, count: 2}]"
    table = lever(effects, plan="#######\n#.@F..#\n#..#..#\n#######", legend=legend)
    assert [thing.pos for thing in table.things("plate")] == [at(2, 1)]
    assert sum(figure.side == "foe" and figure.pos.x < 3 for figure in table.view.figures) == 2


def test_what_a_map_puts_in_a_doorway_starts_beside_it():
    legend = {"X": [{"class": "door"}, ROPE, {"class": "monster", "monster": "dwarf_cook"}]}
    assert not inside_something(scene("#######\n#@.X..#\n#######", legend=legend).game)


LEGEND = {
    "D": {"class": "door", "key": "plate"},
    "S": {"class": "door", "secret": True, "on": "#"},
    "B": {"class": "feature", "solid": True},
    "G": {"class": "door", "name": "Gate", "hidden": True},
    "W": {"class": "door", "name": "Arch", "secret": True, "on": "#"},
    "^": {"class": "trap", "scene": "upheaval"},
    "i": ROPE,
}
UPHEAVAL = "scenes: {upheaval: {do: [{reveal: Gate}, {remove: Arch}]}}"


def random_room(seed, party, side=8):
    random = Random(seed)
    marks = random.choices(".#+DSB~%gi^", (40, 22, 5, 2, 1, 1, 3, 2, 2, 2, 3), k=side * side)
    for place, mark in zip(random.sample(range(len(marks)), 4), "@GW^", strict=True):
        marks[place] = mark
    start = marks.index("@")
    marks[start + (1 if start % side < side - 1 else -1)] = "."
    marks += [*"#" * side, *"GW^".ljust(side, "#")]
    plan = "\n".join("".join(marks[row : row + side]) for row in range(0, len(marks), side))
    return scene(plan, party, legend=LEGEND, yaml=UPHEAVAL, seed=seed).game


def open_to_the_air(terrain, origins):
    """All that a flood could get to by straight moves, which no corner lets through."""
    reached = list(origins)
    for cell in reached:
        reached += [
            near for near in squarely_beside(cell) if near not in reached and not terrain.opaque(near)
        ]
    return set(reached)


@pytest.mark.parametrize("seed", range(12))
def test_in_random_play_nothing_is_inside_a_wall_or_is_seen_or_aimed_at_through_one(seed):
    game = random_room(seed, "archer mage")
    for question in questions(game, RandomPlayer(seed, never=("sleep",)), 60):
        w, view = game._entered(), game.view()
        assert not inside_something(game)
        air = open_to_the_air(w.terrain, [w.pos(hero) for hero in w.state.party if w.on_map(hero)])
        if question.kind in ("explore", "declare"):
            assert all(cell in air or w.terrain.opaque(cell) for cell in view.visible)
        for action in (option.action for option in question.options):
            other = action.what if action.verb == "give" else action.target
            if action.verb in ("shoot", "cast", "give") and w.on_map(other) and w.has(other, Creature):
                assert w.pos(other) in open_to_the_air(w.terrain, [w.pos(action.hero)])


@pytest.mark.parametrize("seed", range(12))
def test_steps_reach_sight_and_the_known_map_agree_in_random_rooms(seed):
    game = random_room(seed, "miner")
    w, chart = game._entered(), game.view().chart
    terrain = w.terrain
    cells = [at(x, y) for x in range(8) for y in range(8) if not terrain.opaque(at(x, y))]
    for cell in cells:
        reached = {other for other in block(cell) if terrain.touches(cell, other)}
        assert set(terrain.links(cell)) <= reached <= terrain.view(cell)
        assert all(cell in terrain.view(other) for other in terrain.view(cell) if not terrain.opaque(other))
        if block(cell) <= chart.ground.keys():
            assert {other for other in block(cell) if chart.touches(cell, other)} == reached
    came_by = {}
    list(chart.spread(w.pos(w.state.leader), came_by, cross=False))
    assert all(to in terrain.links(cell) for to, (cell, _) in came_by.items())


def test_a_door_that_is_shut_cuts_even_the_thinnest_line_of_sight():
    plan = """
        ################
        #........#.....#
        #......#..@+...#
        #.....#........#
        ##..#........#.#
        ################"""
    table = scene(plan, "miner", legend={"+": {"class": "door", "name": "Gate"}})
    table.do("use", "gate").step("west", 2).step("north").step("west", 7)
    assert at(13, 2) in table.view.visible
    assert at(11, 2) not in table.view.visible
    table.go(at(10, 2)).do("use", "gate").go(at(1, 1))
    assert at(13, 2) not in table.view.visible
