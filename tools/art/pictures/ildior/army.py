"""The two ways of joining the Overlord's army: at its head, and in its ranks."""

from dataclasses import replace

import numpy as np
import pygame as pg

from tools.art.pictures import fields as f
from tools.art.pictures import landscape
from tools.art.pictures.canvas import Painting, cutout, lamp
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.ildior.buildings import rimmed
from tools.art.pictures.ildior.figures import figure
from tools.art.pictures.masonry import cobbles, courses, relief, stonework

WAR = replace(
    landscape.DUSK,
    sky="0c0814 200c20 3c1028 681830 a02830 d8502c f89040 ffd070",
    peaks="0c0814 1c0c1c 301024 4c1828 742430 a83c34",
    land="0c0814 1c0c1c 341424 582030 903830 d06038",
    disc="ffe8a0",
    cloud_cover=0.47,
    cloud_seed=40,
    stars=0,
)
CORD = "b0bcbc"
HOOF = (338, 190)
# Outlines, from the ground under the saddle. The horse faces left.
HORSE = (
    "-24,-42 -28,-52 -33,-60 -38,-57 -43,-49 -47,-48 -50,-52 -46,-62 -41,-71 -42,-78 -37,-74 -34,-77 -32,-73 "
    "-23,-70 -16,-61 -10,-54 4,-51 17,-54 26,-51 30,-43 29,-33 27,-26 32,-18 31,-5 32,0 25,0 27,-5 26,-16 "
    "18,-25 14,-30 2,-28 -12,-29 -15,-17 -15,-5 -14,0 -21,0 -19,-5 -20,-17 -22,-30 -25,-35",
    "-22,-39 -36,-31 -38,-27 -33,-14 -28,-13 -28,-17 -31,-18 -33,-26 -18,-29",
    "11,-32 13,-22 17,-16 14,-5 11,0 18,0 19,-5 22,-17 21,-30",
)
MANE_AND_TAIL = (
    "-33,-75 -22,-75 -24,-72 -14,-69 -17,-66 -8,-62 -11,-59 -7,-54 -14,-56 -23,-67",
    "25,-52 34,-52 41,-44 43,-31 50,-20 42,-23 43,-15 36,-25 34,-40 29,-45",
)
HALF_A_DEMON = (
    "0,-15 11,-14 22,-21 26,-36 31,-19 22,-5 19,12 30,14 "
    "58,-10 100,-20 88,6 96,30 72,24 62,44 44,34 20,56 0,60"
)
CLOAK = "0,-79 9,-77 20,-70 36,-70 47,-64 38,-62 43,-55 31,-55 30,-48 19,-50 12,-44 5,-52"
ARMOUR = (
    "-6,-78 5,-78 7,-70 4,-60 6,-51 -4,-45 -4,-32 -3,-27 -13,-27 -9,-31 -11,-47 -4,-56 -7,-68",
    "-4,-80 -6,-86 -4,-91 0,-93 4,-90 5,-85 4,-80",
    "-4,-78 -15,-79 -24,-87 -27,-83 -16,-73 -4,-71",
)


def right_hand() -> pg.Surface:
    """Paints the hero giving the order, with cords from their wrists to something that fills the sky."""
    canvas, horizon, sun = Painting(), 150, (318, 126)
    landscape.sky(canvas, WAR, horizon, sun, 40)
    _demon(canvas)
    landscape.mountains(canvas, WAR, horizon, sun)
    landscape.meadow(canvas, WAR, horizon, sun)
    tower = f.polygons([(232, 152), (234, 112), (231, 111), (238, 96), (245, 111), (242, 112), (244, 152)])
    canvas.paint(tower | landscape.firs(f.spots(f.box(170, 152, 100, 8), 50, 2), 20), "1c0c1c")
    canvas.haze(f.falloff((238, 117), 7) * 0.6, "ffc860")
    canvas.paint(f.box(237, 115, 3, 4), "fff6c8")
    for rank, y in enumerate(range(178, 256, 10)):
        row = Painting()
        for x in range(rank * 5 % 11, 330, 11):
            row.stamp(figure("far_soldier"), (x, y + x * 7 % 3))
        canvas.lay(row, rimmed(row, 2, (0.5, 0.15, 0)) + np.array((0.8, 0.42, 0.42)) * (0.5 + rank * 0.11))
    canvas.pixels *= np.where(Y > 158, f.banded(np.clip(X / 240, 0.3, 1), 10), 1)[..., None]
    brow = HOOF[1] - 2 + np.clip(304 - X, 0, None) ** 1.5 / 5 + f.noise(7, 1e9, 3, 2) * 3
    rock = relief(cobbles(19, 9, 2)) * 0.5 - (Y - brow) / 260 + (brow + 2 > Y) * 0.55
    canvas.paint(brow <= Y, f.ramp(rock, WAR.land, 0, 2), outline=True)
    wrists = zip(_at("-24,-85 4,-62"), ((322, 56), (366, 56)), strict=True)
    canvas.haze(
        f.strokes(*(_cord(wrist, (x + dx, y), 3) for wrist, (x, y) in wrists for dx in (-5, 5))) * 0.5, CORD
    )
    _rider(canvas)
    for x, y in f.spots(f.box(215, 70, 212, 150), 30, 7):
        canvas.paint(f.box(x, y, 1, 1), "ffaa38")
    return canvas.finished()


def ranks() -> pg.Surface:
    """Paints the muster hall, where one in the third rank still carries a lantern."""
    canvas, hall, flame, heart = Painting(), Painting(), (330, 181), (306, 58)
    hall.paint(f.EVERYWHERE, stonework(courses(X, Y, 17, 8), -0.05, 0.1))
    for x, half, spring in ((306, 40, 70), (206, 27, 84), (406, 27, 84), (112, 27, 84)):
        arch, frame = (
            f.ellipse((x, spring), reach, reach * 1.25) | f.box(x - reach, spring, 2 * reach + 1, 70)
            for reach in (half, half + 8)
        )
        stones = np.where(spring > Y, np.floor(np.arctan2(Y - spring, X - x) * 4.5), Y // 9 + 30)
        hall.paint(frame, stonework(stones, 0.2, 0), outline=True)
        glow = f.falloff((x, 120), 70 if half > 30 else 34, 0.7)
        hall.paint(arch, f.ramp(glow, "06040a 201040 542c90 9a60e0 e0c8f8", 0.6, 3), outline=True)
    hall.paint(Y > 124, stonework(cobbles(20, 7, 4), -0.1, 0.05))
    canvas.lay(hall, lamp((306, 125), 110, (0.5, 1.0, 0.6), 1.3) + np.array((0.26, 0.2, 0.42)))
    heads: list[Spot] = []
    for rank, y in enumerate((126, 133, 141, 150, 172, 192, 216, 244)):
        name, gap = ("far_soldier", 10 + rank) if rank < 4 else ("soldier", 16 + rank * 2)
        row, image = Painting(), figure(name)
        for x in range(306 % gap + rank % 2 * gap // 2, f.WIDTH + gap, gap):
            row.stamp(image, (x, y))
            if rank in (3, 4) and x > 190:
                heads.append((x, y - image.height + 5))
        light = lamp((306, y), 150, (0.36, 0.75, 0.42)) * (0.5 + rank * 0.09) + (0.17, 0.17, 0.3)
        if rank in (4, 5):
            light = light + lamp(flame, 22, (1.5, 0.6, 0))
        canvas.lay(row, light)
        canvas.haze(
            np.exp(-(((Y - y) / 7) ** 2)) * f.noise(40, 5, rank, 2) * f.falloff((306, y), 170) * 0.3, "58c890"
        )
        if rank == 5:
            canvas.haze(f.falloff(flame, 14) * 0.55, "ff9030")
            canvas.stamp(cutout("lantern"), (flame[0], flame[1] + 10))
    cords = f.strokes(*(_cord(head, (heart[0], heart[1] + 22), -5) for head in heads))
    canvas.haze(cords * (0.15 + f.falloff(heart, 90) * 0.35), CORD)
    for side in (-1, 1):
        _eye(canvas, (heart[0] + side * 12, heart[1]), side, 7)
    return canvas.finished()


def _demon(canvas: Painting) -> None:
    x, y = 344, 36
    shape = f.polygons(
        *([(x + side * dx, y + dy) for dx, dy in _at(HALF_A_DEMON, (0, 0))] for side in (-1, 1))
    )
    thinning = np.clip((96 - Y) / 50 + (f.noise(30, 4, 5, 2) - 0.5) * 0.5, 0, 1)
    canvas.pixels *= 1 - (shape * f.banded(thinning, 5) * 0.78)[..., None]
    for side in (-1, 1):
        _eye(canvas, (x + side * 9, y), side, 5)


def _eye(canvas: Painting, at: Spot, side: int, size: int) -> None:
    x, y = at
    canvas.haze(f.falloff(at, size * 1.6) * 0.5, "f0281e")
    slant = [(x - side * size, y + 2), (x + side * size, y - size / 2), (x + side * size / 2, y + 2)]
    canvas.paint(f.polygons(slant), "f0281e")
    canvas.paint(f.box(x, y, 2, 2), "ffaa38")


def _rider(canvas: Painting) -> None:
    _modelled(canvas, _shape(*HORSE), "0c0a14 1a1626 2c2438 80382c f89040")
    _modelled(canvas, _shape(*MANE_AND_TAIL), "08060c 14101c 241c2c 682830 d8502c")
    _modelled(
        canvas, _shape("-11,-53 12,-52 13,-35 7,-38 1,-34 -5,-38 -11,-35"), "2c0c1c 541626 782028 98262e"
    )
    folds = np.sin((Y - X * 0.45) * 0.8) * 0.16
    _modelled(canvas, _shape(CLOAK), "2c0c1c 541626 98262e d4483a f89040", folds)
    for part in ARMOUR:
        _modelled(canvas, _shape(part), "14101c 2a2838 48526c 8896ae ffd070", (Y % 5 == 0) * -0.2)
    canvas.paint(f.strokes(_at("-27,-86 -50,-108"), width=2), "d6e0ea", outline=True)
    canvas.paint(
        f.strokes(_at("-31,-83 -24,-90"), _at("-45,-54 -40,-62 -36,-70"), _at("-45,-54 -26,-52 -6,-60")),
        "c48c2c",
    )
    canvas.paint(f.strokes(_at("-5,-86 -1,-86"), _at("-41,-66 -40,-66")), "f0281e")
    _modelled(canvas, _shape("0,-93 4,-99 12,-98 17,-90 10,-93 4,-91"), "541626 98262e d4483a f89040")


def _modelled(canvas: Painting, shape: Field, codes: str, texture: Field | float = 0) -> None:
    """Shades a shape as rounded towards the upper left, with the sunset on its edge."""
    value = 0.12 + f.edge(shape, -4, -5) * 0.18 + f.edge(shape, -2, -2) * 0.16 + f.edge(shape, 0, -1) * 0.35
    canvas.paint(shape, f.ramp(value + texture + 0.1, codes, 0), outline=True)


def _at(points: str, origin: Spot = HOOF) -> list[Spot]:
    pairs = (point.split(",") for point in points.split())
    return [(origin[0] + int(dx), origin[1] + int(dy)) for dx, dy in pairs]


def _shape(*outlines: str) -> Field:
    return f.polygons(*map(_at, outlines))


def _cord(start: Spot, end: Spot, sag: float) -> list[Spot]:
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t - sag * 4 * t * (1 - t))
        for t in np.linspace(0, 1, 12).tolist()
    ]
