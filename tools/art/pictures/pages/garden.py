"""The Drowned Garden's illustrated pages."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.garden import LEAF, RIND, pumpkin, sunflower
from tools.art.pictures.modelling import Modeller, blob, limb, line, mirrored, sharp
from tools.art.pictures.props import BONE, GILT, IRON, WOOD, hand, lantern_bearer, motes, room
from tools.art.pictures.treasure import sparkle

BARK = "241618 4a3024 7c5434 ac8050 d8b078"
RED = "240c18 541626 98262e d4483a"


def gardener() -> Painting:
    """Paints the Gardener stooping out of the leaves, with a pie in one hand and a scythe in the other."""
    canvas = Painting()
    canvas.paint(f.EVERYWHERE, f.ramp(f.falloff((88, 50), 90) * 0.4 + f.noise(7, 5, 3, 2) * 0.3 - 0.1, LEAF))
    model, leafy = Modeller(canvas, (-0.3, -0.7)), (f.noise(4, 3, 8, 2) - 0.5) * 0.7
    grain = (f.noise(1.5, 9, 2) - 0.5) * 0.3
    model.solid(limb("156,192 152,90 158,10", 2.5, 2), WOOD, 1, 0.1)
    model.solid(blob("160,4 160,4 120,0 84,10 84,10 124,9 160,18 160,18"), IRON, 2, 0.25)
    for root in ("60,160 40,180 14,190", "76,164 66,196", "104,164 114,196", "118,160 138,180 168,188"):
        model.solid(limb(root, 8, 3), BARK, 2, grain)
    model.solid(blob("88,72 132,82 136,120 146,174 30,174 40,120 44,82"), LEAF, 6, leafy + 0.05)
    apron = blob("70,96 70,96 106,96 106,96 108,124 124,172 52,172 68,124")
    model.solid(apron, BONE, 4, 0.15 + np.sin((X - 88) / np.maximum(Y - 70, 1) * 30) * 0.1)
    model.solid(sharp("64,122 112,122 113,127 63,127"), RED, 1, 0.2)
    model.solid(mirrored(limb("64,46 56,68 60,92", 8, 4), 88), LEAF, 2, leafy + 0.15)
    model.solid(limb("88,76 88,88", 8, 9), BARK, 2, grain - 0.2)
    model.solid(blob("64,34 112,34 112,66 98,86 78,86 64,66"), BARK, 4, grain + 0.12 - (Y < 52) * 0.25)
    canvas.paint(mirrored(f.ellipse((77, 57), 6, 4), 88), "241618")
    canvas.paint(mirrored(f.ellipse((78, 57), 3, 2), 88), "ffaa38")
    canvas.paint(mirrored(f.box(78, 56, 2, 2), 88), "fff6c8")
    canvas.paint(mirrored(line("70,52 77,51 83,48", "79,66 75,71 76,76", "70,63 74,64 80,63"), 88), "4a3024")
    model.solid(limb("88,58 88,67", 1.5, 3.5), BARK, 1, 0.3, outline=False)
    canvas.paint(line("79,74 88,78 97,74", width=2), "241618")
    straw = ((X + Y * 2) % 5 == 0) * -0.15 + 0.1
    model.solid(f.ellipse((88, 38), 54, 9), GILT, 2, straw)
    model.solid(blob("64,38 64,38 66,12 110,12 112,38 112,38"), GILT, 4, straw)
    model.solid(sharp("65,29 111,29 112,35 64,35"), RED, 1, 0.2)
    sunflower(model, (68, 28), 5, 34)
    model.solid(limb("128,90 142,112 150,100", 8, 5), BARK, 2, grain)
    hand(model, (150, 98), -30, 4.5, BARK, 14)
    model.solid(limb("48,90 30,112 36,130", 8, 5), BARK, 2, grain)
    hand(model, (36, 134), 10, 6, BARK, 14)
    model.solid(blob("16,124 24,106 56,106 64,124"), GILT, 3, ((X + Y) % 7 == 0) * -0.3)
    model.solid(sharp("15,122 65,122 59,131 21,131"), IRON, 1, 0.2)
    canvas.paint(line("32,104 28,98 34,92", "44,104 41,97 46,90"), "b0bcbc")
    pumpkin(model, (22, 178), 17)
    pumpkin(model, (140, 184), 13)
    motes(canvas, (Y < 120) & (abs(X - 88) > 56) & (X < 176), 16, "fce890")
    lantern_bearer(canvas, (80, 204), 42)
    return canvas


def rose() -> Painting:
    """Paints a frosted rosebud under an umbrella, between a small can and a big one."""
    canvas = Painting()
    canvas.lay(room(138, moss=0.4), lamp((88, 100), 70, (0.7, 0.9, 1.1)) + np.array((0.16, 0.2, 0.24)))
    model = Modeller(canvas, (-0.3, -0.7))
    canvas.paint((f.noise(1, 9, 5) > 0.88) & ((abs(X - 88) > 56) | (Y < 26)), "5c8ca8")
    model.solid(limb("88,14 116,172", 1, 1), WOOD, 1, 0.2)
    scallops = 56 - abs(np.sin((X - 32) / 28 * np.pi)) * 6
    ribs = np.cos((X - 88) / np.maximum(Y - 8, 1) * 9) * 0.12
    model.solid(f.ellipse((88, 56), 56, 38) & (scallops > Y), IRON, 4, ribs - 0.15)
    model.solid(limb("86,148 82,124 88,100", 1.5, 1), LEAF, 1)
    for leaf in ("83,126 72,112 60,118 70,128", "85,118 94,106 104,112 96,122"):
        model.solid(blob(leaf), LEAF, 2)
    canvas.haze(f.falloff((88, 88), 26) * 0.6, "a0e0ff", 8)
    for petal in (
        "88,70 99,86 96,102 80,102 77,86",
        "76,80 92,92 92,104 78,102",
        "100,80 98,102 84,104 88,92",
    ):
        model.solid(blob(petal), "48526c 8896ae d6e0ea f4fcff", 2, 0.2)
    model.solid(sharp("72,150 102,150 98,176 76,176"), RIND, 3, -0.05)
    model.solid(f.box(69, 144, 37, 7), RIND, 1, 0.1)
    for x, tall, way in ((36, 24, -1), (138, 40, 1)):
        model.solid(limb([(x, 176), (x + way * 26, 178 - tall)], 3, 2), IRON, 1, 0.2)
        model.solid(abs(f.distance((x, 182 - tall)) - 9) < 1.2, IRON, 1, 0.3)
        model.solid(f.box(x - 13, 182 - tall, 27, tall), IRON, 4, 0.15 - (Y % 34 == 6) * 0.3)
    sparkle(canvas, 80, 78, 4)
    return canvas


PAINTERS = (gardener, rose)
