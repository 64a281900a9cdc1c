"""What a room holds that the party has yet to find."""

from game.content.grid_geometry import block
from game.engine.components.objects import Door, Hidden, Looks, Trap
from game.engine.model.world import World
from game.rules.grid import Pos, steps_between

NEAR = 6  # cells, where there is no area to go by


def is_secret(w: World, id: int) -> bool:
    """Returns whether something is hidden, or is a door or a trap that a search could find."""
    door, trap = w.maybe(id, Door), w.maybe(id, Trap)
    unsprung = trap and w.get(id, Looks).sprite and not (trap.spotted or trap.sprung)
    return bool(w.has(id, Hidden) or (door and door.secret) or unsprung)


def things_round(w: World, cell: Pos) -> list[int]:
    """Returns all that is in a cell's area, hidden or not, with the doors in its walls."""
    area = w.terrain.area(cell)

    def is_here(id: int) -> bool:
        at = w.pos(id)
        if not area:
            return at.floor == cell.floor and steps_between(at, cell) <= NEAR
        return any(w.terrain.area(each) == area for each in (block(at) if w.has(id, Door) else (at,)))

    return [id for id, _ in w.each(Looks) if (w.on_map(id) or w.has(id, Hidden)) and is_here(id)]
