"""The painting that opens The Long Dance, and the ballroom's parts, which its pages share."""

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb
from tools.art.pictures.props import BONE, GILT, flame, lantern_bearer, motes, skull

ROSE = "4c1838 a03c68 e078a0 f8b8cc fff0f0"
BLUE = "14143c 24245c 3c44a0 687ad8 a8b8f8"
PRIMROSE = "7c4018 c48c2c fcd660 fff4b8"
WIG = "48526c 8896ae d6e0ea ffffff"
RED = "240c18 541626 98262e d4483a"


def hall(canvas: Painting, middle: int, floor: int, bay: int) -> None:
    """Paints an arcade of mirrors, and a chequered floor that runs away to its foot."""
    canvas.paint(f.EVERYWHERE, f.ramp(0.35 + f.noise(30, 30, 2) * 0.3, "7c5848 b89870 e8d0a0"))
    across = (X - middle + bay // 2) % bay - bay // 2
    out = np.hypot(across, np.minimum(Y - floor * 0.36, 0))
    canvas.paint((out < bay * 0.42) & (floor - 14 > Y), f.ramp(0.7 - across / bay, GILT), outline=True)
    gleam = ((X + Y) % 37 < 5) * 0.2
    canvas.paint((out < bay * 0.35) & (floor - 17 > Y), f.ramp(0.85 - Y / floor * 0.6 + gleam, BLUE))
    canvas.paint(f.box(0, floor - 10, f.WIDTH, 3), "e8b440", outline=True)
    depth = np.maximum(Y - floor + 46, 1)
    squares = (np.floor((X - middle) / depth * 2.6) + np.floor(620 / depth)) % 2
    shine = f.noise(5, 60, 4) * 0.2
    canvas.paint(floor <= Y, f.ramp(0.15 + squares * 0.5 + shine, "6a3040 a86860 e0b898 f8e8c8"), True)


def chandelier(canvas: Painting, x: int, y: int, size: int) -> None:
    canvas.haze(f.falloff((x, y - 4), size * 1.6) * 0.55, "ffe0a0")
    canvas.paint(f.box(x, 0, 1, y), "c48c2c", outline=True)
    for tier, reach in ((y - size // 2, size // 2), (y, size)):
        for across in range(-reach, reach + 1, max(reach // 3, 4)):
            sag = round((1 - (across / reach) ** 2) * reach / 5)
            canvas.paint(
                f.strokes([(x + across, tier + sag), (x, tier + reach * 0.7)]) & (Y % 2 == 0), "e8f0ff"
            )
            canvas.paint(f.box(x + across, tier + sag - 5, 2, 5), "eee6d0")
            flame(canvas, (x + across + 0.5, tier + sag - 5), 2)
        hoop = f.ellipse((x, tier), reach + 1, reach / 5 + 2) & ~f.ellipse(
            (x, tier - 2), reach + 1, reach / 5 + 1
        )
        canvas.paint(hoop, f.ramp(0.7 - (X - x) / size * 0.3, GILT), outline=True)


def _couple(canvas: Painting, x: int, foot: int, tall: int, gown: str, coat: str, way: int) -> None:
    model, unit = Modeller(canvas, (-0.4, -0.8)), tall / 100

    def at(*spots: tuple[int, int]) -> str:
        return " ".join(f"{round(x + way * across * unit)},{round(foot - up * unit)}" for across, up in spots)

    canvas.darken(f.ellipse((x, foot), 48 * unit, 7 * unit), 0.65)
    for leg in (at((18, 44), (22, 22), (20, 2)), at((22, 44), (32, 26), (42, 8))):
        model.solid(limb(leg, 4 * unit, 2.4 * unit), BONE, 1, 0.4)
    model.solid(blob(at((10, 78), (28, 78), (28, 54), (46, 34), (14, 40))), coat, 2)
    skirt = blob(at((-14, 60), (0, 58), (18, 26), (22, 0), (-20, -4), (-56, 6), (-40, 36)))
    model.solid(
        skirt, gown, 3, np.sin((X - x + way * 8 * unit) / np.maximum(Y - foot + tall * 0.8, 1) * 16) * 0.15
    )
    model.solid(limb(at((-7, 56), (-12, 72)), 5 * unit, 7 * unit), gown, 2)
    model.solid(limb(at((-10, 74), (2, 66), (16, 72)), 2 * unit, 2 * unit), BONE, 1, 0.4)
    for across, wig in ((-15, 13), (18, 8)):
        head = round(x + way * across * unit), round(foot - 87 * unit)
        model.solid(f.ellipse((head[0], head[1] - wig * unit * 0.6), 10 * unit, (wig + 2) * unit), WIG, 2)
        skull(canvas, *head, max(3, round(7 * unit)), 0.2)


def ballroom() -> pg.Surface:
    """Paints the dead waltzing under chandeliers, seen from the mouth of a tunnel."""
    canvas, scene = Painting(), Painting()
    hall(scene, 312, 140, 56)
    _couple(scene, 312, 158, 48, PRIMROSE, RED, 1)
    _couple(scene, 252, 172, 58, BLUE, RED, -1)
    _couple(scene, 362, 204, 86, ROSE, BLUE, 1)
    canvas.lay(scene, lamp((312, 90), 170, (0.6, 0.5, 0.3)) + np.array((0.62, 0.56, 0.62)))
    for x, y, size in ((250, 52, 16), (384, 48, 18), (314, 46, 30)):
        chandelier(canvas, x, y, size)
    motes(canvas, (X > 220) & (Y < 190), 40, "fff0a8")
    rock = f.distance((330, 150), 0.82) + f.noise(14, 14, 3, 2) * 22 > 146
    canvas.paint(
        rock,
        f.ramp(f.noise(20, 9, 5, 3) * 0.5 + f.falloff((300, 150), 130) * 0.6, "14101c 2a2030 5a4044 8c6450"),
        True,
    )
    lantern_bearer(canvas, (256, 238), 56)
    return canvas.finished()
