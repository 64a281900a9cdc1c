"""The one rule for corners, doorways and reach, which the real map, the known map and the proof all ask.

Each caller says where its own walls and doors are. Whatever can be stepped to can be reached, and whatever
can be reached is in line of sight.
"""

from collections.abc import Callable

from game.rules.grid import Pos, cell_at, steps_between

CellTest = Callable[[Pos], bool]


def flanks(cell: Pos, other: Pos) -> tuple[Pos, ...]:
    """Returns the two cells that a diagonal between neighbours passes between. A straight line has none."""
    if cell.x == other.x or cell.y == other.y:
        return ()
    return cell_at(cell.floor, other.x, cell.y), cell_at(cell.floor, cell.x, other.y)


def can_reach(cell: Pos, other: Pos, is_opaque: CellTest) -> bool:
    """Returns whether `other` is a neighbour, and not round the corner of a wall or a shut door."""
    return steps_between(cell, other) <= 1 and not any(map(is_opaque, flanks(cell, other)))


def can_step(cell: Pos, other: Pos, is_wall: CellTest, is_doorway: CellTest) -> bool:
    """Returns whether the way to a neighbour is clear, if there is footing there.

    No diagonal cuts a wall's corner, or goes into, out of or past a doorway. So opening or shutting a door
    changes only whether its own cell can be entered.
    """
    sides = flanks(cell, other)
    return not sides or not (any(map(is_wall, sides)) or any(map(is_doorway, (cell, other, *sides))))
