"""Where a body or a thing goes when its cell can no longer be stood on."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice

from game.content.grid_geometry import squarely_beside
from game.engine.model.world import World
from game.engine.queries.creatures import occupant
from game.engine.queries.party import present
from game.engine.queries.pathfinding import free_cells, opens_freely
from game.rules.grid import Pos, steps_between

LEEWAY = 3  # how much further off a refuge may be, for the sake of being on the party's side
SAME_SIDE, FURTHEST = 30, 40  # steps


def has_footing(w: World, cell: Pos) -> bool:
    return w.terrain.walkable(cell) and not w.terrain.opaque(cell)


def refuge(w: World, cell: Pos, changed: Collection[Pos], suits: Callable[[Pos], bool]) -> Pos | None:
    """Returns floor near `cell` that suits, on the party's side if it can be.

    The search passes through the `changed` cells, and through other walls only if it must.
    """
    anchors = (w.pos(hero) for hero in (w.state.leader, *present(w)) if w.on_map(hero))
    anchor = next((place for place in anchors if has_footing(w, place)), None)
    near_party = w.terrain.walks(anchor, SAME_SIDE) if anchor else {}
    rows, columns = w.content.floors[cell.floor].ground.shape

    def is_open(step: Pos) -> bool:
        return step in changed or (not w.terrain.is_wall(step) and opens_freely(w, step))

    def is_inside(step: Pos) -> bool:
        return 0 <= step.x < columns and 0 <= step.y < rows

    def rank(step: Pos) -> tuple[bool, bool, int, int, Pos]:
        shut_in, straight = not w.terrain.links(step), abs(step.x - cell.x) + abs(step.y - cell.y)
        return shut_in, step not in near_party, steps_between(cell, step), straight, step

    for passable in (is_open, is_inside):
        near = islice(_rings(cell, passable), FURTHEST)
        rings = ([step for step in ring if has_footing(w, step) and suits(step)] for ring in near)
        if found := next(filter(None, rings), None):
            return min((*found, *(step for ring in islice(rings, LEEWAY) for step in ring)), key=rank)
    return None


def any_room(w: World, start: Pos) -> Pos:
    """Returns a free cell for one who has no safe one: a known danger, or else floor across a gap."""
    free = next(free_cells(w, start), None)
    return free or refuge(w, start, (), lambda cell: occupant(w, cell) is None) or start


def _rings(centre: Pos, passable: Callable[[Pos], bool]) -> Iterator[set[Pos]]:
    """Yields the cells that are one step from the centre, then those that are two, and so on."""
    seen, ring = {centre}, {centre}
    while ring := {step for cell in ring for step in squarely_beside(cell) if passable(step)} - seen:
        seen |= ring
        yield ring
