"""The illustrated pages of the Long Dance."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.court import RED, ROSE, WIG, chandelier, hall
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb, line, mirrored, sharp
from tools.art.pictures.props import BONE, GILT, IRON, WOOD, hand, motes, skull
from tools.art.pictures.treasure import sparkle

PORCELAIN = "96707c d8b0a8 f8e0d0 fff8f0"
BLACK = "0a0816 14101c 2a2838 454353"


def hostess() -> Painting:
    """Paints Lady Evermay in her young mask, holding out a hand that is not young."""
    canvas = Painting()
    hall(canvas, 88, 138, 60)
    canvas.darken(f.EVERYWHERE, 0.62)
    chandelier(canvas, 24, 30, 16)
    chandelier(canvas, 152, 30, 16)
    model, folds = Modeller(canvas, (-0.4, -0.8)), np.sin((X - 88) / np.maximum(Y - 90, 1) * 15) * 0.17
    model.solid(blob("88,118 130,126 166,160 176,204 0,204 10,160 46,126"), ROSE, 6, folds)
    model.solid(sharp("88,124 118,194 58,194"), BONE, 3, 0.45 - ((Y + abs(X - 88) // 3) % 11 < 2) * 0.3)
    for x, y in ((74, 150), (102, 150), (64, 176), (112, 176)):
        model.solid(f.ellipse((x, y), 5, 4), RED, 2, 0.25)
    model.solid(limb("62,92 46,114 28,108", 3, 2.5) | limb("114,92 132,112 140,92", 3, 2.5), BONE, 1, 0.3)
    hand(model, (24, 106), 200, 5, BONE, 20)
    spokes = np.sin(np.arctan2(Y - 90, X - 140) * 16) * 0.2
    model.solid((f.distance((140, 90)) < 28) & (86 - abs(X - 140) * 0.45 > Y), GILT, 2, spokes + 0.1)
    model.solid(
        blob("64,86 88,80 112,86 104,102 72,102") | f.box(84, 70, 9, 14), BONE, 2, 0.3 - (Y % 4 == 0) * 0.4
    )
    model.solid(sharp("66,94 88,102 110,94 100,124 88,134 76,124"), ROSE, 3, 0.1)
    canvas.paint(line("82,106 94,110", "94,110 83,116", "83,116 92,122"), "fcd660")
    model.solid(mirrored(f.ellipse((63, 92), 9, 7), 88), ROSE, 3, 0.2)
    curls = np.sin(Y * 0.9 + abs(X - 88) * 0.3) * 0.13
    model.solid(blob("88,8 108,18 114,46 110,68 66,68 62,46 68,18"), WIG, 4, curls + 0.1)
    for y in (56, 65, 74):
        model.solid(mirrored(f.ellipse((68, y), 6, 4), 88), WIG, 2, 0.15)
    model.solid(blob("88,36 103,42 103,62 88,79 73,62 73,42"), PORCELAIN, 3, 0.25)
    model.solid(mirrored(sharp("88,49 78,45 68,44 73,56 82,58 88,54"), 88), GILT, 1, 0.2)
    canvas.paint(mirrored(f.ellipse((80, 52), 4, 2.4), 88), "14101c")
    canvas.paint(mirrored(f.box(80, 52, 1, 1), 88), "78f4dc")
    canvas.paint(mirrored(f.ellipse((79, 63), 3, 2), 88), "f8a0b0")
    canvas.paint(f.ellipse((88, 67), 6.5, 4.5) & ~f.ellipse((88, 65), 7.5, 3.5), "d4483a")
    canvas.paint(f.strokes([(97, 58), (95, 62), (98, 65), (96, 71)]), "6a4850")
    canvas.paint(line("68,24 84,32 108,26", width=2) & (X % 3 > 0), "fcd660", outline=True)
    for x, y in ((106, 22), (99, 15), (110, 31)):
        model.solid(f.ellipse((x, y), 5, 4), RED, 2, 0.3 - (f.distance((x, y)).astype(int) == 2) * 0.3)
    sparkle(canvas, 74, 27, 4)
    motes(canvas, Y < 120, 50, "fff0a8")
    return canvas


def gentleman() -> Painting:
    """Paints Death on a small gilt chair, with his hat on his knees and his scythe in the umbrella stand."""
    canvas = Painting()
    hall(canvas, 78, 150, 84)
    canvas.darken(f.EVERYWHERE, 0.7)
    model = Modeller(canvas, (-0.6, -0.7))
    model.solid(limb("150,170 154,26", 2, 2), WOOD, 1, 0.2)
    model.solid(blob("156,22 130,14 98,30 128,24 156,32"), IRON, 2, 0.35)
    model.solid(f.box(139, 136, 23, 42), GILT, 4, -(Y % 14 == 0).astype(float) * 0.3)
    model.solid(mirrored(limb("52,130 50,174", 3, 2), 78) | f.ellipse((78, 98), 33, 32), GILT, 2)
    model.solid(f.ellipse((78, 98), 28, 27) | f.box(48, 126, 61, 11), RED, 3, 0.15)
    model.solid(blob("78,62 100,70 98,104 98,132 58,132 58,104 56,70"), BLACK, 4, 0.2)
    model.solid(sharp("70,66 86,66 78,96"), BONE, 1, 0.6)
    canvas.paint(mirrored(sharp("78,71 72,68 72,75"), 78), "14101c")
    model.solid(mirrored(limb("68,130 67,142 71,176", 7, 4), 78), BLACK, 2, 0.25)
    model.solid(mirrored(f.ellipse((68, 180), 8, 4), 78), BLACK, 2, 0.4)
    model.solid(mirrored(limb("58,76 50,104 60,120", 6, 4), 78), BLACK, 2, 0.3)
    model.solid(f.box(67, 102, 23, 26) | f.ellipse((78, 128), 19, 4), BLACK, 3, 0.4)
    canvas.paint(f.box(67, 120, 23, 4), "8044a0")
    hand(model, (59, 122), 30, 3.5, BONE, 16)
    hand(model, (97, 122), 150, 3.5, BONE, 16)
    skull(canvas, 78, 46, 14, 0.25)
    return canvas


PAINTERS = (hostess, gentleman)
