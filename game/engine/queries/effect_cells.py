"""The cells that an effect on the ground falls on."""

from game.content.effects.base import CellEffect
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.inventory import whereabouts
from game.rules.grid import Pos


def cells_of(w: World, effect: CellEffect, subject: int, roles: Roles) -> list[Pos]:
    """Returns the cells that `at` names, or else those aimed at, or else the subject's, and their radius."""
    if effect.at:
        centres = w.terrain.named_cells.get(effect.at, ())
    else:
        centres = roles.cells or (whereabouts(w, subject),)
    if not effect.radius:
        return sorted(centres)
    pools = (w.terrain.pool(centre, effect.radius) for centre in centres)
    return sorted(cell for cell in frozenset[Pos]().union(*pools) if not w.terrain.opaque(cell))
