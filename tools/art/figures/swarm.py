"""The bee swarm: one bee, many times over, wound about a centre that moves with each pose."""

from math import cos, sin, sqrt

from tools.art.figures.frames import Point, PoseFrame, cells_of, moved
from tools.art.figures.grid_files import grids

BEES = 9
GOLDEN_ANGLE = 2.4  # radians; spreads them evenly with no rows


def _cloud(centre: Point, radii: Point, spin: float) -> list[Point]:
    turns = ((sqrt(n / BEES), n * GOLDEN_ANGLE + spin) for n in range(BEES))
    return [
        (centre[0] + round(radii[0] * out * cos(angle)), centre[1] + round(radii[1] * out * sin(angle)))
        for out, angle in turns
    ]


def swarm_poses() -> dict[str, PoseFrame]:
    bee = moved(cells_of(grids("ildior/beasts")["bee"]), -3, -4)
    flights = {
        "": _cloud((0, -14), (11, 10), 0),
        "@idle": _cloud((0, -14), (11, 10), 0.3),
        "@strike": _cloud((5, -11), (15, 7), 1),
        "@hurt": _cloud((-2, -16), (15, 12), 2),
        "@dead": [(-9, -1), (-5, -5), (4, -4), (8, 0)],
    }
    straggler = (-1, 0)
    return {pose: PoseFrame([moved(bee, *at) for at in (*bees, straggler)]) for pose, bees in flights.items()}
