"""What is there for speed alone gives the same answers as the plain way."""

from random import Random

import pytest

from game import Game, load
from game.world import memo
from game.world.facts.paths import Reach, way_to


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


def test_a_memo_works_each_answer_out_once_and_stays_within_its_size(monkeypatch):
    monkeypatch.setattr(memo, "MOST_KEPT", 3)
    asked = []
    squares = memo.Memo(lambda number: asked.append(number) or number**2)
    assert [squares[number] for number in (1, 2, 1, 3, 2, 4, 1)] == [1, 4, 1, 9, 4, 16, 1]
    assert asked == [1, 2, 3, 4, 1]
    assert len(squares) <= 3
