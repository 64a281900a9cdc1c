"""Where a monster will not go, for fear of a kind of damage."""

from game.content.grid_geometry import block
from game.engine.components.creatures import Creature
from game.engine.components.objects import Flame
from game.engine.model.world import World
from game.engine.queries.creatures import opposed, standing
from game.engine.queries.damage_kinds import fears, kinds_shown
from game.engine.queries.defences import defences
from game.rules.grid import Pos


def dreaded_cells(w: World, who: int) -> set[Pos]:
    """Returns the cells beside each foe in view who brandishes what it fears, and beside each such flame."""
    if not any(each.response == "fears" for each in defences(w, who)):
        return set()
    in_view = w.among(w.terrain.view(w.pos(who)))
    threats = (
        id
        for id in in_view
        if w.has(id, Flame) or (w.has(id, Creature) and opposed(w, who, id) and standing(w, id))
    )
    feared = (id for id in threats if any(fears(w, who, kind) for kind in kinds_shown(w, id)))
    return {cell for id in feared for cell in block(w.pos(id))}
