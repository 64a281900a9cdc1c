"""Ways across the real map, for monsters, followers and moves in a fight."""

from collections.abc import Callable, Collection, Iterator
from itertools import count, takewhile

from game.engine.components.forces import MonsterTrap, Rolling
from game.engine.components.objects import Fixture, Lock
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import occupant, opposed, side, standing, traits
from game.engine.queries.tactics import tactics_of
from game.engine.queries.traps import is_shunned
from game.rules.grid import Pos

Path = tuple[Pos, ...]
Passable = Callable[[Pos], bool]


class Reach:
    """A breadth-first search, which goes only as far as it is read."""

    def __init__(
        self,
        w: World,
        start: Pos,
        passable: Passable,
        limit: int,
        *,
        airborne: bool = False,
        ends: Collection[Pos] = (),
    ) -> None:
        self._ends = ends  # cells that can be entered, but lead no further
        self._links = w.terrain.airways if airborne else w.terrain.links
        self._start, self._passable, self._limit = start, passable, limit
        self._came_from: dict[Pos, Pos] = {}
        self._found, self._tried, self._opened = [start], {start}, 0
        self.steps = {start: 0}

    def __iter__(self) -> Iterator[Pos]:
        """Yields the cells, nearest first. A later reading takes up the search where the last left off."""
        found, steps, tried = self._found, self.steps, self._tried
        for read in count():
            while read == len(found):
                if self._opened == read or steps[cell := found[self._opened]] >= self._limit:
                    return
                self._opened += 1
                for step in () if cell in self._ends and cell != self._start else self._links(cell):
                    if step not in tried:
                        tried.add(step)
                        if self._passable(step):
                            steps[step], self._came_from[step] = steps[cell] + 1, cell
                            found.append(step)
            yield found[read]

    def path_to(self, cell: Pos) -> Path:
        path = []
        while cell != self._start:
            path.append(cell)
            cell = self._came_from[cell]
        return tuple(reversed(path))

    def first(self, wanted: Callable[[Pos], bool], most: int | None = None) -> Path | None:
        """Returns the way to the nearest cell that is wanted, if it takes no more than `most` steps."""
        near = self if most is None else takewhile(lambda cell: self.steps[cell] <= most, self)
        found = next(filter(wanted, near), None)
        return None if found is None else self.path_to(found)


def opens_freely(w: World, cell: Pos) -> bool:
    """Returns whether a cell has no door, or one that is open or opens at a touch."""
    if cell not in w.terrain.doors:
        return True
    id, door = w.terrain.doors[cell]
    lock = w.maybe(id, Lock)
    return door.open or not (door.secret or door.catch or w.get(id, Fixture).scene or (lock and lock.locked))


def on_foot(w: World, who: int) -> Passable:
    """Returns a test of where `who` could walk with no one in the way.

    The mindless open no doors. Any other monster keeps off the traps that it knows of, and off what
    its tactics avoid.
    """
    passable, avoids = _unhindered(w, who), tactics_of(w, who).avoids
    if not avoids:
        return passable
    lit = w.state.light.lit
    doors = w.terrain.doors if "doorways" in avoids else {}
    glare = lit if "light" in avoids and w.pos(who) not in lit else frozenset()
    # A foe's own cell is where a way ends, and is never entered.
    return lambda cell: (
        passable(cell) and ((cell not in doors and cell not in glare) or _has_foe(w, who, cell))
    )


def _has_foe(w: World, who: int, cell: Pos) -> bool:
    return (other := occupant(w, cell)) is not None and opposed(w, who, other) and standing(w, other)


def _unhindered(w: World, who: int) -> Passable:
    if "mindless" in traits(w, who):
        return lambda cell: not w.terrain.opaque(cell)
    if w.any_has(MonsterTrap) and who not in w.state.party:
        return lambda cell: opens_freely(w, cell) and not is_shunned(w, who, cell)
    return lambda cell: opens_freely(w, cell)


def past_others(w: World, who: int) -> Passable:
    """Returns a test of where `who` can walk now, squeezing past friends and stepping over the fallen."""
    walkable, own = on_foot(w, who), side(w, who)

    def passable(cell: Pos) -> bool:
        other = occupant(w, cell)
        return walkable(cell) and (other is None or side(w, other) == own or not standing(w, other))

    return passable


def clear_of_bystanders(w: World, who: int) -> Passable:
    """Returns a test of where `who` could get in a fight, in which neutrals never make way."""
    walkable = on_foot(w, who)

    def passable(cell: Pos) -> bool:
        other = occupant(w, cell)
        return walkable(cell) and (other is None or side(w, other) is not None)

    return passable


@steady
def hazards(w: World) -> set[Pos]:
    """Returns the cells of the traps and harmful surfaces that the party knows of."""
    cells = w.state.chart.hazards()
    # Those who are in the way of something that rolls must be free to run.
    for id, _ in w.each(Rolling):
        lane = thing.hazard if (thing := w.state.chart.things.get(id)) else ()
        if any(w.on_map(hero) and w.pos(hero) in lane for hero in w.state.party):
            others = (other.hazard for other in w.state.chart.things.values() if other.id != id)
            cells -= set(lane).difference(w.state.chart.harmful, *others)
    return cells


def free_cells(w: World, centre: Pos, limit: int = 12, avoiding: Collection[Pos] = ()) -> Iterator[Pos]:
    """Yields the empty floor that is joined to `centre`, nearest first."""
    for cell in Reach(w, centre, lambda cell: not (w.terrain.opaque(cell) or cell in avoiding), limit):
        if w.terrain.walkable(cell) and not w.terrain.opaque(cell) and occupant(w, cell) is None:
            yield cell
