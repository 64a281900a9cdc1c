"""A floor as rows of text."""

import numpy as np

from game.content.floors import Floor, Ground
from game.content.map_objects import DoorObject, ExitObject, MonsterObject, Start

# Where objects share a cell, the later of these shows.
SIGNS = {MonsterObject: "m", DoorObject: "+", ExitObject: ">", Start: "@"}


def plan_of(floor: Floor) -> list[str]:
    """Returns a floor as rows of text, trimmed to its bounds, with no spaces at their ends."""
    cells = np.select([floor.ground == Ground.NOTHING, floor.ground == Ground.WALL], [" ", "#"], ".")
    for model, sign in SIGNS.items():
        for thing in floor.objects:
            if isinstance(thing, model):
                cells[thing.pos.y, thing.pos.x] = sign
    ys, xs = np.nonzero(cells != " ")
    return ["".join(row).rstrip() for row in cells[ys.min() : ys.max() + 1, xs.min() :].tolist()]
