"""Fields of view, kept for as long as their floors are, so that every game on them shares them."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from game.content.floors import Floor
from game.content.grid_geometry import SOLID, block
from game.engine.spatial.cell_sets import Cells, Layout
from game.rules.fov import WALL, field_of_view
from game.rules.grid import Pos

MOST_CELLS = 600_000  # in all the fields kept: about 30 MB if each were asked for its members
BITS_AS_DEAR_AS_A_CELL = 128


class Walls:
    """All that blocks sight, both as a byte for each place and as cells."""

    def __init__(self, plan: bytes, cells: Cells) -> None:
        self.plan, self.cells = plan, cells

    def set(self, doors: dict[Pos, bool]) -> None:
        """`doors` says which are shut."""
        layout, plan = self.cells.layout, bytearray(self.plan)
        for door in filter(layout.holds, doors):
            plan[layout.place(door)] = doors[door]
        self.plan = bytes(plan)
        self.cells = (self.cells - layout.cells(doors)) | layout.cells(
            [door for door in doors if doors[door]]
        )


class Field(NamedTuple):
    """It holds while the walls and shut doors in `around` are just `walls`."""

    radius: int
    cells: Cells
    around: Cells
    walls: Cells


class Sightlines:
    def __init__(self, floors: Sequence[Floor]) -> None:
        self.layout = layout = Layout([(len(floor.ground), floor.ground.shape[1]) for floor in floors])
        edged = [
            np.pad(
                np.isin(floor.ground, SOLID), ((1, 1), (1, layout.width - columns - 1)), constant_values=WALL
            )
            for floor, (_, columns) in zip(floors, layout.shapes, strict=True)
        ]
        plan = np.concatenate(edged)
        self._plan = plan.tobytes()
        self._walls = Cells(layout, 0, int.from_bytes(np.packbits(plan, bitorder="little"), "little"))
        self._fields: dict[Pos, list[Field]] = {}
        self._size = 0

    def walls(self) -> Walls:
        """A game's own copy, in which it opens and shuts the doors."""
        return Walls(self._plan, self._walls)

    def field(self, origin: Pos, radius: int, walls: Walls) -> Cells:
        layout = self.layout
        for known in self._fields.get(origin, ()):
            # A shorter one is cut from a longer, unless the circle could run round the border and meet it.
            serves = known.radius == radius or radius < known.radius < layout.width - radius
            if serves and known.around & walls.cells == known.walls:
                return known.cells if known.radius == radius else known.cells & layout.circle(origin, radius)
        if not layout.holds(origin):
            return layout.cells(block(origin))
        if self._size > MOST_CELLS:
            self._fields, self._size = {}, 0
        first, seen, crossed = field_of_view(walls.plan, layout.width, layout.place(origin), radius)
        cells, around = Cells(layout, first, seen), Cells(layout, first, crossed).widened()
        self._fields.setdefault(origin, []).append(Field(radius, cells, around, around & walls.cells))
        self._size += len(cells) + cells.bits.bit_length() // BITS_AS_DEAR_AS_A_CELL
        return cells


_shared: WeakKeyDictionary[Floor, tuple[Sequence[Floor], Sightlines]] = WeakKeyDictionary()


def sightlines_of(floors: Sequence[Floor]) -> Sightlines:
    top, below = floors[0], tuple(floors[1:])
    if top not in _shared or _shared[top][0] != below:
        _shared[top] = below, Sightlines(floors)
    return _shared[top][1]
