"""The proof's arrays, against the one rule for corners, doorways and reach."""

from random import Random

import numpy as np
import pytest

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, SOLID, block, landing, squarely_beside
from game.rules.grid import Pos
from game.rules.step_and_reach import can_reach, can_step
from game.validation.proof.regions import Regions
from tests.support.packs import write_pack

SIDE = 9
CELLS = [Pos(0, x, y) for y in range(SIDE) for x in range(SIDE)]


class Cave:
    def __init__(self, seed):
        random = Random(seed)
        kinds = random.choices(list(Ground), (1, 14, 2, 2, 1, 4), k=len(CELLS))
        self.doors = set(random.sample(CELLS, 6))
        self._ground = dict(zip(CELLS, kinds, strict=True)) | dict.fromkeys(self.doors, Ground.FLOOR)
        self.floor = [cell for cell in CELLS if self.ground(cell) is Ground.FLOOR]
        blocked = set(random.sample(self.floor, 3))
        self.gates = self.doors | blocked
        self.regions = Regions(np.array(kinds, np.uint8).reshape(SIDE, SIDE), self.doors, blocked, 0)

    def ground(self, cell):
        return self._ground.get(cell, Ground.NOTHING)

    def is_wall(self, cell):
        return self.ground(cell) in SOLID

    def place(self, cell):
        (place,) = self.regions.places(self.regions.numbers([cell]))
        return place

    def steps(self, cell):
        near = block(cell).intersection(self.floor) - {cell}
        return {other for other in near if can_step(cell, other, self.is_wall, self.doors.__contains__)}


@pytest.mark.parametrize("seed", range(20))
def test_places_and_gateways_are_what_the_rule_s_steps_make_them(seed):
    cave = Cave(seed)
    for cell in cave.floor:
        joined = [cell]
        for reached in () if cell in cave.gates else joined:
            joined += cave.steps(reached) - cave.gates - set(joined)
        assert set(joined) == {other for other in cave.floor if cave.place(other) == cave.place(cell)}
    ways = {(cave.place(cell), cave.place(other)) for cell in cave.floor for other in cave.steps(cell)}
    assert cave.regions.gateways() == {(here, there) for here, there in ways if here != there}


@pytest.mark.parametrize("seed", range(20))
def test_reach_is_the_rule_s_with_every_door_shut(seed):
    cave = Cave(seed)
    for cell in CELLS:
        near = [c for c in cave.floor if can_reach(c, cell, lambda s: cave.is_wall(s) or s in cave.doors)]
        assert cave.regions.within_reach(cell) == sorted(set(map(cave.place, near)))


@pytest.mark.parametrize("seed", range(20))
def test_crossings_land_where_the_engine_s_do_with_the_gates_open_or_shut(seed):
    cave = Cave(seed)
    expected = {
        (cave.place(bank), cave.place(far))
        for ground in (cave.ground, lambda c: Ground.OBSTACLE if c in cave.gates else cave.ground(c))
        for bank in cave.floor
        for gap in squarely_beside(bank)
        if cave.ground(gap) in GAPS and (far := landing(bank, gap, ground))
    }
    assert {(here, there) for here, there, _, _ in cave.regions.crossings()} == expected


@pytest.mark.parametrize(("key", "finishes"), [({}, True), ({"key": "key"}, False)])
def test_a_crossing_leads_through_a_door_only_if_that_opens(check, tmp_path, key, finishes):
    legend = {"D": {"class": "door", **key}, "k": {"class": "item", "item": "key"}}
    pack = write_pack(tmp_path, "@~~D.k.>", legend, "items: {key: {name: Key}}")
    assert (not check(pack)["errors"]) == finishes
