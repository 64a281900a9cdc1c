"""Finds the open floor nearest to a cell that was picked on the map."""

from game.content.floors import Ground
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos, steps_between


def floor_near(chart: KnownMap, cell: Pos) -> Pos:
    """Returns the nearest open floor, since the middle of a place may be a pit or a table."""
    solid = chart.solid_cells() | {thing.pos for thing in chart.things.values() if thing.kind == "door"}
    floor = (pos for pos, ground in chart.ground.items() if ground is Ground.FLOOR and pos not in solid)
    same_level = (pos for pos in floor if pos.floor == cell.floor)
    return min(same_level, key=lambda pos: steps_between(pos, cell), default=cell)
