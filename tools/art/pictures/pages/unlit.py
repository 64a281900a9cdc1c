"""The Unlit's illustrated pages."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb, mirrored, sharp
from tools.art.pictures.props import BONE, GILT, hand, lantern_bearer, motes, room
from tools.art.pictures.treasure import gold, sparkle

ROBE = "14101c 2a2838 454353 62606c 8c8898"


def keeper() -> Painting:
    """Paints the Keeper over its ledger, with pennies coming down on its hood."""
    canvas = Painting()
    canvas.paint(
        f.EVERYWHERE,
        f.ramp(f.falloff((88, 0), 80) * 0.8 + f.noise(20, 6, 3, 2) * 0.2, "0a0816 1c1c40 3c44a0"),
    )
    model, folds = Modeller(canvas, (0, -0.9)), np.sin((X - 88) / np.maximum(Y + 10, 1) * 70) * 0.16
    robe = blob("88,44 128,62 150,110 166,196 10,196 26,110 48,62")
    model.solid(robe, ROBE, 6, folds - Y / 700)
    for x, y in f.spots(robe & (Y > 72), 70, 7):
        canvas.paint(f.box(x, y, 2, 2), "c48c2c" if (x + y) % 3 else "fcd660")
    model.solid(blob("88,8 112,24 120,60 104,84 72,84 56,60 64,24"), ROBE, 4, 0.15)
    canvas.paint(blob("88,28 104,38 108,62 88,82 68,62 72,38"), "0a0816", outline=True)
    canvas.paint(mirrored(sharp("75,54 84,52 83,56 77,57"), 88), "e8d0ff")
    model.solid(mirrored(limb("48,84 34,122 52,138", 12, 10), 88), ROBE, 3, folds)
    model.solid(mirrored(sharp("88,126 50,118 44,150 88,160"), 88), "240c18 541626 98262e d4483a", 1)
    lines = (
        ((Y - (88 - abs(X - 88)) // 5) % 4 == 0) * (f.noise(3, 1, 4) > 0.35) * (abs(abs(X - 88) - 19) < 13)
    )
    model.solid(mirrored(sharp("87,123 53,114 48,145 87,155"), 88), BONE, 2, 0.2 - lines * 0.5)
    hand(model, (46, 136), -10, 5, BONE, 16)
    hand(model, (130, 136), 190, 5, BONE, 16)
    for foot, spread, height in (((22, 194), 36, 26), ((156, 194), 34, 30)):
        gold(canvas, foot, spread, height)
    motes(canvas, (abs(X - 88) < 50) & (Y < 30), 14, "fcd660")
    lantern_bearer(canvas, (80, 204), 40)
    return canvas


def penny() -> Painting:
    """Paints one green penny by itself, on a cushion, under a shaft of day."""
    canvas = Painting()
    canvas.lay(room(140, moss=-1), lamp((88, 110), 62, (0.7, 0.85, 1.1)) + np.array((0.14, 0.14, 0.26)))
    model = Modeller(canvas, (-0.2, -0.9))
    model.solid(sharp("66,128 110,128 114,180 62,180"), ROBE, 3, 0.1 - (X % 8 == 0) * 0.2)
    model.solid(f.box(54, 176, 69, 10) | f.box(58, 120, 61, 9), ROBE, 2, 0.3)
    model.solid(blob("50,122 58,102 88,106 118,102 126,122 88,126"), "240c18 541626 98262e d4483a", 3)
    rim = f.distance((88, 86))
    model.solid(
        rim < 21, "14201c 284632 4c743e 7ea050 c0d890", 2, (rim > 17) * 0.2 + f.noise(4, 4, 2) * 0.2 - 0.1
    )
    model.solid(blob("82,74 94,74 96,84 99,88 94,90 94,99 80,99 78,86"), GILT, 1, -0.15)
    canvas.haze(np.clip(1 - abs(X - 88) / (12 + Y * 0.22), 0, 1) * (Y < 124) * 0.3, "c0d8ff", 8)
    motes(canvas, (abs(X - 88) < 22) & (Y < 64), 16, "e8f0ff")
    sparkle(canvas, 74, 72, 4)
    return canvas


PAINTERS = (keeper, penny)
