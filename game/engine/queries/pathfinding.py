"""Ways across the real map, for monsters, followers and moves in a fight."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice, takewhile

from game.engine.components.objects import Fixture, Lock
from game.engine.model.cache import while_unchanged
from game.engine.model.world import World
from game.engine.queries.creatures import occupant, side, standing, traits
from game.rules.grid import Pos, steps_between

Path = tuple[Pos, ...]
Passable = Callable[[Pos], bool]
BEELINE = 5  # steps; over more, trying each straight way can cost more than a search


class Reach:
    """A breadth-first search, which goes only as far as it is read."""

    def __init__(
        self, w: World, start: Pos, passable: Passable, limit: int, *, airborne: bool = False
    ) -> None:
        self._links = w.terrain.airways if airborne else w.terrain.links
        self._start, self._passable, self._limit = start, passable, limit
        self._came_from: dict[Pos, Pos] = {}
        self._queue, self._tried, self._opened = [start], {start}, 0
        self.steps = {start: 0}

    def __iter__(self) -> Iterator[Pos]:
        """A later reading takes up the search where the last left off."""
        queue, steps, came_from = self._queue, self.steps, self._came_from
        links, passable, tried = self._links, self._passable, self._tried
        yield from queue[: self._opened]
        for cell in islice(queue, self._opened, None):
            yield cell
            self._opened += 1
            if (taken := steps[cell]) < self._limit and not tried.issuperset(onward := links(cell)):
                for step in onward:
                    if step not in tried:
                        tried.add(step)
                        if passable(step):
                            steps[step], came_from[step] = taken + 1, cell
                            queue.append(step)

    def path_to(self, cell: Pos) -> Path:
        path = []
        while cell != self._start:
            path.append(cell)
            cell = self._came_from[cell]
        return tuple(reversed(path))

    def first(self, wanted: Callable[[Pos], bool], most: int | None = None) -> Path | None:
        """The way to the nearest cell that is wanted, if it takes no more than `most` steps."""
        near = self if most is None else takewhile(lambda cell: self.steps[cell] <= most, self)
        found = next(filter(wanted, near), None)
        return None if found is None else self.path_to(found)


def way_to(w: World, start: Pos, goal: Pos, passable: Passable, limit: int) -> Path | None:
    """The way that a `Reach` would find, but sooner: each ring is asked for the goal before it is widened."""
    if start == goal or not passable(goal):
        return () if start == goal else None
    links, gap = w.terrain.links, steps_between(start, goal)
    if gap <= min(limit, BEELINE) and (straight := _beeline(links, start, goal, passable, gap)):
        return straight
    ring: dict[Pos, Path] = {start: ()}
    tried = {start}
    for _ in range(limit):
        for cell, way in ring.items():
            if goal in links(cell):
                return (*way, goal)
        inner, ring = ring, {}
        for cell, way in inner.items():
            for step in links(cell):
                if step not in tried:
                    tried.add(step)
                    if passable(step):
                        ring[step] = (*way, step)
        if not ring:
            break
    return None


def _beeline(
    links: Callable[[Pos], Path], start: Pos, goal: Pos, passable: Passable, gap: int
) -> Path | None:
    """The first way on which every step draws nearer, if there is one. No other can be as short."""
    if gap == 1:
        return (goal,) if goal in links(start) else None
    _, x, y = goal
    for step in links(start):
        nearer = -gap < step.x - x < gap and -gap < step.y - y < gap
        if nearer and passable(step) and (rest := _beeline(links, step, goal, passable, gap - 1)):
            return (step, *rest)
    return None


def opens_freely(w: World, cell: Pos) -> bool:
    """True where there is no door, too."""
    if cell not in w.terrain.doors:
        return True
    id, door = w.terrain.doors[cell]
    lock = w.maybe(id, Lock)
    return door.open or not (door.secret or door.catch or w.get(id, Fixture).scene or (lock and lock.locked))


def on_foot(w: World, who: int) -> Passable:
    """Where `who` could walk with no one in the way. The mindless do not open doors."""
    if "mindless" in traits(w, who):
        return lambda cell: not w.terrain.opaque(cell)
    return lambda cell: opens_freely(w, cell)


def past_others(w: World, who: int) -> Passable:
    """One squeezes past friends and steps over the fallen."""
    walkable, own = on_foot(w, who), side(w, who)

    def passable(cell: Pos) -> bool:
        other = occupant(w, cell)
        return walkable(cell) and (other is None or side(w, other) == own or not standing(w, other))

    return passable


def clear_of_bystanders(w: World, who: int) -> Passable:
    """Where `who` could get in the course of a fight. Those who take no side never make way in one."""
    walkable = on_foot(w, who)

    def passable(cell: Pos) -> bool:
        other = occupant(w, cell)
        return walkable(cell) and (other is None or side(w, other) is not None)

    return passable


def hazards(w: World) -> set[Pos]:
    """Callers do not change it."""
    return while_unchanged(w, hazards, w.state.chart.revision, w.state.chart.hazards)


def free_cells(w: World, centre: Pos, limit: int = 12, avoiding: Collection[Pos] = ()) -> Iterator[Pos]:
    """Empty floor that is joined to `centre`, nearest first."""
    for cell in Reach(w, centre, lambda cell: not (w.terrain.opaque(cell) or cell in avoiding), limit):
        if w.terrain.walkable(cell) and not w.terrain.opaque(cell) and occupant(w, cell) is None:
            yield cell
