"""Poses a creature that has no arms to swing: a bird, a hound, a worm."""

from tools.art.figures.biped import flattened
from tools.art.figures.frames import Cells, PoseFrame, bounds, cells_of, grounded
from tools.art.pixels import Grid


def beast_poses(
    body: Grid,
    legs: int = 3,
    strike: Grid | None = None,
    dead: Grid | None = None,
    recolour: tuple[str, str] = ("", ""),
) -> dict[str, PoseFrame]:
    """Returns every pose. Without grids for them, it strikes by lunging and dies by rolling over."""

    def painted(grid: Grid, eyes: str = "kE") -> Cells:
        swaps = str.maketrans(recolour[0] + "KE", recolour[1] + eyes)
        return grounded(cells_of([row.translate(swaps) for row in grid]))

    standing, blind = painted(body), painted(body, eyes="kk")
    drawn = {
        "": standing,
        "@idle": _swayed(standing, legs, sink=1),
        "@strike": _swayed(painted(strike), legs, lean=2) if strike else _swayed(standing, legs, 7, 2),
        "@hurt": _swayed(blind, legs, lean=-4, sink=1),
        "@dead": painted(dead)
        if dead
        else flattened(grounded({(x, -y): key for (x, y), key in blind.items()})),
    }
    return {pose: PoseFrame([cells]) for pose, cells in drawn.items()}


def _swayed(body: Cells, legs: int, lean: int = 0, sink: int = 0) -> Cells:
    """Drops all above the planted rows by `sink`, and leans each row further the higher it is."""
    height = bounds(body).height - legs
    planted = {(x, y): key for (x, y), key in body.items() if y > -legs}
    return planted | {
        (x + round(lean * (1 - legs - y) / height), y + sink): key
        for (x, y), key in body.items()
        if y <= -legs
    }
