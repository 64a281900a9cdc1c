"""Field of view, over seeded random caves."""

from random import Random

import pytest

from game.rules.grid import Pos, within
from game.rules.sight import field_of_view

CELLS = [Pos(0, x, y) for x in range(14) for y in range(14)]


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_symmetric(seed):
    floor = set(Random(seed).sample(CELLS, 130 + 10 * seed))
    views = {cell: field_of_view(cell, 9, lambda other: other not in floor) for cell in floor}
    assert all(cell in views[other] for cell in floor for other in views[cell] & floor)
    assert 8 < sum(len(view & floor) for view in views.values()) / len(floor) < len(floor) - 8


def test_open_ground_is_seen_as_a_circle():
    centre = Pos(0, 7, 7)
    assert field_of_view(centre, 6, lambda cell: False) == {cell for cell in CELLS if within(centre, cell, 6)}


def test_a_wall_is_seen_and_hides_all_behind_it():
    seen = field_of_view(Pos(0, 0, 0), 9, lambda cell: cell.x == 3)
    assert max(cell.x for cell in seen) == 3
