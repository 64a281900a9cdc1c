"""The valley three times over: by moonlight, saved, and emptied."""

from dataclasses import replace

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures import landscape
from tools.art.pictures.canvas import Painting, cutout, lamp
from tools.art.pictures.fields import Spot, X, Y
from tools.art.pictures.ildior.buildings import bell_cote, cottage, fortress, rimmed
from tools.art.pictures.ildior.figures import figure
from tools.art.pictures.landscape import DAWN, NIGHT, TimeOfDay
from tools.art.pictures.masonry import timber

MOONRISE = replace(
    NIGHT,
    sky="080a1c 101838 182858 243c78 345898 4c7cb4 78a8d0 b0d8e8",
    land="070a14 0c1828 142c44 204460 346080 5888a4 90bcd0",
    cloud_cover=0.46,
    stars=130,
)
NOON = replace(
    DAWN,
    sky="284878 386098 5080b4 74a0c8 a0c0d8 c8dce0 f0f0e0",
    peaks="283858 405878 587494 7890a8 98acbc c0ccd0",
    land="182c24 385434 688048 98a060 c0c080 e0d8a8",
    road="584c44 8c785c c0a880 e8d8b0",
    cloud_cover=0.44,
    cloud_seed=23,
    stars=0,
)
RED, BRICK = "b82830", "66402a"


def moonlit() -> pg.Surface:
    """Paints the valley from the forest's edge: every window bricked, and only the gate alight."""
    moon, gate, walker = (272, 50), (318, 137), (272, 218)
    canvas = _country(MOONRISE, 146, moon, 27)
    canvas.darken(f.ellipse(moon, 26, 26) & (f.noise(9, 7, 3, 3) > 0.55), 0.88)
    keep = fortress(gate, 1, BRICK, RED)
    fires = lamp((gate[0], gate[1] - 4), 22, (2.2, 0.9, 0)) + lamp((366, 146), 20, (0, 0.9, 0.4))
    canvas.lay(keep, fires + rimmed(keep, -2, (0.7, 0.9, 0.9)) + (0.36, 0.48, 0.78))
    canvas.haze(np.exp(-(((Y - 164) / 9) ** 2)) * f.noise(50, 4, 8, 2) * 0.5, "78a8d0")
    landscape.road(canvas, MOONRISE, (gate[0], gate[1] + 2), (290, 240), 36)
    canvas.haze(f.falloff((gate[0], gate[1] - 3), 16) * 0.4, "ff8030")
    village = Painting()
    for foot, width in (((222, 172), 20), ((246, 180), 24), ((362, 186), 27)):
        cottage(village, foot, width, lived_in=False)
    canvas.lay(village, rimmed(village, -2, (0.2, 0.5, 0.7)) + np.array((0.2, 0.33, 0.6)))
    for feet, height, code in (
        (f.spots(f.box(385, 196, 45, 14), 7, 3) + f.spots(f.box(0, 190, 190, 16), 34, 4), 48, "0c1828"),
        ([(428, 246), (404, 250), (12, 244), (56, 250), (98, 246), (150, 252)], 150, "070a14"),
    ):
        trees = landscape.firs(feet, height)
        canvas.paint(trees, code)
        canvas.paint(f.edge(trees, 0, -1) & (X > 200), "204460")
    flame = walker[0] + 9, walker[1] - 9
    canvas.pixels *= 1 + lamp((flame[0], walker[1]), 30, (4.2, 1.6, 0), 2.6)
    near = Painting()
    near.stamp(cutout("signpost"), (240, 226))
    near.stamp(figure("crow"), (240, 204))
    canvas.lay(near, lamp(flame, 60, (1.2, 0.6, 0)) + np.array((0.45, 0.55, 0.85)))
    canvas.haze(f.falloff(flame, 15) * 0.6, "ffa040")
    canvas.stamp(cutout("walker"), walker)
    canvas.paint(landscape.tufts(f.box(0, 234, f.WIDTH, 10), 130, 11), "070a14")
    _birds(canvas, ((254, 44), (266, 34), (282, 58)), "182858")
    return canvas.finished()


def morning() -> pg.Surface:
    """Paints the valley saved: the windows are open, the chimneys smoke, and its people walk home."""
    sun, gate = (250, 104), (334, 122)
    canvas = _country(DAWN, 130, sun, 15)
    keep = fortress(gate, 0.9, "fff6c8", "4868c8")
    canvas.lay(keep, rimmed(keep, -3, (0.7, 0.5, 0.1)) + lamp(sun, 130, (0.9, 0.55, 0)) + (0.95, 0.82, 0.85))
    landscape.road(canvas, DAWN, (gate[0], gate[1] + 2), (300, 240), 40, bends=0.7)
    rays = np.sin(np.arctan2(Y - sun[1], X - sun[0]) * 13) > 0.2
    canvas.haze(f.falloff(sun, 130) * (0.14 + rays * 0.13), "ffe0a0", 24)
    near = Painting()
    chimneys = [cottage(near, foot, width, True) for foot, width in (((232, 178), 34), ((394, 212), 66))]
    for index, foot in enumerate(((325, 146), (319, 152), (327, 156), (313, 162), (322, 168), (309, 173))):
        near.stamp(figure("child", index), foot)
    crowd = ((322, 190), (304, 194), (336, 203), (318, 208), (295, 214), (333, 228), (308, 231))
    for index, foot in enumerate(crowd):
        near.stamp(figure(("woman", "man")[index % 2], index), foot, flip=index % 3 == 0)
    near.stamp(figure("child", 1), (321, 233))
    _fence(near, 206, 262, 222)
    near.stamp(figure("crow"), (243, 206))
    canvas.darken(f.shifted(near.covered, 6, 2) & (Y > 150), 0.7)
    canvas.lay(near, rimmed(near, -2, (0.5, 0.35, 0.05)) + np.array((0.95, 0.85, 0.8)))
    for x, y in chimneys:
        rise = np.clip(y - Y, 0, None)
        plume = abs(X - x - rise * 0.3 - np.sin(rise / 6) * 2.5) < 1 + rise / 9 * f.noise(4, 4, 2)
        canvas.haze(plume * (rise > 0) * np.clip(0.6 - rise / 80, 0, 1), "fff0d8", 8)
    canvas.paint(landscape.tufts(f.box(0, 235, f.WIDTH, 10), 110, 9), "12241f")
    for index, (x, y) in enumerate(f.spots(f.box(200, 224, 66, 13) | f.box(362, 217, 65, 20), 30, 9)):
        canvas.paint(f.grown(f.box(x, y, 1, 1)), "e8e0d0" if index % 3 else "d4483a")
        canvas.paint(f.box(x, y, 1, 1), "fcd660")
    _birds(canvas, ((246, 58), (260, 50), (271, 61), (287, 40)), "3c3c58")
    canvas.pixels *= np.clip(0.9 + (X - 190) / 400, 0.9, 1)[..., None]  # The dawn reaches under the text.
    return canvas.finished()


def quiet() -> pg.Surface:
    """Paints a fine day in Nether Ash, with every door open and the washing still out."""
    canvas = _country(NOON, 128, (262, 30), 9)
    rays = np.sin(np.arctan2(Y - 30, X - 262) * 11) > 0.3
    canvas.haze(
        f.falloff((262, 30), 26) * 0.9 + f.falloff((262, 30), 150) * (0.12 + rays * 0.1), "fff0b0", 24
    )
    keep = fortress((296, 118), 0.5, "2a2838", "454353")
    canvas.paint(keep.covered, keep.pixels.min(2, keepdims=True) * 0.55 + (66, 80, 96))
    landscape.road(canvas, NOON, (296, 120), (286, 240), 42, bends=0.6)
    landscape.oak(canvas, NOON, (424, 166), 50, in_leaf=True)
    near = Painting()
    for foot, width in (((250, 154), 30), ((334, 162), 40), ((214, 176), 50), ((390, 208), 92)):
        cottage(near, foot, width, lived_in=False)
    bell_cote(near, 256, 232)
    near.paint(f.box(312, 170, 2, 32), timber(), outline=True)
    near.paint(f.strokes([(313, 172), (328, 177), (343, 178)]), "3a2420")
    for left, top, wide, long, cloth in (
        (317, 175, 10, 15, "8896ae eee6d0"),
        (331, 178, 7, 8, "98262e d4483a"),
    ):
        sheet = f.box(left, top, wide, long) & (f.noise(3, 1e9, 1) * 3 + Y < top + long + 1)
        near.paint(sheet, f.ramp(0.4 + f.noise(1.5, 12, 3) * 0.7, cloth, 0, 2), outline=True)
    near.stamp(figure("doll"), (322, 226))
    near.stamp(figure("crow"), (257, 177))
    canvas.darken(f.shifted(near.covered, 5, 4) & (Y > 150), 0.62)
    canvas.lay(near, rimmed(near, -2, (0.15, 0.15, 0.1)) + np.array((1.0, 0.98, 0.95)))
    canvas.paint(landscape.tufts(f.box(0, 232, 250, 12) | f.box(340, 214, 87, 30), 120, 8), "385434")
    canvas.pixels += (canvas.pixels.mean(2, keepdims=True) - canvas.pixels) * 0.22
    return canvas.finished()


def _country(hour: TimeOfDay, horizon: int, sun: Spot, radius: int) -> Painting:
    canvas = Painting()
    landscape.sky(canvas, hour, horizon, sun, radius)
    landscape.mountains(canvas, hour, horizon, sun)
    landscape.meadow(canvas, hour, horizon, sun)
    return canvas


def _fence(canvas: Painting, left: int, right: int, y: int) -> None:
    rails = f.box(left, y - 13, right - left, 2) | f.box(left, y - 7, right - left, 2)
    canvas.paint(rails, timber(0.1, upright=False), outline=True)
    canvas.paint(f.box(left, y - 17, right - left + 2, 17) & ((X - left) % 18 < 3), timber(0.1), outline=True)


def _birds(canvas: Painting, places: tuple[Spot, ...], code: str) -> None:
    canvas.paint(f.strokes(*([(x - 3, y - 2), (x, y), (x + 3, y - 2)] for x, y in places)), code)
