"""What is there for speed alone gives the same answers as the plain way."""

from random import Random

import pytest

from game import Game, load
from game.content.floors import Ground
from game.engine.queries.pathfinding import Reach
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.rules.grid import Pos


@pytest.mark.parametrize("seed", range(4))
def test_a_search_that_is_taken_up_again_finds_the_shortest_way_as_a_fresh_one_does(seed):
    game, random = Game.start(load("well")), Random(seed)
    w = game._world
    cells = sorted(w.terrain.walks(w.pos(w.state.leader), 20))
    start = random.choice(cells)
    steps, search, ways = w.terrain.walks(start, 12), Reach(w, start, lambda cell: True, 12), []
    for goal in random.choices(cells, k=100):
        ways.append(way := search.first(goal.__eq__))
        assert way == Reach(w, start, lambda cell: True, 12).first(goal.__eq__)
        assert (None if way is None else len(way)) == steps.get(goal)
    assert None in ways
    assert max(len(way or ()) for way in ways) > 5


@pytest.mark.parametrize("seed", range(6))
def test_a_search_aimed_at_a_cell_finds_the_route_that_a_search_all_round_finds(seed):
    random = Random(seed)
    cells = [Pos(0, x, y) for x in range(14) for y in range(14)]
    grounds = random.choices((Ground.FLOOR, Ground.WALL, Ground.WATER), (8, seed, seed / 2), k=len(cells))
    chart = KnownMap(dict(zip(cells, grounds, strict=True)))
    floor = [cell for cell in cells if chart.ground[cell] == Ground.FLOOR]
    for id, cell in enumerate(random.sample(floor, 12)):
        trap = id % 2 == 0
        chart.things[id] = KnownObject(
            id, "trap" if trap else "door", "", "", "", cell, hazard=(cell,) if trap else ()
        )
    lengths = []
    for _ in range(80):
        start, goal = random.sample(floor, 2)
        if route := chart.route_to(start, goal.__eq__):
            assert chart.route(start, goal) == route
            lengths.append(len(route))
    assert max(lengths) > 8
