"""Field of view, over seeded random caves."""

from random import Random

import pytest

from game.rules.fov import field_of_view
from game.rules.grid import Pos, within
from game.rules.step_and_reach import can_reach

SIDE = 14
CELLS = [Pos(0, x, y) for x in range(SIDE) for y in range(SIDE)]
EDGED = [Pos(0, x, y) for y in range(-1, SIDE + 1) for x in range(-1, SIDE + 1)]


def seen_from(origin, radius, floor):
    return field_of_view(origin, radius, lambda cell: cell not in floor)


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_symmetric(seed):
    floor = set(Random(seed).sample(CELLS, 130 + 10 * seed))
    views = {cell: seen_from(cell, 9, floor) for cell in floor}
    assert all(cell in views[other] for cell in floor for other in views[cell] & floor)
    assert 8 < sum(len(view & floor) for view in views.values()) / len(floor) < len(floor) - 8


def is_clear(one, other, floor):
    """Whether the line between two centres passes between no two walls that meet at a corner."""

    def turn(a, b, c):
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

    walls = set(CELLS) - floor
    joins = [(wall, end) for wall in walls for dx in (-1, 1) if (end := wall.shifted(dx, 1)) in walls]
    return not any(
        turn(one, other, a) * turn(one, other, b) < 0 and turn(a, b, one) * turn(a, b, other) < 0
        for a, b in joins
    )


@pytest.mark.parametrize("seed", range(6))
def test_no_line_of_sight_passes_between_walls_that_meet_at_a_corner(seed):
    floor = set(Random(seed).sample(CELLS, 120 + 10 * seed))
    for cell in sorted(floor)[::4]:
        seen = seen_from(cell, 9, floor)
        assert all(is_clear(cell, other, floor) for other in seen & floor)
        assert {other for other in floor if can_reach(cell, other, lambda side: side not in floor)} <= seen


def test_a_slanting_wall_hides_all_behind_it():
    floor = {cell for cell in CELLS if cell.x + cell.y != 9}
    for cell in (cell for cell in floor if cell.x + cell.y < 9):
        assert all(other.x + other.y < 9 for other in seen_from(cell, 12, floor) & floor)


def test_the_corners_of_a_room_are_seen():
    room = {cell for cell in CELLS if 1 <= cell.x <= 3 and 1 <= cell.y <= 3}
    assert seen_from(Pos(0, 2, 2), 9, room) == {cell for cell in CELLS if cell.x <= 4 and cell.y <= 4}


def test_open_ground_is_seen_as_a_circle():
    centre = Pos(0, 7, 7)
    assert seen_from(centre, 6, CELLS) == {cell for cell in CELLS if within(centre, cell, 6)}


def test_a_wall_is_seen_and_hides_all_behind_it():
    seen = seen_from(Pos(0, 0, 0), 9, {cell for cell in CELLS if cell.x != 3})
    assert max(cell.x for cell in seen) == 3


def test_sight_stops_at_the_edge_of_the_plan():
    assert seen_from(Pos(0, 0, 0), 99, CELLS) == set(EDGED)


def test_with_no_radius_only_the_cell_itself_is_seen():
    assert seen_from(Pos(0, 7, 7), 0, CELLS) == {Pos(0, 7, 7)}
