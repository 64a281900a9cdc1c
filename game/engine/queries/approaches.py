"""The cells beside something that a hero could stand on this round."""

from collections.abc import Mapping

from game.content.grid_geometry import block
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.encounters import pinned_by
from game.engine.queries.fights import moves, open_to, plan_of, planned_pos
from game.engine.queries.pathfinding import Path
from game.rules.grid import Pos

Approaches = Mapping[Pos, Path | None]  # the way to each cell, or None where any planned move stands


@steady
def approaches(w: World, hero: int, there: Pos) -> Approaches:
    """Returns the cells beside `there`, nearest first. A hero who has planned a move has just that one."""
    stands = _stands(w, hero)
    cells = (cell for cell in stands if cell != there and cell in block(there))
    return {cell: stands[cell] for cell in cells if w.terrain.touches(cell, there)}


@steady
def _stands(w: World, hero: int) -> Approaches:
    here = planned_pos(w, hero)
    if plan_of(w, hero).path or here != w.pos(hero) or pinned_by(w, hero):
        return {here: None}
    reach = moves(w, hero, w.rules.move, wary=True)
    return {cell: reach.path_to(cell) or None for cell in reach if cell == here or open_to(w, hero, cell)}
