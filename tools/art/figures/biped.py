"""Poses a two-legged figure from one armless grid.

Besides the palette's letters the grid has `[` and `]` for the shoulders and `K` for the eyes.
"""

from dataclasses import dataclass, replace

from tools.art.figures.frames import Cells, Point, PoseFrame, bounds, cells_of, grounded, line, moved, turned
from tools.art.pixels import Grid

SIDES = {"off": ("[", -1), "main": ("]", 1)}
OPEN_EYES = "KEp"
DULLED = str.maketrans("XVROYBLHI", "xWroybMhi")  # each ramp's highlight, one step down


@dataclass(frozen=True)
class Biped:
    body: Grid
    sleeve: str  # light, dark
    skin: str = "Ss"
    legs: int = 3  # the rows that stay planted while the rest leans
    arm_width: int = 2
    recolour: tuple[str, str] = ("", "")
    hat: Cells | None = None  # placed in the body grid's coordinates
    weapon: Cells | None = None  # upright, with its grip on the origin
    rest: tuple[Point, Point] = ((3, 2), (3, 1))  # off and main hand, outwards and down from the shoulder


@dataclass(frozen=True)
class BipedPose:
    lean: int = 0  # how far the top of the head moves forward
    sink: int = 0
    stride: int = 0
    reach: tuple[Point, Point] | None = None
    eyes_shut: bool = False
    thrust: bool = False


STANDING = {
    "": BipedPose(),
    "@idle": BipedPose(sink=1),
    "@strike": BipedPose(lean=4, sink=1, stride=2, reach=((3, -1), (4, 2)), thrust=True),
    "@hurt": BipedPose(lean=-4, reach=((3, -3), (4, -2)), eyes_shut=True),
}
LIMP = BipedPose(reach=((0, 4), (0, 4)), eyes_shut=True)


def poses(puppet: Biped) -> dict[str, PoseFrame]:
    return {name: _standing(puppet, pose) for name, pose in STANDING.items()} | {"@dead": _lying(puppet)}


def _standing(puppet: Biped, pose: BipedPose) -> PoseFrame:
    body = _bent(_dressed(puppet, pose.eyes_shut), puppet.legs, pose)
    arms: Cells = {}
    fists: Cells = {}
    hands = {}
    for (hand, (mark, side)), (out, down) in zip(SIDES.items(), pose.reach or puppet.rest, strict=True):
        shoulder = next(at for at, key in body.items() if key == mark)
        body[shoulder] = puppet.sleeve[0]
        hands[hand] = (shoulder[0] + side * out, shoulder[1] + down)
        for joint in line(shoulder, hands[hand]):
            arms |= _blob(joint, side, puppet.arm_width, puppet.sleeve) | arms
        fists |= _blob(hands[hand], side, puppet.arm_width, puppet.skin)
    layers = [arms | body | fists]
    if puppet.weapon:
        held = moved(turned(puppet.weapon, clockwise=True) if pose.thrust else puppet.weapon, *hands["main"])
        layers.append({at: fists.get(at, key) for at, key in held.items() if at[1] <= 0})
    return PoseFrame(layers, hands)


def _lying(puppet: Biped) -> PoseFrame:
    body = grounded(turned(_standing(replace(puppet, weapon=None), LIMP).layers[0], clockwise=False))
    dropped = moved(grounded(turned(puppet.weapon, clockwise=True)), 8, 0) if puppet.weapon else {}
    return PoseFrame([dropped, flattened(body)])


def flattened(body: Cells) -> Cells:
    """Drops every fourth row, as the floor is seen at a slant, and dulls the colours."""
    return {(x, y - y // 4): key.translate(DULLED) for (x, y), key in body.items() if y % 4 != 3}


def _dressed(puppet: Biped, eyes_shut: bool) -> Cells:
    """Returns the body in its colours and hat, with the origin between its feet."""
    body = cells_of([row.translate(str.maketrans(*puppet.recolour)) for row in puppet.body])
    if eyes_shut:
        body = _with_eyes_shut(body, puppet.skin[0])
    body = {at: key.replace("K", "k") for at, key in body.items()} | (puppet.hat or {})
    shoulders = bounds({at: key for at, key in body.items() if key in "[]"})
    return moved(body, -shoulders.centerx, 1 - len(puppet.body))


def _with_eyes_shut(body: Cells, skin: str) -> Cells:
    shut = dict(body)
    eyes = {at: key for at, key in body.items() if key in OPEN_EYES}
    for (x, y), key in eyes.items():
        if key != "K":
            shut[x, y] = "k"
        elif (x, y + 1) in eyes:
            shut[x, y] = skin
        else:
            shut[x + (1 if x >= bounds(eyes).centerx else -1), y] = "k"
    return shut


def _bent(body: Cells, legs: int, pose: BipedPose) -> Cells:
    """Leans the trunk row by row. All above the shoulders moves as one, so that the face keeps its shape."""
    neck = min(y for (_, y), key in body.items() if key in "[]") - 2
    bent = {}
    for (x, y), key in sorted(body.items(), key=lambda cell: -cell[0][1]):
        if y > -legs:
            spread = round(pose.stride * (y + legs) / legs)
            bent[x + (spread if x >= 0 else -spread), y] = key
        else:
            bent[x + round(0.75 * pose.lean * min(1, (y + legs) / (neck + legs))), y + pose.sink] = key
    return bent


def _blob(at: Point, side: int, width: int, colours: str) -> Cells:
    """Draws a square of limb, lit from above, that grows from `at` towards the body."""
    return {
        (at[0] - side * i, at[1] + j): colours[j == width - 1] for i in range(width) for j in range(width)
    }
