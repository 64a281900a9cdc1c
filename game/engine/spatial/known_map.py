"""The map as the party knows it, and routes across it. It holds no secret."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from typing import Literal

from game.content.floors import CellChange, Ground
from game.content.grid_geometry import GAPS, SOLID, block, landing, neighbours, squarely_beside
from game.rules.grid import FAR, Pos
from game.rules.step_and_reach import can_reach, can_step

STRAIGHT, DIAGONAL = 10, 11
TRAP_COST, GAP_COST = 400, 600
NO_WAY = -1  # as the best cost so far, which no way can better

ThingKind = Literal["door", "feature", "item", "trap", "exit", "stairs", "light", "corpse"]


@dataclass(frozen=True, slots=True)
class KnownObject:
    """Something that is not a living creature, as it was last seen."""

    id: int
    kind: ThingKind
    name: str
    sprite: str
    description: str
    pos: Pos
    solid: bool = False
    usable: bool = False
    used: bool = False  # a feature has been examined, a door tried, an item put down by a hero
    open: bool = False
    locked: bool = False  # known to be, or held by a catch
    hazard: tuple[Pos, ...] = ()  # where it is still a danger to tread
    what: str = ""  # an item's or a corpse's kind
    count: int = 1
    value: int = 0
    key: bool = False  # an item that plainly is one
    pushable: bool = False  # a feature that is pushed by using it


@dataclass
class KnownMap:
    """The map as the party knows it. A secret door is a wall until found; any other stands on floor."""

    ground: dict[Pos, Ground] = field(default_factory=dict)
    things: dict[int, KnownObject] = field(default_factory=dict)
    areas: dict[str, Pos] = field(default_factory=dict)  # those entered, each with its middle
    trodden: set[Pos] = field(default_factory=set)
    searched: dict[str, int] = field(default_factory=dict)  # times, by area
    revision: int = 0  # rises whenever ground or things change
    flights: dict[int, Pos] = field(default_factory=dict)  # stairs that have been taken, and where they lead
    visited: set[int] = field(default_factory=set)  # what Explore has led to
    passed_by: dict[int, int] = field(default_factory=dict)  # times that Explore has set off from beside each
    left_locked: set[int] = field(default_factory=set)  # locks that Explore has left, with the key at hand
    turned_back: set[int] = field(default_factory=set)  # doors that stayed shut, since a choice was last made
    spoken_to: set[str] = field(default_factory=set)  # kinds of creature
    surfaces: dict[Pos, tuple[str, ...]] = field(default_factory=dict)  # ids, the floor's before the air's
    harmful: dict[Pos, str] = field(default_factory=dict)  # the name of a surface there that does harm
    fading: dict[Pos, dict[str, int]] = field(default_factory=dict)  # when those that fade will have gone
    changes: dict[Pos, CellChange] = field(default_factory=dict)  # to the ground, as they were last seen
    spans: dict[Pos, tuple[Pos, ...]] = field(
        default_factory=dict
    )  # all the cells of a large thing, by its own
    rechecked: set[Pos] | None = None  # seen since a way opened out of sight; None if none is being sought
    marked: dict[Pos, str] = field(default_factory=dict)  # outside a fight, by what is about to land
    avoided: frozenset[Pos] = frozenset()  # only in a copy made by `avoiding`

    def avoiding(self, cells: Iterable[Pos]) -> "KnownMap":
        """Returns the same map, on which no route enters these cells."""
        return replace(self, avoided=self.avoided.union(cells))

    def note_surfaces(self, cell: Pos, ids: tuple[str, ...], harmful: str) -> None:
        self.surfaces.pop(cell, None)
        self.harmful.pop(cell, None)
        if ids:
            self.surfaces[cell] = ids
        if harmful:
            self.harmful[cell] = harmful
        self.revision += 1

    def route(self, start: Pos, goal: Pos) -> list[Pos] | None:
        """Returns the cells to step on, round hazards where it can. To something solid, it ends beside.

        A crossing is one step, onto the water or pit; the next is from the far bank.
        """
        if self.ground.get(goal) == Ground.FLOOR and goal not in self._blocked():
            way = self._way(start, goal.__eq__, towards=goal)
            if way is not None:
                return way
        return self.route_beside(start, goal)

    def route_beside(self, start: Pos, goal: Pos) -> list[Pos] | None:
        """Returns the way to the nearest cell from which `goal` can be handled."""
        return self.route_to(start, self.beside(goal).__contains__)

    def route_to_unknown(self, start: Pos) -> list[Pos] | None:
        """Returns the way to the nearest edge of the known map. It never leads over water or a pit."""
        return self.route_to(start, self.is_edge, cross=False)

    def route_to(self, start: Pos, arrived: Callable[[Pos], bool], *, cross: bool = True) -> list[Pos] | None:
        return self._way(start, arrived, cross=cross)

    def spread(
        self, start: Pos, came_by: dict[Pos, tuple[Pos, Pos]] | None = None, *, cross: bool = True
    ) -> Iterator[tuple[Pos, int]]:
        """Yields every cell that can be reached, nearest first, with its cost: ten for a plain step."""
        return self._search(start, {} if came_by is None else came_by, cross, None)

    def _way(
        self, start: Pos, arrived: Callable[[Pos], bool], *, cross: bool = True, towards: Pos | None = None
    ) -> list[Pos] | None:
        came_by: dict[Pos, tuple[Pos, Pos]] = {}
        for cell, _ in self._search(start, came_by, cross, towards):
            if arrived(cell):
                way = []
                while cell != start:
                    cell, step = came_by[cell]
                    way.append(step)
                return way[::-1]
        return None

    def _search(
        self, start: Pos, came_by: dict[Pos, tuple[Pos, Pos]], cross: bool, towards: Pos | None
    ) -> Iterator[tuple[Pos, int]]:
        """Yields cells by cost. With `towards` it is A*, and ties are broken so that the way is the same."""
        ground, doors, hazards, floor = self.ground, self._doors(), self.hazards(), Ground.FLOOR
        footing, is_wall, is_door = self.footing(), self._is_wall, doors.__contains__
        by_doors = set[Pos]().union(*map(block, doors))
        best = {cell: NO_WAY for cell in self._blocked() if ground.get(cell) is floor} | {start: 0}
        queue = [(0, 0, start)]
        while queue:
            _, spent, cell = heappop(queue)
            if spent > best[cell]:
                continue
            yield cell, spent
            for step, sides in neighbours(cell):
                cost = spent + (DIAGONAL if sides else STRAIGHT)
                if (known := best.get(step, FAR)) < cost:
                    continue
                if (under := ground.get(step)) is floor:
                    to, cost = step, cost + TRAP_COST if step in hazards else cost
                elif under not in GAPS:
                    best[step] = NO_WAY
                    continue
                elif cross and (bank := landing(cell, step, footing)):
                    to, cost, known = bank, cost + GAP_COST, best.get(bank, FAR)
                else:
                    continue
                if cost > known or (
                    cost == known and (best[rival := came_by[to][0]], rival) <= (spent, cell)
                ):
                    continue
                # Only a wall or a door can bar a diagonal, and most cells are beside neither.
                tight = sides and (
                    cell in by_doors or not ground.get(sides[0]) is floor is ground.get(sides[1])
                )
                if tight and not can_step(cell, step, is_wall, is_door):
                    continue
                best[to], came_by[to] = cost, (cell, step)
                if cost < known:
                    heappush(queue, (cost + _least_cost(to, towards) if towards else cost, cost, to))

    def is_edge(self, cell: Pos) -> bool:
        """Returns whether standing here could show more."""
        return cell not in self.trodden and not all(map(self.ground.__contains__, squarely_beside(cell)))

    def may_have_opened(self, cell: Pos) -> bool:
        """Returns whether standing here could show the way that has opened out of sight."""
        return self.rechecked is not None and any(
            side not in self.rechecked and self.ground.get(side, Ground.FLOOR) is not Ground.FLOOR
            for side in squarely_beside(cell)
        )

    def is_worth_a_look(self, cell: Pos) -> bool:
        return self.is_edge(cell) or self.may_have_opened(cell)

    def touches(self, cell: Pos, other: Pos) -> bool:
        """Returns whether `other` can be handled from `cell`."""
        if other in self.spans:
            return any(can_reach(cell, part, self._is_opaque) for part in self.spans[other])
        return can_reach(cell, other, self._is_opaque)

    def beside(self, place: Pos) -> set[Pos]:
        """Returns the cells from which `place` can be handled."""
        return set[Pos]().union(*map(self._beside_cell, self.spans.get(place, (place,))))

    def solid_cells(self) -> set[Pos]:
        return {thing.pos for thing in self.things.values() if thing.solid}.union(*self.spans.values())

    def _beside_cell(self, place: Pos) -> set[Pos]:
        opaque = {cell for cell in squarely_beside(place) if self._is_opaque(cell)}
        return {cell for cell in block(place) if can_reach(cell, place, opaque.__contains__)}

    def footing(self) -> Callable[[Pos], Ground | None]:
        """Returns the ground for one who crosses a gap. Nobody lands in a locked door or a solid thing."""
        obstacles = self._obstacles()
        return lambda cell: Ground.OBSTACLE if cell in obstacles else self.ground.get(cell)

    def things_at(self, cell: Pos) -> list[KnownObject]:
        return [thing for thing in self.things.values() if thing.pos == cell]

    def hazards(self) -> set[Pos]:
        """Returns every cell where it is known to be a danger to tread."""
        return self.traps().union(self.harmful, self.marked)

    def traps(self) -> set[Pos]:
        """Returns the `hazards` that come from a thing, and not from a surface or a mark."""
        return {cell for thing in self.things.values() for cell in thing.hazard}

    def hazard_at(self, cell: Pos) -> KnownObject:
        """Returns what makes this one of the `hazards`: a trap, or a surface or a mark as if it were one."""
        if name := self.harmful.get(cell) or self.marked.get(cell):
            return KnownObject(0, "trap", name, "", "", cell, hazard=(cell,))
        return next(thing for thing in self.things.values() if cell in thing.hazard)

    def _is_wall(self, cell: Pos) -> bool:
        return self.ground.get(cell, Ground.WALL) in SOLID

    def _is_opaque(self, cell: Pos) -> bool:
        return self._is_wall(cell) or any(
            thing.pos == cell and thing.kind == "door" and not thing.open for thing in self.things.values()
        )

    def _obstacles(self) -> set[Pos]:
        return {thing.pos for thing in self.things.values() if thing.solid or thing.locked}.union(
            *self.spans.values()
        )

    def _blocked(self) -> set[Pos]:
        return self._obstacles() | self.avoided

    def _doors(self) -> set[Pos]:
        return {thing.pos for thing in self.things.values() if thing.kind == "door"}


def _least_cost(cell: Pos, goal: Pos) -> int:
    across, down = abs(cell.x - goal.x), abs(cell.y - goal.y)
    more, fewer = (across, down) if across > down else (down, across)
    return STRAIGHT * (more - fewer) + DIAGONAL * fewer
