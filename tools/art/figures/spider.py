"""The giant spider: a grid for its body, and eight jointed legs placed for each pose."""

from tools.art.figures.frames import Cells, Point, PoseFrame, cells_of, grounded, line, moved
from tools.art.figures.grid_files import grids

# The right side's legs from back to front, as hip, knee and foot. The left side mirrors them.
Leg = tuple[Point, Point, Point]
PLANTED: list[Leg] = [
    ((4, -11), (9, -18), (13, -14)),
    ((4, -8), (11, -12), (15, -6)),
    ((4, -6), (10, -7), (13, 0)),
    ((4, -4), (7, -4), (8, 0)),
]
REARING: list[Leg] = [
    ((4, -11), (8, -17), (14, -19)),
    ((4, -8), (11, -13), (17, -13)),
    ((4, -6), (11, -7), (17, -5)),
    PLANTED[3],
]
CURLED: list[Leg] = [
    ((2, -5), (4, -12), (2, -14)),
    ((4, -5), (8, -10), (6, -14)),
    ((5, -3), (11, -7), (10, -11)),
    ((5, -1), (12, -2), (14, -5)),
]


def _legs(legs: list[Leg], side: int, dx: int = 0, dy: int = 0) -> Cells:
    """Draws the legs. Hips and knees follow the body by (dx, dy) while the feet stay put."""
    cells: Cells = {}
    for leg in legs:
        hip, knee, foot = ((side * x, y) for x, y in leg)
        hip, knee = (hip[0] + dx, hip[1] + dy), (knee[0] + dx, knee[1] + dy)
        cells |= dict.fromkeys(line(hip, knee), "4") | dict.fromkeys(line(knee, foot), "3")
        cells |= dict.fromkeys(line(knee, foot)[:2], "o") | {knee: "O", foot: "i"}
    return cells


def _crouch(body: Cells, dx: int, dy: int, leading: list[Leg] = PLANTED) -> PoseFrame:
    return PoseFrame([_legs(PLANTED, -1, dx, dy) | _legs(leading, 1, dx, dy), moved(body, dx, dy)])


def spider_poses() -> dict[str, PoseFrame]:
    body = moved(grounded(cells_of(grids("monsters")["spider"])), 0, -1)
    blind = {at: key.replace("E", "k") for at, key in body.items()}
    belly = grounded({(x, y): key for (x, y), key in blind.items() if y < -9})
    return {
        "": _crouch(body, 0, 0),
        "@idle": _crouch(body, 0, 1),
        "@strike": _crouch(body, 3, -2, REARING),
        "@hurt": _crouch(blind, -2, 1),
        "@dead": PoseFrame([_legs(CURLED, -1) | _legs(CURLED, 1), belly]),
    }
