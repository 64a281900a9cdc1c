"""The Night Demon: grids for its left half, mirrored, and wings stretched over bones for each pose."""

from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from tools.art.figures.biped import flattened
from tools.art.figures.frames import Cells, Point, PoseFrame, bounds, cells_of, grounded, line, moved, turned
from tools.art.figures.grid_files import grids

SHADED = str.maketrans("BY", "by")
BLIND = str.maketrans("Ffe", "kkn")
SPENT = str.maketrans("FfepPBb", "kk11132")
WITHERED = str.maketrans("pBbnrq", "2321q1")
BURNT = str.maketrans("nbBrqpP", "3452143")
WING_ROOT, SHOULDER, HIPS = (7, -26), (-10, -26), -12
HORNS, JAWS, NECK = -51, -32, -30


class Wing(NamedTuple):
    """The right wing: its wrist, and the tips of its fingers from the outermost in."""

    wrist: Point
    tips: tuple[Point, ...]


SPREAD = Wing((21, -52), ((42, -40), (39, -23), (27, -13), (8, -16)))
SETTLED = Wing((21, -51), ((41, -38), (38, -21), (26, -12), (8, -15)))
FLUNG = Wing((23, -54), ((45, -52), (45, -33), (32, -19), (8, -17)))
FLINCHING = Wing((18, -50), ((30, -33), (27, -18), (20, -11), (8, -15)))
FALLEN = Wing((19, -15), ((38, -5), (31, 0), (20, 0), (6, 0)))


def _mirrored(cells: Cells) -> Cells:
    return {(-x, y): key for (x, y), key in cells.items()}


def _whole(name: str, top: int) -> Cells:
    """Mirrors a half about the grid's last column, with the light coming from the left."""
    grid = grids("ildior/demon")[name]
    left = moved(cells_of(grid), 1 - len(grid[0]), top)
    return {(x, y): key.translate(SHADED) if x > 3 else key for (x, y), key in _mirrored(left).items()} | left


def _web(wrist: Point, outer: Point, inner: Point) -> Cells:
    """Draws the skin between two fingers: darker towards the outer one, with a scalloped, glowing edge."""
    span = dist(outer, inner)
    middle = (outer[0] + inner[0]) / 2, (outer[1] + inner[1]) / 2
    away = 0.3 * span / dist(wrist, middle)
    bite = middle[0] + (middle[0] - wrist[0]) * away, middle[1] + (middle[1] - wrist[1]) * away
    radius = min(dist(bite, outer), dist(bite, inner))
    box = bounds(dict.fromkeys((wrist, outer, inner), ""))
    cells = {}
    for at in product(range(box.left, box.right), range(box.top, box.bottom)):
        sides = [_side(a, b, at) for a, b in pairwise((wrist, outer, inner, wrist))]
        clear = dist(at, bite) - radius
        if min(sides) >= 0 and clear >= 0:
            shadowed = sides[0] < sides[2] * (0.5 + 0.4 * (sum(at) % 2))
            cells[at] = "p" if clear < 1 else "q" if shadowed else "r"
    return cells


def _side(start: Point, end: Point, at: Point) -> int:
    return (end[0] - start[0]) * (at[1] - start[1]) - (end[1] - start[1]) * (at[0] - start[0])


def _wings(wing: Wing, root: Point = WING_ROOT) -> Cells:
    cells: Cells = {}
    for outer, inner in pairwise((*wing.tips, root)):
        cells |= _web(wing.wrist, outer, inner)
    for tip in wing.tips[:-1]:
        cells |= dict.fromkeys(line(wing.wrist, tip), "n") | {tip: "I"}
    for end in (root, wing.tips[0]):
        bone = dict.fromkeys(line(wing.wrist, end), "b")
        cells |= bone | moved(dict.fromkeys(bone, "B"), 0, -1)
    cells |= moved(cells_of(["I..", "II.", ".Ii", "bBb"]), wing.wrist[0] - 1, wing.wrist[1] - 4)
    return cells | _mirrored(cells)


def _arm(raised: bool) -> Cells:
    """Draws the left arm."""
    hanging = moved(cells_of(grids("ildior/demon")["arm"]), -8, 0)
    return moved(turned(hanging, clockwise=True) if raised else hanging, *SHOULDER)


def _standing(
    wing: Wing, lean: int = 0, sink: int = 0, roaring: bool = False, blind: bool = False
) -> PoseFrame:
    head = _whole("head", HORNS) | (_whole("jaws", JAWS) if roaring or blind else {})
    if blind:
        head = {at: key.translate(BLIND) for at, key in head.items()}
    trunk = _whole("trunk", NECK)
    legs = {(x, y): key for (x, y), key in trunk.items() if y > HIPS}
    chest = {at: key for at, key in trunk.items() if at not in legs}
    arms = _arm(raised=blind) | _mirrored(_arm(raised=roaring))
    return PoseFrame(
        [
            moved(_wings(wing), lean, 0) | moved(cells_of(grids("ildior/demon")["tail"]), 8, -10),
            moved(arms, lean, sink),
            legs | moved(chest, lean, sink),
            moved(head, 2 * lean, 2 * sink if roaring else sink),
        ]
    )


def _dead() -> PoseFrame:
    head = {at: key.translate(SPENT) for at, key in _whole("head", 0).items()}
    wings = {at: key.translate(WITHERED) for at, key in _wings(FALLEN, root=(4, -4)).items()}
    return PoseFrame([wings, flattened(grounded(head))])


def demon_poses() -> dict[str, PoseFrame]:
    return {
        "": _standing(SPREAD),
        "@idle": _standing(SETTLED, sink=1),
        "@strike": _standing(FLUNG, lean=2, sink=2, roaring=True),
        "@hurt": _standing(FLINCHING, lean=-2, blind=True),
        "@dead": _dead(),
    }


def burnt_demon_poses() -> dict[str, PoseFrame]:
    """Returns the demon as daylight leaves it: grey and blistered, with holes in its wings."""
    return {
        pose: PoseFrame([_burnt(layer) for layer in frame.layers]) for pose, frame in demon_poses().items()
    }


def _burnt(cells: Cells) -> Cells:
    return {
        (x, y): "s" if key in "bB" and (x * 3 + y * y) % 11 == 0 else key.translate(BURNT)
        for (x, y), key in cells.items()
        if key not in "rq" or (x // 3 * 2 + y // 4 * 3) % 7
    }
