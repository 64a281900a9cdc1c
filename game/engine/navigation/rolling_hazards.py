"""Where rolling features are going, and where to get out of their way, from the known map alone."""

from itertools import islice

from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos, steps_between

CELLS_WEIGHED = 60


def lanes(chart: KnownMap) -> dict[Pos, str]:
    """Returns the cells that something is about to roll over, each with its name."""
    rolling = (thing for thing in chart.things.values() if thing.kind == "feature")
    return {cell: thing.name for thing in rolling for cell in thing.hazard}


def cover_from(chart: KnownMap, here: Pos, party: int) -> Pos | None:
    """Returns the nearest safe cell that leaves the most room for the rest of a party behind its leader."""
    lane, unsafe = lanes(chart), chart.hazards()
    near = (cell for cell, _ in islice(chart.spread(here, cross=False), CELLS_WEIGHED) if cell not in unsafe)
    return max(near, key=lambda cell: min(party, *(steps_between(cell, each) for each in lane)), default=None)
