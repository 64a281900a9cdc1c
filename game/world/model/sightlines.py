"""Fields of view, kept for as long as their floor is, so that every game on it shares them."""

from itertools import compress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from game.content.floors import Floor
from game.content.objects import Door
from game.rules.grid import Pos, cell_at
from game.rules.sight import WALL, field_of_view
from game.world.geometry import SOLID, block
from game.world.memo import memoised

MOST_CELLS = 600_000  # in all the fields kept for one floor: about 30 MB


class Field(NamedTuple):
    """It holds while each of `doors`, which are all that could bear on it, is as it was."""

    cells: frozenset[Pos]
    walls: frozenset[Pos]
    doors: tuple[int, ...] = ()
    shut: bytes = b""


class Sightlines:
    """Each game has its own copy of `plan`, in which it opens and shuts the doors."""

    def __init__(self, floor: Floor, number: int) -> None:
        self._rows, self._columns = map(int, floor.ground.shape)
        self._width = width = self._columns + 2
        self.plan = np.pad(np.isin(floor.ground, SOLID), 1, constant_values=WALL).tobytes()
        self._cell = memoised(lambda place: cell_at(number, place % width - 1, place // width - 1))
        self._doors_by: dict[Pos, list[int]] = {}
        for door in (each.pos for each in floor.objects if isinstance(each, Door)):
            for cell in block(door):
                self._doors_by.setdefault(cell, []).append(self.place(door))
        self._by_a_door = frozenset(self._doors_by)
        self._fields: dict[tuple[Pos, int], list[Field]] = {}
        self._size = 0

    def place(self, cell: Pos) -> int:
        """Where it is in the plan."""
        return (cell.y + 1) * self._width + cell.x + 1

    def field(self, origin: Pos, radius: int, plan: bytearray) -> Field:
        opaque = plan.__getitem__
        for known in self._fields.get((origin, radius), ()):
            if bytes(map(opaque, known.doors)) == known.shut:
                return known
        if not (0 <= origin.x < self._columns and 0 <= origin.y < self._rows):
            return Field(block(origin), block(origin))
        if self._size > MOST_CELLS:
            self._fields, self._size = {}, 0
        places = field_of_view(plan, self._width, self.place(origin), radius)
        seen = list(map(self._cell, places))
        cells, walls = frozenset(seen), frozenset(compress(seen, map(opaque, places)))
        doors = tuple(set[int]().union(*map(self._doors_by.__getitem__, cells & self._by_a_door)))
        found = Field(cells, walls, doors, bytes(map(opaque, doors)))
        self._fields.setdefault((origin, radius), []).append(found)
        self._size += len(cells)
        return found


_shared: WeakKeyDictionary[Floor, Sightlines] = WeakKeyDictionary()


def sightlines_of(floor: Floor, number: int) -> Sightlines:
    if floor not in _shared:
        _shared[floor] = Sightlines(floor, number)
    return _shared[floor]
