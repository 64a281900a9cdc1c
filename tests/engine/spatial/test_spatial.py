"""The terrain's cached fields of view and the chunk index, against working each answer out afresh."""

from random import Random

import pytest

from game import load
from game.engine.components.objects import Door
from game.engine.spatial.chunk_index import ChunkIndex
from game.engine.spatial.terrain import Terrain
from game.rules.fov import field_of_view
from game.rules.grid import Pos, steps_between, within
from tests.support.packs import write_pack


@pytest.mark.parametrize(("columns", "rows"), [(1, 30), (3, 12), (9, 9), (30, 2), (26, 26)])
def test_a_cached_field_of_view_is_as_a_fresh_one_whatever_becomes_of_the_doors(tmp_path, columns, rows):
    random = Random(columns)
    marks = ["@", *random.choices(".#", (5, 1), k=columns * rows - 1)]
    plan = "\n".join("".join(marks[row * columns :][:columns]) for row in range(rows))
    terrain = Terrain(load(write_pack(tmp_path, plan)), sight=12)
    floor = [Pos(0, place % columns, place // columns) for place, mark in enumerate(marks) if mark != "#"]
    origins, doors = floor[::2][:6], {cell: Door() for cell in floor[1::2][:4]}
    for _ in range(300):
        doorway = random.choice(list(doors))
        doors[doorway].open = random.random() < 0.5
        if random.random() < 0.05:
            terrain.set_door(doorway, None if doorway in terrain.doors else (1, doors[doorway]))
        origin, radius = random.choice(origins), random.choice((0, 1, 4, 12))
        seen = terrain.pool(origin, radius)
        assert seen == field_of_view(origin, radius, terrain.opaque)
        assert origin in seen
        assert all(within(origin, cell, radius) for cell in seen)


def test_chunks_find_all_that_is_near_however_it_has_moved():
    random, chunks, places = Random(1), ChunkIndex(), {}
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
            found = chunks.near([centre], 12)
            assert found.items() <= places.items()
            assert found.keys() >= {id for id, pos in places.items() if steps_between(pos, centre) <= 12}
            assert all(steps_between(pos, centre) < 30 for pos in found.values())
