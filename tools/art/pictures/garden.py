"""The painting that opens The Drowned Garden."""

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import Spot, X, Y
from tools.art.pictures.modelling import Modeller, blob, limb
from tools.art.pictures.props import lantern_bearer, motes

LEAF = "14201c 284632 4c743e 7ea050 c0d890"
RIND = "3a1c14 7c3418 aa4a1e e68030 fcb860"
GLASS = "14282c 245048 4c8860 a8c068 fce890"
WATER_LINE = 176


def glasshouse() -> pg.Surface:
    """Paints a glasshouse up to its sills in water, with a pea going out through the roof."""
    canvas = Painting()
    glow = f.falloff((320, 130), 110)
    canvas.paint(
        f.EVERYWHERE, f.ramp(glow * 0.7 + f.noise(26, 14, 4, 3) * 0.3, "0a1014 122424 1c3c34 34604c")
    )
    model = Modeller(canvas, (-0.5, -0.6))
    thicket = f.noise(18, 400, 3, 3) * 50 + 112 < Y
    canvas.paint(thicket, f.ramp(f.noise(4, 3, 5, 2) * 0.5 + glow * 0.4 - 0.1, LEAF), outline=True)
    _house(canvas)
    _pea(model)
    for x, size in ((236, 15), (402, 20)):
        pumpkin(model, (x, WATER_LINE - size * 0.5), size)
    for x, y in ((214, 128), (252, 112), (392, 104)):
        sunflower(model, (x, y), 6, WATER_LINE)
    _flood(canvas)
    for x, y, size in ((300, 206, 14), (352, 222, 20), (392, 198, 11), (196, 196, 10)):
        notch = (abs(Y - y) * 4 < X - x) & (x < X)
        model.solid(f.ellipse((x, y), size, size * 0.3) & ~notch, LEAF, 1, 0.05)
    model.solid(f.ellipse((246, 234), 40, 11), LEAF, 2, np.sin(np.arctan2(Y - 234, (X - 246) / 4) * 14) * 0.1)
    motes(canvas, (X > 200) & (Y < 170), 36, "fce890")
    lantern_bearer(canvas, (244, 233), 52)
    return canvas.finished()


def _house(canvas: Painting) -> None:
    dome = f.ellipse((320, 112), 36, 46) | f.box(284, 112, 73, 70)
    wings = f.ellipse((320, 146), 76, 26) | f.box(244, 146, 153, 36)
    light = f.falloff((320, 150), 70) * 1.1 - (f.noise(7, 6, 9, 2) > 0.55) * 0.4 + 0.15
    ribs = (X - 320) / np.sqrt(np.clip(1 - (np.minimum(Y - 112, 0) / 47) ** 2, 0.02, 1))
    for shape, across in ((wings, X - 320), (dome, ribs)):
        canvas.paint(shape, f.ramp(light, GLASS), outline=True)
        bars = (across % 9 < 1.2) | (Y % 16 == 0) | f.edge(shape, 0, -1)
        canvas.paint(shape & bars, f.ramp(0.9 - abs(X - 305) / 110, "48605c 8ca498 dce8d4", 0))


def _pea(model: Modeller) -> None:
    for phase in (0, np.pi):
        path = [(322 + np.sin(y / 15 + phase) * 7 + (84 - y) * 0.2, y) for y in range(84, -12, -6)]
        model.solid(limb(path, 5, 6), LEAF, 2, 0.1)
    for outline in (
        "332,54 296,30 270,42 292,60",
        "336,34 362,12 390,26 364,44",
        "328,16 310,-4 288,6 306,24",
        "332,68 356,54 376,68 354,78",
    ):
        model.solid(blob(outline), LEAF, 3, 0.1)
    model.solid(limb("372,36 378,54 374,72", 3, 5), LEAF, 2, 0.25 + np.sin(Y * 0.8) * 0.12)


def _flood(canvas: Painting) -> None:
    """Mirrors all that is above the water line in what is below it."""
    ripple = (np.sin(Y * 1.3) * (1 + (Y - WATER_LINE) / 16)).astype(int)
    mirror = canvas.pixels[
        np.clip(X + ripple, 0, f.WIDTH - 1), np.clip(2 * WATER_LINE - Y - 1, 0, f.HEIGHT - 1)
    ]
    lit = np.array((0.4, 0.55, 0.62)) + lamp((266, 214), 40, (0.9, 0.5, 0.1))
    canvas.paint(Y >= WATER_LINE, mirror * lit + f.colour("061420"))
    canvas.paint((Y >= WATER_LINE) & (f.noise(14, 1, 6) > 0.87), "3c7078")


def pumpkin(model: Modeller, at: Spot, size: float) -> None:
    x, y = at
    model.solid(limb([(x, y - size * 0.6), (x + 2, y - size)], 2, 1.5), LEAF, 1)
    for lobe in (-0.55, 0.55, 0):
        model.solid(f.ellipse((x + lobe * size, y), size * 0.5, size * 0.72), RIND, 3)


def sunflower(model: Modeller, at: Spot, size: float, ground: float) -> None:
    x, y = at
    model.solid(limb([at, (x + 3, (y + ground) / 2), (x + 1, ground)], 1, 1.5), LEAF, 1)
    model.canvas.haze(f.falloff(at, size * 4) * 0.5, "ffd060", 8)
    petals = f.distance(at) < size * (1.5 + 0.4 * np.cos(np.arctan2(Y - y, X - x) * 11))
    model.canvas.paint(petals, f.ramp(f.distance(at) / size - 0.8, "ffaa38 fcd660 fff6c8"))
    model.solid(f.distance(at) < size * 0.8, "241618 3a2420 66402a 926238", 1, (X + Y) % 2 * 0.2, False)
