"""The illustrated page that the delves share."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb, line, sharp
from tools.art.pictures.props import BONE, GILT, IRON, lantern_bearer, motes, room
from tools.art.pictures.treasure import sparkle

WATER = "0c2c3c 14586a 1e8c8c 40c4b4 78f4dc e0fff4"


def basin() -> Painting:
    """Paints the basin in its niche, with three coins rising out of the water."""
    canvas, stone = Painting(), Painting()
    canvas.lay(room(150, moss=0.2), lamp((92, 96), 84, (0.2, 0.95, 0.9)) + np.array((0.16, 0.15, 0.24)))
    niche = f.ellipse((92, 62), 44, 46) | f.box(48, 62, 89, 88)
    canvas.darken(niche, 0.4)
    model, grain = Modeller(stone, (0, -0.8)), f.noise(3, 3, 4) * 0.16 - 0.08
    arch = (f.ellipse((92, 62), 53, 55) | f.box(39, 62, 107, 90)) & ~niche & (Y < 152)
    courses = np.where(Y < 62, np.floor(np.arctan2(Y - 62, X - 92) * 3.5), Y // 13)
    model.solid(arch, BONE, 2, grain - (courses != f.shifted(courses, 1, 1)) * 0.5 - 0.15)
    for y in range(6, 146, 14):
        model.solid(line(f"155,{y} 156,{y + 3} 168,{y + 3} 169,{y}", width=2), IRON, 1, 0.2)
    model.solid(blob("58,176 64,162 120,162 126,176 92,182"), BONE, 3, grain - 0.2)
    model.solid(sharp("80,136 104,136 101,152 108,166 76,166 83,152"), BONE, 4, grain - 0.2)
    flutes = np.sin((X - 92) / np.maximum(165 - Y, 1) * 22) * 0.14
    model.solid(f.ellipse((92, 112), 54, 32) & (Y >= 112), BONE, 4, grain + flutes - (Y - 112) / 110)
    model.solid(f.ellipse((92, 111), 57, 17), BONE, 2, grain + 0.3)
    canvas.lay(stone, lamp((92, 100), 70, (0.1, 0.6, 0.55)) + np.array((0.42, 0.44, 0.56)))
    reach = f.distance((92, 110), 4)
    canvas.paint(reach < 48, f.ramp(0.95 - reach / 70 + np.sin(reach / 2.2) * 0.13, WATER), outline=True)
    for x, y in f.spots((reach < 42) & (reach > 16), 14, 3):
        canvas.paint(f.ellipse((x, y), 2, 1), "b8c868")
    canvas.haze(f.falloff((92, 92), 46, 0.6) * (Y < 110) * 0.55, "40c4b4")
    coins = Modeller(canvas, (-0.4, 0.7))
    for x, y, across in ((68, 68, 6), (92, 48, 9), (116, 66, 4)):
        trail = limb([(92 + (x - 92) * 0.5, 106), (x, 88), (x, y + 12)], 0.5, 0.5)
        canvas.paint(trail & (Y % 3 == 0), "78f4dc")
        face = f.ellipse((x, y), across, 9)
        coins.solid(face, GILT, 1, 0.3 - (face & ~f.ellipse((x, y), across - 2, 7)) * -0.2)
        canvas.paint(f.edge(f.ellipse((x, y), across / 2, 4), 1, 1), "b87824")
        sparkle(canvas, x + across, y - 8, 3)
    motes(canvas, niche & (Y < 100), 22, "78f4dc")
    lantern_bearer(canvas, (26, 198), 62)
    return canvas


PAINTERS = (basin,)
