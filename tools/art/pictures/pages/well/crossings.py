"""The river and the endless pit."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.masonry import cobbles, courses, relief, stonework
from tools.art.pictures.modelling import Modeller, blob, limb, sharp
from tools.art.pictures.props import BONE, lantern_bearer, motes, skull

WATER = "060814 0c1830 143050 1e5470 3c94a4 9ce0dc f0fff8"
ROCK = "0c0a16 1c1c30 30344c 4c5870 7c98a8"
WARM_ROCK = "14101c 30242c 5c4038 946844 d0a060"


def river() -> Painting:
    """Paints the river bursting from the rock, between two scraps of beach."""
    canvas, cave = Painting(), Painting()
    cave.paint(f.EVERYWHERE, stonework(cobbles(17, 12, 4), f.noise(30, 30, 2) * 0.3 - 0.15, 0.2))
    cave.paint(
        sharp("110,92 113,62 120,54 122,42 135,36 146,44 149,56 156,66 158,92"),
        f.ramp(1 - f.distance((135, 84), 0.7) / 30, "06040c 2c1848 7c48c0 c8a0ff"),
        True,
    )
    canvas.lay(cave, lamp((44, 80), 80, (0.25, 0.7, 0.8)) + np.array((0.24, 0.26, 0.48)))
    model, grain = Modeller(canvas, (-0.6, -0.6)), f.noise(4, 3, 3, 2) * 0.35 - 0.18
    model.solid(blob("84,92 110,80 190,78 190,116 130,104"), ROCK, 2, grain + 0.1)
    canvas.paint(blob("6,60 10,22 40,12 64,28 64,60"), "05040c", outline=True)
    along = Y - X * 0.2 + np.sin(X / 9 + Y / 11) * 2.5
    streaks = f.noise(22, 1.7, 6, 2)[X, np.clip(along + 40, 0, f.HEIGHT - 1).astype(int)]
    froth = f.falloff((52, 100), 46, 2) * (0.5 + f.noise(3, 2, 8) * 0.6)
    canvas.paint(along > 74 + f.noise(9, 9, 1) * 4, f.ramp(streaks**2 * 1.15 + froth, WATER))
    fall = blob("10,44 30,36 60,42 74,70 84,106 50,108 22,102 20,70")
    threads = f.noise(1.6, 26, 3, 2)[np.clip(X - (Y - 40).clip(0) ** 0.75 * 0.7 + 30, 0, 400).astype(int), Y]
    canvas.paint(fall, f.ramp(threads * 0.9 + (Y - 50) / 130, WATER))
    for x, y in f.spots(f.ellipse((54, 103), 38, 5), 22, 2):
        model.solid(f.ellipse((x, y), 4 + x % 4, 3 + x % 3), "3c94a4 9ce0dc f0fff8", 2, 0.2, outline=False)
    for rock, x, y in (
        ("112,134 116,112 128,106 138,118 140,136", 122, 133),
        ("146,104 150,84 160,82 166,106", 155, 105),
    ):
        canvas.paint(f.ellipse((x + 5, y), 21, 5) & (f.noise(4, 1.2, x) > 0.45), "c8f4ec")
        model.solid(blob(rock), ROCK, 3, grain + 0.1)
    for x, length in ((2, 40), (72, 30), (86, 48), (99, 24), (122, 18), (164, 44), (174, 62)):
        model.solid(limb([(x, 0), (x + 1, length)], 7, 0.5), ROCK, 2, grain - 0.1)
    beach, shore = Painting(), Y - X * 0.2 + f.noise(14, 14, 5) * 10
    canvas.paint((shore > 150) & (f.noise(5, 1.5, 3) > 0.4), "9ce0dc")
    beach.paint(shore > 154, stonework(cobbles(6, 4, 2), 0.1, -1), outline=True)
    canvas.lay(beach, lamp((74, 166), 60, (1.5, 0.85, 0.25), 1.6) + np.array((0.25, 0.25, 0.42)))
    canvas.haze(f.falloff((54, 96), 38) * 0.3, "9ce0dc", 8)
    motes(canvas, f.ellipse((56, 90), 50, 22), 70, "e0fff8")
    lantern_bearer(canvas, (46, 184), 58)
    return canvas


def endless_pit() -> Painting:
    """Paints the two stone tongues, over a shaft that goes down in rings for ever."""
    canvas, shaft, heart = Painting(), Painting(), (90, 146)
    reach = f.distance(heart, 0.9) + 0.5
    rings = courses(np.arctan2(Y - heart[1], X - heart[0]) * 60, np.log(reach) * 70, 14, 8)
    shaft.paint(f.EVERYWHERE, stonework(rings, moss=0.05))
    sunk = f.banded(np.clip((reach - 9) / 105, 0, 1), 10)[..., None]
    canvas.lay(shaft, sunk * np.array((0.3, 0.42, 0.75)) + lamp((70, 52), 58, (1.0, 0.5, 0.05)))
    swirl = np.sin(np.arctan2(Y - heart[1], X - heart[0]) * 2 + np.log(reach) * 6) + f.noise(7, 5, 3, 2)
    canvas.haze(np.clip(swirl - 0.5, 0, 1) * np.clip(1 - abs(reach - 34) / 32, 0, 1) * 0.55, "58b8d8", 12)
    model, grain = Modeller(canvas, (0.2, -0.7)), relief(cobbles(9, 7, 2)) * 0.7 - 0.45
    for under, top, codes in (
        (
            "0,90 72,88 68,98 58,100 52,111 46,104 36,108 30,123 23,114 12,120 6,138 0,130",
            "0,78 56,79 73,85 70,92 0,98",
            WARM_ROCK,
        ),
        (
            "175,88 106,86 110,96 120,98 126,110 132,102 144,108 150,124 156,114 166,120 175,138",
            "175,76 122,77 104,83 108,90 175,96",
            ROCK,
        ),
    ):
        model.solid(sharp(under), codes, 2, grain + 0.35 - (Y - 90) / 160)
        model.solid(sharp(top), codes, 1, relief(courses(X + Y, Y, 15, 6)) * 0.8 - 0.08)
    for x, y, size in ((78, 98, 2), (84, 112, 1.6), (87, 126, 1.2)):
        canvas.paint(f.box(x - 1, y - 8, 1, 4), "7c6c64")
        model.solid(f.ellipse((x, y), size, size), BONE, 1, 0.3)
    skull(canvas, 146, 78, 5)
    lantern_bearer(canvas, (44, 88), 50)
    for x, y, span in ((126, 34, 9), (148, 50, 6), (110, 16, 5)):
        wing = [(x, y + 3), (x - span / 2, y), (x - span, y + 2), (x - span / 2, y - span / 2), (x, y - 1)]
        canvas.paint(f.polygons(wing, [(2 * x - across, down) for across, down in wing]), "0c0a16")
        canvas.paint(f.box(x - 1, y, 1, 1) | f.box(x + 1, y, 1, 1), "f0281e")
    motes(canvas, f.ellipse(heart, 50, 40), 24, "78c8e0")
    return canvas
