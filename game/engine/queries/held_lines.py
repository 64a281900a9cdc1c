"""Holding the line: foes that come within reach of one who holds it stop there, and must fight them."""

from game.engine.model.world import World
from game.engine.queries.creatures import can, compulsion, foes_in_reach, traits
from game.rules.grid import Pos

HOLDS_THE_LINE = "holds_the_line"


def challenger(w: World, who: int, cell: Pos | None = None) -> int | None:
    """Returns the foe whom a creature must fight, if it stands on this cell. The crazed heed none."""
    holders = (id for id in foes_in_reach(w, who, cell) if HOLDS_THE_LINE in traits(w, id))
    return next((id for id in holders if can(w, id, "act") and not compulsion(w, who)), None)


def until_held(w: World, who: int, path: tuple[Pos, ...]) -> tuple[Pos, ...]:
    """Returns as much of a move as is made before someone who holds the line stops it."""
    cells = enumerate((w.pos(who), *path))
    return path[: next((taken for taken, cell in cells if challenger(w, who, cell)), len(path))]
