"""Fields of view, kept for as long as their floor is, so that every game on it shares them."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.content.floors import Floor
from game.content.objects import Door
from game.rules.grid import Pos
from game.rules.sight import field_of_view
from game.world.geometry import block

MOST_CELLS = 600_000  # in all the fields kept for one floor: about 30 MB


class Field(NamedTuple):
    """It holds while each of `doors`, which are all that could bear on it, is as it was."""

    cells: frozenset[Pos]
    walls: frozenset[Pos]
    doors: tuple[Pos, ...]
    shut: tuple[bool, ...]


class Sightlines:
    def __init__(self, floor: Floor) -> None:
        doors = (each.pos for each in floor.objects if isinstance(each, Door))
        self._doors_by: dict[Pos, list[Pos]] = {}
        for door in doors:
            for cell in block(door):
                self._doors_by.setdefault(cell, []).append(door)
        self._by_a_door = frozenset(self._doors_by)
        self._fields: dict[tuple[Pos, int], list[Field]] = {}
        self._size = 0

    def field(self, origin: Pos, radius: int, opaque: Callable[[Pos], bool]) -> Field:
        for known in self._fields.get((origin, radius), ()):
            if tuple(map(opaque, known.doors)) == known.shut:
                return known
        if self._size > MOST_CELLS:
            self._fields, self._size = {}, 0
        cells = field_of_view(origin, radius, opaque)
        doors = tuple({door for cell in cells & self._by_a_door for door in self._doors_by[cell]})
        found = Field(cells, frozenset(filter(opaque, cells)), doors, tuple(map(opaque, doors)))
        self._fields.setdefault((origin, radius), []).append(found)
        self._size += len(cells)
        return found


_shared: WeakKeyDictionary[Floor, Sightlines] = WeakKeyDictionary()


def sightlines_of(floor: Floor) -> Sightlines:
    if floor not in _shared:
        _shared[floor] = Sightlines(floor)
    return _shared[floor]
