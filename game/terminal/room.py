"""The room that the party is in: the known floor round it, as far as doors, water and pits."""

from collections import deque
from dataclasses import dataclass
from itertools import chain

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, landing, neighbours
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.engine.view import View
from game.rules.grid import COMPASS, Pos, bearing, steps_between

FURTHEST = 60  # steps, so that a great cavern is not all one room


@dataclass(frozen=True, slots=True)
class Way:
    """A way out: from `near`, through a door or over a gap that begins at `first`, to `far`."""

    near: Pos
    first: Pos
    far: Pos
    door: KnownObject | None = None

    @property
    def direction(self) -> str:
        return bearing(self.near, self.first)


class KnownRoom:
    def __init__(self, chart: KnownMap, origin: Pos) -> None:
        self.chart, self.origin = chart, origin
        self._doors = {thing.pos: thing for thing in chart.things.values() if thing.kind == "door"}
        self._hazards, self._footing = chart.hazards(), chart.footing()
        self.cells = self._flood()  # each with its distance, nearest first

    @property
    def begins_in_doorway(self) -> bool:
        return self.origin in self._doors

    @property
    def is_trodden(self) -> bool:
        return not self.chart.trodden.isdisjoint(self.cells)

    def ways(self) -> list[Way]:
        """Returns the ways out, clockwise from the north. A wide gap is listed once, at its nearest point."""
        found: dict[object, Way] = {}
        for cell in self.cells:
            for first in _beside(cell):
                if first in self._doors and first != self.origin:
                    far = first.shifted(first.x - cell.x, first.y - cell.y)
                    found.setdefault(first, Way(cell, first, far, self._doors[first]))
                elif self.chart.ground.get(first) in GAPS:
                    bank = landing(cell, first, self._footing)
                    if bank and bank not in self.cells:
                        found.setdefault(bearing(cell, first), Way(cell, first, bank))
        return sorted(found.values(), key=lambda way: (list(COMPASS).index(way.direction), way.first))

    def things(self) -> list[KnownObject]:
        """Returns everything in the room but doors, in an order that does not change as the party moves."""
        return [
            thing
            for _, thing in sorted(self.chart.things.items())
            if thing.kind != "door" and self.holds(thing.pos)
        ]

    def holds(self, cell: Pos) -> bool:
        return any(near in self.cells for near in chain([cell], _beside(cell)))

    def edges(self) -> list[Pos]:
        """Returns the cells from which more of the room could be seen, nearest first."""
        return [cell for cell in self.cells if cell not in self._hazards and self.chart.is_edge(cell)]

    def areas(self) -> list[str]:
        """Returns the named places in the room, nearest first."""
        inside = [name for name, middle in self.chart.areas.items() if self.holds(middle)]
        return sorted(inside, key=lambda name: steps_between(self.origin, self.chart.areas[name]))

    def _flood(self) -> dict[Pos, int]:
        blocked = self._doors.keys() | self.chart.solid_cells()
        cells, queue = {self.origin: 0}, deque([self.origin])
        while queue and cells[queue[0]] < FURTHEST:
            cell = queue.popleft()
            for step in _beside(cell):
                if step not in cells and step not in blocked and self.chart.ground.get(step) is Ground.FLOOR:
                    cells[step] = cells[cell] + 1
                    queue.append(step)
        return cells


def room_of(view: View) -> KnownRoom:
    """Returns the party's room. From a doorway, that is the room that they are coming into."""
    chart, here = view.chart, view.focus
    room = KnownRoom(chart, here)
    if not room.begins_in_doorway:
        return room
    sides = [KnownRoom(chart, cell) for cell in _beside(here) if cell in room.cells]
    return max(sides, key=lambda side: (view.area in side.areas(), not side.is_trodden), default=room)


def _beside(cell: Pos) -> list[Pos]:
    return [step for step, sides in neighbours(cell) if not sides]
