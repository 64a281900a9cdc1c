"""The country round the well: sky, mountains, the far city, woods and the road."""

import math
import random
from dataclasses import dataclass

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field, Spot, X, Y


@dataclass(frozen=True)
class TimeOfDay:
    """The colours of a time of day. Ramps run dark to light."""

    sky: str
    peaks: str
    land: str
    road: str
    disc: str
    cloud_cover: float
    cloud_seed: int
    stars: int


DUSK = TimeOfDay(
    sky="0c0c24 181640 2c205c 542c70 8c3c74 c8546c f0845c ffb868 ffe49c",
    peaks="0c0c1c 14122c 1e183c 30204c 502c60 843e68 c86068",
    land="0c0c1c 141830 202040 3c2c58 68386c a04c70 e07868",
    road="241c38 4c3050 8c5060 e09070",
    disc="fff6c8",
    cloud_cover=0.5,
    cloud_seed=23,
    stars=150,
)
DAWN = TimeOfDay(
    sky="141c44 203468 345890 5c84b0 a0a4b8 e8b4a0 ffcc88 ffe8a8 fffad8",
    peaks="101830 1c2c4c 30446c 546088 8880a0 c8a0a0 f8c8a0",
    land="0e1c20 1c3c30 3c6438 748c40 b0ac58 e0c478 f8e0a0",
    road="382c34 70543c c09458 ffe0a0",
    disc="ffffff",
    cloud_cover=0.49,
    cloud_seed=40,
    stars=25,
)
NIGHT = TimeOfDay(
    sky="080a18 0e1428 16203c 203254 2e486c 446488 6488a4 94b4c4 c8e0e0",
    peaks="070a14 0c1426 142038 1c304c 2a4460 406078 7898ac",
    land="070a14 0c1420 122030 1c3044 2a445c 406078 7898ac",
    road="141c2c 283850 486480 94b4c4",
    disc="e8f4ec",
    cloud_cover=0.53,
    cloud_seed=12,
    stars=40,
)


def sky(canvas: Painting, hour: TimeOfDay, horizon: int, sun: Spot, radius: int) -> None:
    nearness = np.exp(-f.distance(sun, 1.5) / 120)
    value = (Y / horizon) ** 1.5 * np.exp(-abs(X - sun[0]) / 900) * 0.46 + nearness * 0.64
    canvas.paint(f.EVERYWHERE, f.ramp(value, hour.sky, 0.6, between=3))
    for index, (x, y) in enumerate(f.spots((value < 0.3) & (horizon > Y), hour.stars, 2)):
        if index % 13 == 0 and x > 200:
            canvas.paint(f.grown(f.box(x, y, 1, 1)), "6c68a8")
        canvas.paint(f.box(x, y, 1, 1), "d8d8f8" if index % 3 == 0 and x > 200 else "68689c")
    canvas.paint(f.distance(sun) < radius + 0.4, hour.disc)
    vapour = (
        f.noise(95, 15, hour.cloud_seed, 4)
        + (f.noise(7, 4, 3) - 0.5) * 0.035
        - f.falloff(sun, radius * 1.3) * 0.2
    )
    cloud = (vapour > 1.03 - hour.cloud_cover) & (horizon - 14 > Y)
    sunward = np.where(sun[1] > Y, 1, -1)
    lining = sum(np.where(sunward > 0, f.edge(cloud, 0, n), f.edge(cloud, 0, -n)) * 1.0 for n in (1, 3, 5))
    tone = value * 0.74 + lining * (0.02 + nearness * 0.17) * np.clip((X - 150) / 90, 0.35, 1)
    canvas.paint(cloud, f.ramp(tone, hour.sky, 0.2, between=2))


def mountains(canvas: Painting, hour: TimeOfDay, horizon: int, sun: Spot) -> None:
    """Paints three ranges that part where the sun stands, each misty at its foot."""
    warmth = np.exp(-abs(X - sun[0]) / 130)
    for seed, height, tone in ((31, 52, 0.5), (47, 32, 0.38), (58, 15, 0.28)):
        crest = 1 - abs(f.noise(52, 1e9, seed, 4) * 2 - 1) * 1.5
        skyline = horizon - 3 - height * crest.clip(0.1) * (1 - warmth * 0.72)
        rock = skyline <= Y
        # A face is lit if the crest above it, found along a wandering gully, slopes towards the sun.
        gully = (X + (Y - skyline) * (f.noise(9, 7, seed) - 0.5) * 1.6).astype(int).clip(0, f.WIDTH - 1)
        slope = (f.shifted(skyline, -2, 0) - f.shifted(skyline, 2, 0))[gully, Y] * np.sign(sun[0] - X)
        mist = np.clip(1 - (horizon - Y) / (height * 0.6), 0, 1) * 0.08
        value = tone * (0.75 + warmth * 1.05) + (slope > 0.3) * 0.055 + mist + f.edge(rock, 0, -1) * 0.06
        canvas.paint(rock, f.ramp(value, hour.peaks, 0.4, between=3))


def city(canvas: Painting, hour: TimeOfDay, x: int, y: int) -> None:
    stone = f.ellipse((x, y + 7), 34, 10) | f.box(x - 17, y - 7, 35, 8)
    towers = ((-17, 11, 3), (-10, 14, 5), (-2, 24, 3), (3, 17, 5), (10, 12, 3), (16, 13, 3))
    for dx, height, width in towers:
        left, top = x + dx, y - height
        stone |= f.box(left, top, width, height)
        stone |= f.polygons([(left - 1, top), (left + width // 2, top - width - 2), (left + width, top)])
    canvas.paint(stone, f.ramp(0.33 + f.edge(stone, 1, 0) * 0.2, hour.peaks, 0, between=3))
    for dx, height, width in towers:
        canvas.paint(f.box(x + dx + width // 2, y - height + 3, 1, 2), "ffc860")


def meadow(canvas: Painting, hour: TimeOfDay, horizon: int, sun: Spot) -> None:
    """Paints swells of grass, each nearer and darker than the last, with firs along the far ones."""
    warmth = np.exp(-abs(X - sun[0]) / 100)
    for rank, drop in enumerate((0, 7, 18, 36, 62)):
        brow = horizon + drop + (f.noise(70, 1e9, 70 + rank) - 0.5) * (5 + rank * 5)
        turf = brow - f.noise(1, 1e9, rank) * rank * 0.9 <= Y
        if rank < 2:
            wooded = f.edge(turf, 0, -1) & (f.noise(38, 1e9, 5 + rank) > 0.42 + warmth * 0.3)
            turf |= firs(f.spots(wooded, 90 - rank * 40, rank), 8 + rank * 7)
        sheen = np.exp(-abs(Y - brow) / (3 + rank * 3)) * (0.04 + warmth * 0.17)
        value = (0.27 - rank * 0.04) * (0.7 + warmth * 0.8) + np.where(brow - 1 < Y, sheen, -0.1)
        value += (f.noise(2, 2 + rank, 8) - 0.5) * 0.022 * rank
        canvas.paint(turf, f.ramp(value, hour.land, 0.3, between=3))


def firs(feet: list[tuple[int, int]], tallest: int) -> Field:
    tiers = []
    for x, y in feet:
        height = tallest * (0.5 + x * 7 % 11 / 22)
        for drop in range(0, int(height) - 1, 3):
            top, spread = y - height + drop, 1 + drop // 4
            tiers.append([(x, top), (x + spread, top + 4), (x - spread, top + 4)])
    return f.polygons(*tiers)


def road(canvas: Painting, hour: TimeOfDay, far: Spot, near: Spot, width: int, bends: float = 1) -> None:
    along = np.clip((Y - far[1]) / (near[1] - far[1]), 0, 2)
    middle = far[0] + (near[0] - far[0]) * along + np.sin(along**0.55 * 8) * (7 + along * 22) * bends
    across = (X - middle) / (1.5 + along * width) + (f.noise(4, 1.5, 6) - 0.5) * 0.35
    ruts = abs(abs(across) - 0.42) < 0.11
    value = 0.85 - along**0.6 * 0.55 - ruts * 0.14 + (f.noise(5, 1, 2) - 0.5) * 0.22
    canvas.paint((abs(across) < 1) & (far[1] <= Y), f.ramp(value, hour.road, 0.2, between=2))


def oak(canvas: Painting, hour: TimeOfDay, foot: Spot, size: float, in_leaf: bool) -> None:
    """Paints an old tree that leans in from the right, rimmed by the sun."""
    rng = random.Random(11)
    limbs: list[list[Spot]] = []
    twigs: list[Spot] = []

    def grow(x: float, y: float, angle: float, length: float, girth: float) -> None:
        for _ in range(3):
            angle += (rng.random() - 0.5) * 0.6
            to_x, to_y = x + math.sin(angle) * length / 3, y - math.cos(angle) * length / 3
            dx, dy = math.cos(angle) * (girth - 0.5), math.sin(angle) * (girth - 0.5)
            limbs.append([(x - dx, y - dy), (x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)])
            x, y, girth = to_x - math.sin(angle) * girth / 3, to_y + math.cos(angle) * girth / 3, girth * 0.93
        if length < size * 0.3:
            twigs.append((x, y))
        if length > size * 0.16:
            grow(x, y, angle - 0.35 - rng.random() * 0.4, length * 0.74, max(0.5, girth * 0.78))
            grow(x, y, angle + 0.3 + rng.random() * 0.4, length * 0.66, max(0.5, girth * 0.7))

    grow(*foot, -0.1, size, size / 7)
    x, y = foot
    wood = f.polygons(*limbs, [(x - size / 3, y + 3), (x - size / 9, y - size / 4), (x + size / 2, y + 3)])
    bark = f.noise(1.5, 7, 3) * 0.1 + (f.edge(wood, -1, 0) & f.shifted(wood, -2, 0)) * 0.55
    canvas.paint(wood, f.ramp(bark, hour.land, 0, between=2))
    for twig in sorted(twigs, key=lambda twig: twig[1]) if in_leaf else ():
        clump = f.distance(twig, 1.5) + f.noise(2.2, 1.8, 5) * 9 < size * 0.2 + 4
        value = 0.07 + f.edge(clump, -3, -3) * 0.14 + f.edge(clump, -1, -1) * 0.14
        canvas.paint(clump, f.ramp(value, hour.land, 0, between=2))


def tufts(where: Field, count: int, height: int) -> Field:
    blades = (
        [(x + lean, y), (x + lean * 2, y - tall * 0.6), (x + lean * 3 - 1, y - tall)]
        for x, y in f.spots(where, count, height)
        for lean in (-1, 0, 1)
        for tall in [height * (0.4 + (x + lean * 3) % 7 / 10)]
    )
    return f.strokes(*blades)
