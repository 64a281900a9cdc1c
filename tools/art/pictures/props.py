"""What several of the page paintings have in them: walls, flames, skulls, hands and the lantern-bearer."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, cutout
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.masonry import courses, stonework
from tools.art.pictures.modelling import Modeller, limb

BONE = "2a2838 5a5458 8c8474 b0a48c eee6d0"
CLOAK = "1c1220 38182a 6a2030 a83434 e06a44"
IRON = "14101c 2a2838 48526c 8896ae d6e0ea"
GILT = "3a1c14 7c4018 b87824 e8b440 fcd660 fff4b8"
SKIN = "5a2c2c 96503c cc8460 f0b48a ffe0b8"
WOOD = "241618 3a2420 66402a 926238 bc8a52"


def room(floor: int, length: int = 16, moss: float = 0.1) -> Painting:
    """Returns an unlit wall, and flagstones that run away to its foot."""
    layer, depth = Painting(), np.maximum(Y - floor + 30, 1)
    wall, flags = courses(X, Y, length, 9), courses((X - 88) * 30 / depth, np.log(depth) * 50, 17, 11)
    layer.paint(f.EVERYWHERE, stonework(np.where(floor > Y, wall, flags + 500), moss=moss))
    layer.darken(f.box(0, floor - 2, f.WIDTH, 4), 0.55)
    return layer


def flame(canvas: Painting, foot: Spot, size: float, codes: str = "98262e e8501e ffaa38 fff6c8") -> None:
    x, y = foot
    up = (y - Y) / (size * 3.2)
    off = abs(X - x - np.sin(up * 7 + x) * size * 0.45 * up)
    girth = size * np.clip(np.minimum((up + 0.05) * 4.5, (1 - up) * 1.35), -1, 1)
    canvas.haze(f.falloff((x, y - size), size * 5) * 0.5, codes.split()[1], 10)
    canvas.paint(off < girth, f.ramp(1.35 - off / size * 0.85 - up * 0.9, codes))


def skull(canvas: Painting, x: int, y: int, size: int, shading: float = 0) -> None:
    shape = f.ellipse((x, y), size + 0.4, size * 0.9) | f.box(x - size // 2, y, size // 2 * 2 + 1, size * 1.4)
    Modeller(canvas, (0.3, -0.7)).solid(shape, BONE, 1 + size // 6, shading + 0.15)
    sockets = np.hypot(abs(X - x) - size * 0.45, Y - y - size * 0.12) <= size * 0.3
    teeth = shape & (y + size < Y) & ((X - x) % 2 == 1)
    canvas.paint(sockets | teeth | f.box(x, y + size * 0.5, 1, size * 0.35), "14101c")


def hand(model: Modeller, palm: Spot, bearing: float, size: float, codes: str, spread: float = 24) -> None:
    """Paints an open hand whose fingers point along `bearing`, in degrees clockwise from the right."""

    def out(turn: float, reach: float) -> Spot:
        angle = np.radians(bearing + turn)
        return palm[0] + np.cos(angle) * reach * size, palm[1] + np.sin(angle) * reach * size

    for finger, reach in ((-3, 1.9), (-1.3, 2.6), (-0.3, 2.9), (0.7, 2.7), (1.7, 2.2)):
        turn = finger * spread
        model.solid(
            limb([palm, out(turn, reach * 0.65), out(turn + 9, reach)], size * 0.36, size * 0.16),
            codes,
            1,
            0.15,
        )
    model.solid(f.ellipse(palm, size, size), codes, 2, 0.1, outline=False)


def lantern_bearer(canvas: Painting, foot: tuple[int, int], tall: int, way: int = 1) -> None:
    """Paints a cloaked hero from behind, holding a lantern out to one side."""

    def at(across: float, up: float) -> Spot:
        return foot[0] + way * across * tall / 100, foot[1] - up * tall / 100

    model, thick = Modeller(canvas, (way * 0.9, -0.3)), tall / 15
    canvas.darken(f.ellipse(at(-10, 0), tall * 0.42, tall * 0.08), 0.45)
    for boot in (-10, 10):
        model.solid(
            limb([at(boot * 0.7, 26), at(boot, 3), at(boot + 5, 2)], thick, thick * 0.8), WOOD, 1, -0.1
        )
    model.solid(limb([at(-14, 42), at(-36, 12)], thick * 0.6, thick * 0.35), IRON, 1, 0.2)
    model.solid(limb([at(10, 64), at(28, 60), at(42, 74)], thick * 1.2, thick * 0.8), CLOAK, 1, 0.1)
    hem = [at(-28, 14), at(-16, 19), at(-6, 13), at(6, 18), at(20, 15)]
    cloak: Field = f.polygons([at(19, 62), at(10, 73), at(-10, 73), at(-19, 62), *hem])
    folds = np.sin((X - foot[0]) / np.maximum(Y - foot[1] + tall, 1) * 30) * 0.13
    model.solid(cloak, CLOAK, 2, folds - 0.05)
    model.solid(f.ellipse(at(0, 84), tall * 0.15, tall * 0.15), IRON, 2)
    model.solid(limb([at(-16, 77), at(0, 75), at(17, 79)], thick * 0.4, thick * 0.4), GILT, 1)
    model.solid(
        limb([at(-22, 64), at(-14, 68)], thick, thick) | limb([at(21, 64), at(14, 68)], thick, thick),
        IRON,
        1,
        0.1,
    )
    model.solid(f.ellipse(at(-3, 46), tall * 0.16, tall * 0.17), WOOD, 2, (X % 4 == 0) * -0.25 + 0.1)
    model.solid(f.ellipse(at(-3, 46), thick * 0.8, thick * 0.8), IRON, 1, 0.3)
    model.solid(limb([at(2, 100), at(-10, 102), at(-19, 90)], thick * 0.8, thick * 0.4), CLOAK, 1, 0.25)
    model.solid(f.ellipse(at(43, 75), thick, thick), SKIN, 1, 0.2)
    x, y = at(44, 73)
    canvas.haze(f.falloff((x, y + 8), tall * 0.5) * 0.6, "ffa040", 10)
    canvas.stamp(cutout("lantern"), (int(x), int(y) + cutout("lantern").height))


def motes(canvas: Painting, within: Field, count: int, code: str) -> None:
    for x, y in f.spots(within, count, count):
        canvas.pixels[x, y] = f.colour(code)
