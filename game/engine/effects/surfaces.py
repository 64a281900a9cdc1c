"""Effects that lay and clear surfaces."""

from game.content.effects.surfaces import ClearSurface, Expose, LaySurface
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.surfaces import ExposeCells
from game.engine.model.world import World
from game.engine.mutations.skill_checks import seconds
from game.engine.mutations.surface_reactions import reacting
from game.engine.queries.effect_cells import cells_of


@handles(LaySurface)
def lay_surface(w: World, effect: LaySurface, subject: int, roles: Roles) -> None:
    row = w.content.surfaces[effect.surface]
    until = w.state.clock + seconds(w, effect.for_, row.name) if effect.for_ else None
    with reacting(w) as reaction:
        for cell in cells_of(w, effect, subject, roles):
            reaction.lay(cell, row, spreads=row.spreads, until=until)


@handles(ClearSurface)
def clear_surface(w: World, effect: ClearSurface, subject: int, roles: Roles) -> None:
    with reacting(w) as reaction:
        for cell in cells_of(w, effect, subject, roles):
            reaction.remove(cell, w.content.surfaces[effect.clear])


@handles(Expose)
def expose(w: World, effect: Expose, subject: int, roles: Roles) -> None:
    w.then(ExposeCells(tuple(cells_of(w, effect, subject, roles)), effect.expose))
