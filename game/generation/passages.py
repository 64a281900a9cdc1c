"""Digs short passages between rooms, with rock between each and everything else."""

from collections.abc import Set
from heapq import heappop, heappush
from itertools import pairwise, product

from game.content.floors import Cell, Ground
from game.generation.plan import Link, Opening, Room
from game.rules.grid import SIDES

LONGEST = 13  # cells
TURN, THIN_WALL = 4, 3  # what each costs, in cells
_AROUND = tuple(product((-1, 0, 1), repeat=2))
State = tuple[Cell, Cell]  # a cell, and the way by which it was entered


class PassageDigger:
    """Digs and widens passages. `open` holds each cell that is hollowed out, with its room or passage."""

    def __init__(self) -> None:
        self.open: dict[Cell, Room | Link] = {}
        self._touching: dict[Cell, set[Room | Link]] = {}

    def hollow(self, owner: Room | Link, cells: list[Cell]) -> None:
        for x, y in cells:
            self.open[x, y] = owner
            for dx, dy in _AROUND:
                self._touching.setdefault((x + dx, y + dy), set()).add(owner)

    def fill(self, owner: Room, cells: list[Cell]) -> None:
        """Undoes `hollow`."""
        for x, y in cells:
            del self.open[x, y]
        for cell in {(x + dx, y + dy) for x, y in cells for dx, dy in _AROUND}:
            self._touching[cell].discard(owner)
            if not self._touching[cell]:
                del self._touching[cell]

    def dig(self, link: Link) -> bool:
        """Digs a link if there is a way. Returns whether there was."""
        way = self._route(link.near, link.far)
        if not way or len(way) <= 2 * len(link.bars):
            return False
        link.cells, link.ends = way[1:-1], (way[0], way[-1])
        self.hollow(link, link.cells)
        for room, mouth in ((link.near, way[0]), (link.far, way[-1])):
            room.links.append(link)
            room.mouths.append(mouth)
        return True

    def widen(self, link: Link, taken: set[Cell]) -> list[Cell]:
        """Makes a passage up to three cells wide, and returns its new cells. It opens on nothing `taken`."""
        way = [link.ends[0], *link.cells, link.ends[1]]
        own, added = {link, link.near, link.far}, []
        for side in (1, -1):
            strip = []
            for (x, y), (to_x, to_y) in pairwise(way):
                dx, dy = (to_y - y) * side, (x - to_x) * side
                strip += [(x + dx, y + dy), (to_x + dx, to_y + dy)]
            ends, strip = (
                (strip[0], strip[-1]),
                [each for each in dict.fromkeys(strip) if each not in self.open],
            )
            meets_floor = all(
                room.ground.get(end) == Ground.FLOOR and end not in taken
                for room, end in zip((link.near, link.far), ends, strict=True)
            )
            if meets_floor and all(
                self._touching.get(each, own) <= own and not self._crowds(each, own) for each in strip
            ):
                self.hollow(link, strip)
                added += strip
                link.near.mouths.append(ends[0])
                link.far.mouths.append(ends[1])
        return added

    def _crowds(self, cell: Cell, own: Set[object]) -> bool:
        """Whether a cell would leave something else a wall that is too thin to look well."""
        x, y = cell
        return any(
            self.open.get((x + dx, y + dy), None) not in (None, *own)
            for dx, dy in ((0, -2), (0, 2), (0, -3), (0, 3), (2, 0), (-2, 0))
        )

    def _stubs(self, room: Room) -> dict[State, tuple[int, Opening]]:
        """Returns the cell two steps out from each usable opening, with what it costs to leave that way."""
        left, top, right, bottom = room.box
        stubs = {}
        for (x, y), (dx, dy) in room.openings:
            first, second = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            flanks = ((first[0] + dy, first[1] + dx), (first[0] - dy, first[1] - dx))
            if (
                self._touching[first] == {room}
                and second not in self._touching
                and not any(map(self.open.get, flanks))
            ):
                off_centre = abs(2 * x + 1 - left - right) if dy else abs(2 * y + 1 - top - bottom)
                stubs[second, (dx, dy)] = off_centre // 3 if room.is_generated else 0, ((x, y), (dx, dy))
        return stubs

    def _route(self, near: Room, far: Room) -> list[Cell] | None:
        """Returns the cheapest way by A*, from the edge of one room to the edge of the other."""
        starts, ends = self._stubs(near), self._stubs(far)
        if not ends:
            return None
        xs, ys = zip(*(cell for cell, _ in ends), strict=True)
        left, right, top, bottom, own = min(xs), max(xs), min(ys), max(ys), {near, far}

        def remaining(x: int, y: int) -> int:
            return max(left - x, 0, x - right) + max(top - y, 0, y - bottom)

        # Each entry has its estimate, its cost, whether it is unfinished, its heading and its cells.
        heap: list[tuple[int, int, bool, Cell, list[Cell]]] = []
        for (cell, (dx, dy)), (cost, ((x, y), _)) in starts.items():
            heappush(heap, (cost + remaining(*cell), cost, True, (dx, dy), [(x, y), (x + dx, y + dy), cell]))
        seen: set[State] = set()
        while heap:
            _, cost, unfinished, heading, way = heappop(heap)
            x, y = cell = way[-1]
            if not unfinished:
                return way
            if (cell, heading) in seen or len(way) + remaining(x, y) > LONGEST:
                continue
            seen.add((cell, heading))
            for dx, dy in SIDES:
                if (-dx, -dy) == heading:
                    continue
                turned, step = cost + 1 + TURN * ((dx, dy) != heading), (x + dx, y + dy)
                if end := ends.get((cell, (-dx, -dy))):
                    heappush(
                        heap, (turned + end[0], turned + end[0], False, (dx, dy), [*way, step, end[1][0]])
                    )
                elif step not in self._touching and (step, (dx, dy)) not in seen:
                    turned += THIN_WALL * (len(way) > 3 and self._crowds(step, own))
                    heappush(heap, (turned + remaining(*step), turned, True, (dx, dy), [*way, step]))
        return None
