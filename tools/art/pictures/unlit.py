"""The painting that opens The Unlit."""

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.masonry import courses, relief
from tools.art.pictures.modelling import sharp
from tools.art.pictures.props import lantern_bearer, motes

CHALK = "14101c 2a2838 4a5660 7c8a90 b0bcbc"
PLASTER = "1c1a2c 34365a 565c84 8088a8"
SLATE = "14101c 24243c 3c3c5c 5c5c80"
GROUND = 186


def shut_house() -> pg.Surface:
    """Paints a tall house with every shutter closed, at the bottom of a shaft that rains pennies on it."""
    canvas, scene = Painting(), Painting()
    scene.paint(f.EVERYWHERE, f.ramp(f.noise(34, 9, 2, 3) * 0.6, CHALK))
    drips = 14 + f.noise(7, 400, 5, 2) ** 2 * 80 - f.falloff((318, 0), 30) * 70 > Y
    scene.paint(
        drips, f.ramp(0.15 + f.edge(drips, 2, 0) * 0.4 + f.noise(3, 20, 6) * 0.2, CHALK), outline=True
    )
    scene.paint(
        f.noise(40, 400, 8) * 8 + GROUND - 4 < Y, f.ramp(0.3 + f.noise(22, 3, 9, 2) * 0.5, CHALK), True
    )
    _house(scene)
    shaft = np.clip(1 - abs(X - 318 - (Y - 40) * 0.05) / (14 + Y * 0.3), 0, 1) * np.clip(1.1 - Y / 230, 0, 1)
    light = lamp((252, 204), 60, (1.5, 0.95, 0.4)) + f.banded(shaft, 6)[..., None] * np.array((0.7, 0.8, 1))
    canvas.lay(scene, light + np.array((0.42, 0.44, 0.62)))
    canvas.haze(shaft * 0.22, "90b0f0", 10)
    motes(canvas, (shaft > 0.3) & (Y < 70), 30, "fcd660")
    for x, y in ((214, 168), (398, 176), (408, 120)):
        canvas.paint(f.box(x, y, 2, 1) | f.box(x + 5, y, 2, 1), "78f4dc")
    lantern_bearer(canvas, (240, 232), 52)
    return canvas.finished()


def _house(scene: Painting) -> None:
    walls = f.box(272, 88, 96, GROUND - 86) | f.box(368, 128, 26, GROUND - 126)
    scene.paint(walls, f.ramp(0.25 + relief(courses(X, Y, 12, 6)) * 0.7 - (X > 367) * 0.2, PLASTER, 0), True)
    scene.paint(f.box(346, 42, 10, 34), f.ramp(relief(courses(X, Y, 6, 4)), PLASTER, 0), outline=True)
    for outline in ("264,90 300,46 338,46 376,90", "367,130 367,108 400,130"):
        scene.paint(sharp(outline), f.ramp(relief(courses(X, Y, 6, 4)) + 0.15, SLATE, 0), outline=True)
    windows = [(x, y) for x in (282, 312, 342) for y in (98, 126, 154) if (x, y) != (312, 154)]
    for x, y in (*windows, (312, 62), (373, 146)):
        slats = 0.55 - (Y % 3 == 0) * 0.3 - (x + 7 == X) * 0.5
        scene.paint(f.box(x - 1, y + 18, 18, 2), "a49e9c", outline=True)
        scene.paint(f.box(x, y, 16, 18), f.ramp(slats, "14101c 3a2420 66402a 926238", 0), outline=True)
    door = f.box(310, 164, 20, GROUND - 162) | f.ellipse((319.5, 164), 10, 9)
    scene.paint(door, f.ramp(0.5 - (X % 5 == 0) * 0.25, "14101c 541626 98262e", 0), outline=True)
    for board in ("306,162 334,174 333,179 305,167", "305,180 334,166 335,171 306,185"):
        scene.paint(sharp(board), "926238", outline=True)
    drifts = (
        (190 - f.falloff((284, 190), 22) * 14 - f.falloff((364, 190), 30) * 22 < Y)
        & (Y < 192)
        & (abs(X - 330) < 76)
    )
    scene.paint(drifts, f.ramp(f.noise(2, 1, 11), "284632 66402a c48c2c fcd660", 0), outline=True)
