"""Gives each room of a plan its place on the floor, and joins them up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.content.floors import Cell
from game.content.tiled.object_shapes import Box
from game.generation.passages import PassageDigger
from game.generation.plan import FloorPlan, GenerationFailed, Link, Room
from game.generation.rng import Rng

GAP_ACROSS, GAP_DOWN = 3, 4  # cells of rock between rooms. A wall's face and top need the fourth
SLACK = 5  # cells that a room of the ring may move in, after the first has jammed
SPOTS_TRIED, BLOCK = 20, 16
# A quarter of a circle in steps of 15 degrees, in hundredths.
_QUARTER = ((100, 0), (97, 26), (87, 50), (71, 71), (50, 87), (26, 97))
BEARINGS = (
    *_QUARTER,
    *((-y, x) for x, y in _QUARTER),
    *((-x, -y) for x, y in _QUARTER),
    *((y, -x) for x, y in _QUARTER),
)


class Layout:
    def __init__(self, plan: FloorPlan, rng: Rng) -> None:
        self._plan, self._rng = plan, rng
        self.digger = PassageDigger()
        self._blocks: dict[Cell, list[Room]] = defaultdict(list)  # the rooms that reach into each

    def lay_out(self) -> None:
        plan = self._plan
        self._place_ring()
        for link in plan.loop:
            if not self._dig(link):
                raise GenerationFailed(
                    "its rooms could not be joined in a loop. Give the drawn ones more doorways"
                )
        for spur in plan.spurs:
            if not self._attach(spur):
                raise GenerationFailed(
                    "there was no space for a side room. Give the drawn ones more doorways"
                )
        self._place_extras()

    def _place_ring(self) -> None:
        """Stands the rooms on an oval, and shrinks it until they jam."""
        rng, ring = self._rng, self._plan.ring
        first, turning, stretch = rng.between(0, 23), rng.pick((-1, 1)), rng.between(100, 160)
        bearings = [
            BEARINGS[(first + turning * (n * 24 // len(ring) + rng.between(0, 1))) % 24]
            for n in range(len(ring))
        ]

        def box_at(n: int, radius: int) -> Box:
            (x, y), (left, top, right, bottom) = bearings[n], ring[n].box
            return ring[n].box.shifted(
                x * radius * stretch // 10_000 - (left + right) // 2, y * radius // 100 - (top + bottom) // 2
            )

        def jams(boxes: list[Box]) -> bool:
            return any(_too_near(box, other) for n, box in enumerate(boxes) for other in boxes[:n])

        radius = 7
        while jams(boxes := [box_at(n, radius) for n in range(len(ring))]):
            radius += 1
        for nearer, n in product(range(radius - 1, max(radius - SLACK, 4), -1), range(len(ring))):
            if not jams(moved := [*boxes[:n], box_at(n, nearer), *boxes[n + 1 :]]):
                boxes = moved
        for room, box in zip(ring, boxes, strict=True):
            _move(room, box)
            self.digger.hollow(room, list(room.ground))
            self._settle(room)

    def _place_extras(self) -> None:
        """Builds outwards from the loop. At least one of these rooms closes a smaller loop, if it can."""
        plan, looped = self._plan, False
        hosts = [room for room in self._rng.shuffled(plan.ring) if room is not plan.goal]
        for room in sorted(plan.extras, key=_is_dead_end):
            wants_loop = not _is_dead_end(room) and (not looped or self._rng.percent(40))
            while hosts and not (link := self._try_host(hosts[-1], room, wants_loop)):
                hosts.pop()
            if not hosts:
                raise GenerationFailed("there was no space for all its rooms")
            looped |= len(room.links) > 1
            hosts.insert(self._rng.between(0, len(hosts) // 2), hosts.pop())
            if link and not _is_dead_end(room):
                hosts.insert(0, room)

    def _try_host(self, host: Room, room: Room, wants_loop: bool) -> Link | None:
        beside = [
            link.other(host)
            for link in host.links
            if link.is_free and link.other(host) is not self._plan.goal
        ]
        partner = self._rng.pick(beside) if wants_loop and beside else None
        if not self._attach(link := Link(host, room), partner):
            return None
        for other in dict.fromkeys((partner, *beside) if partner else ()):
            if self._dig(Link(other, room)):
                break
        return link

    def _attach(self, link: Link, partner: Room | None = None) -> bool:
        """Places the far room of a link beside the near one, and as near as it can be to any `partner`."""
        room, aim = link.far, (partner or link.near).box
        boxes = (self._box_beside(link.near, room) for _ in range(SPOTS_TRIED))
        for box in sorted(filter(self._is_vacant, boxes), key=lambda box: _gap(box, aim))[:3]:
            _move(room, box)
            self.digger.hollow(room, list(room.ground))
            if self._dig(link):
                self._settle(room)
                return True
            self.digger.fill(room, list(room.ground))
        return False

    def _box_beside(self, host: Room, room: Room) -> Box:
        rng, (left, top, right, bottom) = self._rng, host.box
        width, height = room.box.right - room.box.left, room.box.bottom - room.box.top
        spare, ((door_x, door_y), (dx, dy)) = rng.between(0, 2), rng.pick(host.openings)
        # Two openings that face each other make a straight passage.
        facing = [cell for cell, way in room.openings if way == (-dx, -dy)] or [room.openings[0][0]]
        own_x, own_y = rng.pick(facing)
        x, y = door_x - own_x + room.box.left, door_y - own_y + room.box.top
        if dx:
            x = right + GAP_ACROSS + spare if dx > 0 else left - GAP_ACROSS - spare - width
        else:
            y = bottom + GAP_DOWN + spare if dy > 0 else top - GAP_DOWN - spare - height
        return Box(x, y, x + width, y + height)

    def _is_vacant(self, box: Box) -> bool:
        if any(
            _too_near(box, room.box) for block in _blocks_under(box) for room in self._blocks.get(block, ())
        ):
            return False
        cells = product(range(box.left - 2, box.right + 2), range(box.top - 3, box.bottom + 3))
        return self.digger.open.keys().isdisjoint(cells)

    def _settle(self, room: Room) -> None:
        for block in _blocks_under(room.box):
            self._blocks[block].append(room)

    def _dig(self, link: Link) -> bool:
        if dug := self.digger.dig(link):
            self._plan.links.append(link)
        return dug


def _is_dead_end(room: Room) -> bool:
    return bool(room.drawn and (room.drawn.has_tag("vault") or len(room.drawn.doorways) < 2))


def _move(room: Room, box: Box) -> None:
    dx, dy = box.left - room.box.left, box.top - room.box.top
    room.ground = {(x + dx, y + dy): ground for (x, y), ground in room.ground.items()}
    room.openings = [((x + dx, y + dy), way) for (x, y), way in room.openings]
    room.box, room.origin = box, (room.origin[0] + dx, room.origin[1] + dy)


def _too_near(one: Box, other: Box) -> bool:
    across = max(one.left - other.right, other.left - one.right)
    return across < GAP_ACROSS and max(one.top - other.bottom, other.top - one.bottom) < GAP_DOWN


def _gap(one: Box, other: Box) -> int:
    """Returns about how long a passage between two boxes would be."""
    across = max(one.left - other.right, other.left - one.right, -2)
    return across + max(one.top - other.bottom, other.top - one.bottom, -2)


def _blocks_under(box: Box) -> Iterator[Cell]:
    columns = range((box.left - GAP_DOWN) // BLOCK, (box.right + GAP_DOWN) // BLOCK + 1)
    return product(columns, range((box.top - GAP_DOWN) // BLOCK, (box.bottom + GAP_DOWN) // BLOCK + 1))
