"""What is there for speed alone gives the same answers as the plain way."""

from random import Random

import pytest

from game import Game, load
from game.content.floors import Ground
from game.engine import memo
from game.engine.model.serialization import descendants
from game.engine.model.steps import Step
from game.engine.queries.pathfinding import Reach, way_to
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.rules.grid import Pos
from tests.engine.wanderer import STARTS, Wanderer, in_the_well, questions


@pytest.mark.parametrize("seed", range(4))
def test_the_way_to_one_cell_is_the_one_that_a_full_search_finds(seed):
    game, random = Game.start(load("well")), Random(seed)
    w = game._world
    cells = sorted(w.terrain.walks(w.pos(w.state.leader), 20))
    passable = set(random.sample(cells, len(cells) * 9 // 10)).__contains__
    ways = []
    for _ in range(200):
        start, goal, limit = random.choice(cells), random.choice(cells), random.randrange(16)
        ways.append(way_to(w, start, goal, passable, limit))
        assert ways[-1] == Reach(w, start, passable, limit).first(goal.__eq__)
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
            id, "trap" if trap else "door", "", "", "", cell, hazard=(cell,) * trap
        )
    lengths = []
    for _ in range(80):
        start, goal = random.sample(floor, 2)
        if route := chart.route_to(start, goal.__eq__):
            assert chart.route(start, goal) == route
            lengths.append(len(route))
    assert max(lengths) > 8


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_what_is_kept_during_a_walk_is_what_would_be_worked_out_at_each_step(seed, monkeypatch):
    def journeys():
        game = in_the_well(seed)
        player = Wanderer(seed, never=["sleep", "step", "search", "wait", "give", "drop", "hold", "stow"])
        return [game.digest() for _ in questions(game, player, 40)], game.events()

    kept = journeys()
    for kind in descendants(Step):
        monkeypatch.setattr(kind, "routine", False)
    assert kept == journeys()
    assert sum(event.kind == "moved" for event in kept[1]) > 10


def test_a_memo_works_each_answer_out_once_and_stays_within_its_size(monkeypatch):
    monkeypatch.setattr(memo, "MOST_KEPT", 3)
    asked = []
    squares = memo.Memo(lambda number: asked.append(number) or number**2)
    assert [squares[number] for number in (1, 2, 1, 3, 2, 4, 1)] == [1, 4, 1, 9, 4, 16, 1]
    assert asked == [1, 2, 3, 4, 1]
    assert len(squares) <= 3
