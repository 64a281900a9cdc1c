"""Cells held as bits, and things held by chunks, against plain sets."""

from itertools import product
from operator import and_, or_, sub, xor
from random import Random

import pytest

from game import load
from game.content.grid_geometry import block
from game.engine.spatial.cell_sets import Layout
from game.engine.spatial.chunk_index import Chunks, chunks_round
from game.engine.spatial.fov_cache import Sightlines
from game.rules.grid import Pos, steps_between, within
from tests.support.packs import write_pack

SHAPES = [(5, 9), (1, 1), (12, 3)]
LAYOUT = Layout(SHAPES)
INSIDE = [
    Pos(floor, x, y)
    for floor, (rows, columns) in enumerate(SHAPES)
    for x, y in product(range(columns), range(rows))
]
BEYOND = [Pos(0, -2, 0), Pos(0, 10, 4), Pos(0, 0, 6), Pos(2, 4, 0), Pos(3, 0, 0), Pos(-1, 0, 0)]


def some_sets(seed):
    random = Random(seed)
    return [set(), *(set(random.sample(INSIDE, size)) for size in (1, 1, 2, 5, 20, 60, len(INSIDE)))]


@pytest.mark.parametrize("seed", range(3))
def test_bits_join_and_part_as_sets_do(seed):
    for one, other in product(some_sets(seed), repeat=2):
        mine, theirs = LAYOUT.cells(one), LAYOUT.cells(other)
        for join in (and_, or_, xor, sub):
            joined, expected = join(mine, theirs), join(one, other)
            assert sorted(joined) == sorted(expected)
            assert joined == LAYOUT.cells(expected)
            assert len(joined) == len(expected)
        assert mine.meets(theirs) == bool(one & other)
        assert (mine == theirs) == (one == other)


@pytest.mark.parametrize("seed", range(3))
def test_bits_know_their_members_and_neighbours(seed):
    places = dict(enumerate(INSIDE + BEYOND))
    for plain in some_sets(seed):
        cells = LAYOUT.cells([*plain, *BEYOND])
        assert {cell for cell in places.values() if cell in cells} == plain
        assert {places[key] for key in cells.covered(places)} == plain
        assert cells.members == plain
        assert cells.widened().members == {near for cell in plain for near in block(cell)}


@pytest.mark.parametrize(("columns", "rows"), [(1, 30), (3, 12), (9, 9), (30, 2), (26, 26)])
def test_a_field_of_view_that_was_kept_or_cut_from_a_longer_one_is_as_a_fresh_one(tmp_path, columns, rows):
    random = Random(columns)
    marks = ["@", *random.choices(".#", (5, 1), k=columns * rows - 1)]
    plan = "\n".join("".join(marks[row * columns :][:columns]) for row in range(rows))
    floors = load(write_pack(tmp_path, plan)).floors
    kept = Sightlines(floors)
    walls = kept.walls()
    floor = [Pos(0, place % columns, place // columns) for place, mark in enumerate(marks) if mark != "#"]
    origins, doors = floor[::2][:6], floor[1::2][:4]
    for _ in range(150):
        walls.set({random.choice(doors): random.random() < 0.5})
        origin, radius = random.choice(origins), random.choice((0, 1, 2, 4, 12))
        seen = kept.field(origin, radius, walls).members
        assert seen == Sightlines(floors).field(origin, radius, walls).members
        assert origin in seen
        assert all(within(origin, cell, radius) for cell in seen)


def test_chunks_find_all_that_is_near_however_it_has_moved():
    random, chunks, places = Random(1), Chunks(), {}
    centres = [Pos(0, 0, 0), Pos(0, 31, 32), Pos(1, 50, 15)]
    for _ in range(400):
        id = random.randrange(40)
        if random.random() < 0.2:
            chunks.discard(id)
            places.pop(id, None)
        else:
            places[id] = Pos(random.randrange(2), random.randrange(90), random.randrange(90))
            chunks.put(id, places[id])
        for centre in centres:
            found = chunks.within(frozenset([chunks_round(centre, 12)]))
            assert found.items() <= places.items()
            assert found.keys() >= {id for id, pos in places.items() if steps_between(pos, centre) <= 12}
            assert all(steps_between(pos, centre) < 30 for pos in found.values())
