"""Who takes the blows and shots that are meant for another."""

from game.engine.components.creatures import Plan
from game.engine.components.room import Cover
from game.engine.model.world import World
from game.engine.queries.creatures import can
from game.rules.grid import Pos, steps_between
from game.rules.shapes import line


def guardian_of(w: World, who: int) -> int | None:
    """Returns the friend who is guarding a creature from beside it, and is still able to."""
    for id, plan in w.each(Plan):
        guards = plan.verb == "guard" and plan.target == who and w.on_map(id) and can(w, id, "act")
        if guards and w.terrain.touches(w.pos(id), w.pos(who)):
            return id
    return None


def struck_in_place_of(w: World, striker: int, target: int) -> int:
    """Returns whom a blow or a shot at `target` falls on."""
    guardian = guardian_of(w, target)
    return target if guardian in (None, striker) else guardian or target


def is_in_cover(w: World, cell: Pos, shooter: Pos) -> bool:
    """Returns whether cover stands beside a cell, in the way of a shot. One who is beside it shoots over."""
    if not w.any_has(Cover) or steps_between(cell, shooter) <= 2:
        return False
    first = next(line(cell, shooter, 2, w.terrain.opaque), None)
    return first is not None and any(w.has(id, Cover) for id in w.at(first))
