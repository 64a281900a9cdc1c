"""Keeping bodies and loose things out of walls and shut doors."""

from game.content.grid_geometry import neighbours
from game.engine.components.creatures import Creature
from game.engine.components.objects import Corpse, Darkness, Item
from game.engine.model.world import World
from game.rules.grid import Pos, steps_between

FURTHEST = 1000  # steps that a body goes to find room


def open_cell(w: World, cell: Pos, towards: Pos) -> Pos:
    """Returns `cell`, or for a wall or a shut door, the floor beside it that is nearest to `towards`."""
    terrain = w.terrain
    if not terrain.opaque(cell):
        return cell
    beside = [near for near, _ in neighbours(cell) if terrain.walkable(near) and not terrain.opaque(near)]
    beside = [near for near in beside if terrain.touches(near, cell)] or beside
    return min(beside, key=lambda near: _remoteness(w, near, towards), default=towards)


def clear_cell(w: World, cell: Pos, towards: Pos) -> None:
    """Moves loose things out of a cell that has closed on them, to the side where `towards` is."""
    for id in list(w.at(cell)) if w.terrain.opaque(cell) else ():
        if any(w.has(id, kind) for kind in (Item, Corpse, Darkness)):
            w.place(id, open_cell(w, cell, towards))


def stuck_in(w: World, cell: Pos) -> list[int]:
    """Returns the creatures on a cell where a door, a wall or something solid has appeared."""
    if w.terrain.walkable(cell) and not w.terrain.opaque(cell):
        return []
    return [id for id in w.at(cell) if w.has(id, Creature)]


def _remoteness(w: World, cell: Pos, towards: Pos) -> tuple[bool, int]:
    return cell not in w.terrain.view(towards), steps_between(cell, towards)
