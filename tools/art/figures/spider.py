"""The giant spider: a grid for its body, and eight jointed legs placed for each pose."""

from tools.art.figures.library import grids
from tools.art.figures.stage import Cells, Frame, Point, cells_of, grounded, line, moved

Leg = tuple[Point, Point, Point]  # hip, knee, foot
NEAR: list[Leg] = [
    ((-1, -5), (-10, -9), (-14, 0)),
    ((0, -4), (-5, -7), (-8, 0)),
    ((2, -4), (0, -6), (-1, 0)),
    ((8, -5), (13, -9), (14, 0)),
]
FAR: list[Leg] = [
    ((-4, -9), (-13, -14), (-15, -6)),
    ((2, -8), (3, -15), (6, -12)),
    ((6, -8), (11, -14), (15, -8)),
    ((4, -4), (4, -3), (5, 0)),
]
REARING: list[Leg] = [((9, -8), (14, -12), (18, -7)), ((7, -10), (11, -18), (17, -15))]
CURLED: list[Leg] = [
    ((x, -6), (x + lean * 3, -12), (x, -15 + abs(x) // 3)) for x, lean in ((-6, -1), (-2, -1), (3, 1), (7, 1))
]


def _legs(legs: list[Leg], colours: str, dx: int = 0, dy: int = 0) -> Cells:
    """Hips and knees follow the body by (dx, dy) while the feet stay put."""
    cells: Cells = {}
    for hip, knee, foot in legs:
        bend = (knee[0] + dx, knee[1] + dy)
        cells |= dict.fromkeys(line((hip[0] + dx, hip[1] + dy), bend) + line(bend, foot), colours[0])
        cells[bend] = colours[1]
    return cells


def spider_poses() -> dict[str, Frame]:
    body = moved(grounded(cells_of(grids("monsters")["spider"])), 0, -2)
    blind = {at: key.replace("E", "k") for at, key in body.items()}

    def crouch(trunk: Cells, dx: int, dy: int) -> Frame:
        return Frame([_legs(FAR, "3o", dx, dy), moved(trunk, dx, dy), _legs(NEAR, "4O", dx, dy)])

    upturned = grounded({(x, -y): key for (x, y), key in blind.items()})
    return {
        "": crouch(body, 0, 0),
        "@idle": crouch(body, 0, 1),
        "@strike": Frame(
            [
                _legs(FAR[:2], "3o", 3, -2),
                moved(body, 3, -2),
                _legs(NEAR[:3], "4O", 2, -1) | _legs(REARING, "4O"),
            ]
        ),
        "@hurt": crouch(blind, -2, 2),
        "@dead": Frame([_legs(CURLED, "4O"), upturned]),
    }
