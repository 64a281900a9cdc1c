"""Narrow ways, which one thing can block."""

from game.engine.model.world import World
from game.rules.grid import SIDES, Pos


def bars_a_passage(w: World, who: int) -> bool:
    """Returns whether something stands in a way that is one cell wide, or at its mouth."""

    def is_narrow(cell: Pos) -> bool:
        walls = [w.terrain.is_wall(cell.shifted(*way)) for way in SIDES]
        return not w.terrain.is_wall(cell) and walls in ([True, False] * 2, [False, True] * 2)

    return w.on_map(who) and any(is_narrow(w.pos(who).shifted(*way)) for way in ((0, 0), *SIDES))
