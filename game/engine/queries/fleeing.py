"""Chooses where a fleeing creature runs to."""

from functools import cache

from game.engine.model.world import World
from game.engine.queries.pathfinding import Passable, Path, Reach
from game.rules.grid import Pos

HORIZON = 18  # steps from a foe, past which a way counts as clear
HEEDED = 6  # foes, nearest first


def escape(
    w: World,
    reach: Reach,
    dangers: list[Pos],
    free: Passable,
    passable: Passable,
    unexplored: Passable = lambda cell: False,
) -> Path:
    """Returns the path to the cell in reach that is furthest from danger and is no dead end.

    A way goes on over `passable` ground, and may be hoped to where it is `unexplored`.
    """
    walks = [w.terrain.walks(danger, HORIZON) for danger in dangers[:HEEDED]]

    @cache
    def safety(cell: Pos) -> int:
        return min((walk.get(cell, HORIZON) for walk in walks), default=0)

    start = next(iter(reach))
    cells = sorted(filter(free, reach), key=safety, reverse=True)
    dead_ends: set[Pos] = set()

    def leads_on(cell: Pos) -> bool:
        if cell in dead_ends:
            return False
        dead_ends.add(cell)  # the search stops at the first that is not
        onward = (step for step in w.terrain.links(cell) if safety(step) > safety(cell) and passable(step))
        return safety(cell) == HORIZON or unexplored(cell) or any(map(leads_on, onward))

    ways_out = (cell for cell in cells if safety(cell) > safety(start) and leads_on(cell))
    best = next(ways_out, None) or next(iter(cells), None)
    return reach.path_to(best) if best else ()
