"""Narrow ways, which one thing can block."""

from game.content.grid_geometry import GAPS
from game.engine.model.world import World
from game.rules.grid import SIDES, Pos


def bars_a_passage(w: World, who: int) -> bool:
    """Returns whether a thing stands in a passage, ledge or bridge that is one cell wide, or at its mouth."""

    def is_edge(cell: Pos) -> bool:
        return w.terrain.is_wall(cell) or w.terrain.ground(cell) in GAPS

    def is_one_cell_wide(cell: Pos) -> bool:
        edges = [is_edge(cell.shifted(*way)) for way in SIDES]
        return not is_edge(cell) and edges in ([True, False] * 2, [False, True] * 2)

    return w.on_map(who) and any(is_one_cell_wide(w.pos(who).shifted(*way)) for way in ((0, 0), *SIDES))
