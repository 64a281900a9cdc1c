"""The cells that each shape covers."""

from random import Random

import pytest

from game.rules.fov import field_of_view
from game.rules.grid import Pos
from game.rules.shapes import covered


def drawn(shape, size, plan):
    """Redraws a plan with a * on each covered cell. The shape is aimed from @ at x."""
    rows = plan.split()
    cells = {Pos(0, x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    origin, aim = (next(cell for cell in cells if cells[cell] == mark) for mark in "@x")
    area = covered(shape, size, origin, aim, lambda cell: cells.get(cell, "#") == "#")
    return " ".join(
        "".join("*" if Pos(0, x, y) in area else mark for x, mark in enumerate(row))
        for y, row in enumerate(rows)
    )


@pytest.mark.parametrize(
    ("shape", "size", "plan", "expected"),
    [
        ("one", 0, "@.x.", "@.*."),
        ("line", 3, "@x....", "@***.."),
        ("line", 6, "@x.#..", "@**#.."),
        ("line", 6, "@#. #x. ...", "@#. #x. ..."),
        ("cone", 3, "..... @x... .....", "..**. @***. ..**."),
        ("cone", 3, "..... @x#.. .....", "..**. @*#.. ..**."),
        ("arc", 3, "... .@x ...", "..* .@* ..*"),
        ("arc", 3, "... .@. ..x", "... .@* .**"),
        ("arc", 8, ".#. .@x ...", ".#. *@* ***"),
        ("burst", 1, "@.... ...x. .....", "@.*** ..*** ..***"),
        ("burst", 2, "@.x#.", "***#."),
    ],
)
def test_the_cells(shape, size, plan, expected):
    assert drawn(shape, size, plan) == expected


@pytest.mark.parametrize("shape", ["line", "cone", "arc", "burst"])
def test_a_shape_is_the_same_when_turned_and_never_passes_a_wall(shape):
    chance, origin = Random(shape), Pos(0, 0, 0)

    def turned(cells):
        return {Pos(0, -cell.y, cell.x) for cell in cells}

    for _ in range(60):
        aim, *walls = (Pos(0, chance.randint(-4, 4), chance.randint(-4, 4)) for _ in range(12))
        walls = set(walls) - {origin, aim}
        (other_aim,), size = turned([aim]), 8 if shape == "arc" else chance.randint(1, 5)
        area = covered(shape, size, origin, aim, walls.__contains__)
        assert turned(area) == covered(shape, size, origin, other_aim, turned(walls).__contains__)
        assert area.isdisjoint(walls)
        if shape != "line":
            assert area <= field_of_view(aim if shape == "burst" else origin, size, walls.__contains__)
