"""The Goblin Mint's illustrated page."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb, line, mirrored, sharp
from tools.art.pictures.props import GILT, IRON, lantern_bearer, motes, room
from tools.art.pictures.treasure import gold, sparkle

VELVET = "240c18 541626 98262e d4483a"


def king() -> Painting:
    """Paints the Gilded King on his throne, through the round door of the vault."""
    canvas = Painting()
    canvas.lay(room(150, moss=-1), lamp((88, 90), 90, (1.1, 0.55, 0.15)) + np.array((0.2, 0.15, 0.2)))
    model, runs = Modeller(canvas, (-0.6, -0.6)), f.noise(2, 14, 3) * 0.3 - 0.12
    model.solid(
        blob("44,170 44,40 52,24 88,8 124,24 132,40 132,170"),
        VELVET,
        4,
        ((X + Y) % 12 * ((X - Y) % 12) == 0) * -0.2 - 0.15,
    )
    model.solid(blob("52,78 124,78 134,110 124,158 52,158 42,110"), GILT, 6, runs - 0.2)
    model.solid(mirrored(limb("54,92 42,116 44,128", 10, 7), 88), GILT, 3, runs)
    folds = np.sin((X - 88) / np.maximum(Y - 70, 1) * 60) * 0.22
    model.solid(blob("56,122 88,128 120,122 124,140 130,176 46,176 52,140"), GILT, 3, folds - (Y - 125) / 160)
    model.solid(line("54,118 88,126 122,118", width=6), GILT, 1, -0.25)
    model.solid(f.ellipse((88, 122), 8, 8), GILT, 2, 0.2)
    canvas.paint(f.ellipse((88, 122), 3.5, 3.5), "f0281e", outline=True)
    model.solid(
        blob("46,92 56,72 120,72 130,92 106,96 88,106 70,96"), GILT, 2, 0.25 - (f.noise(2, 3, 5) > 0.75) * 0.5
    )
    model.solid(limb("134,150 134,84", 2, 2) | f.ellipse((134, 79), 6, 6), GILT, 1, 0.2)
    model.solid(mirrored(f.ellipse((44, 128), 9, 7), 88), GILT, 2, 0.15 - (X % 4 == 0) * (Y > 127) * 0.4)
    model.solid(mirrored(sharp("72,52 48,42 56,60 70,70"), 88), GILT, 2)
    model.solid(blob("66,38 110,38 112,66 102,92 88,96 74,92 64,66"), GILT, 4, runs * 0.6 + 0.1)
    model.solid(mirrored(sharp("88,45 66,46 61,22 71,33 76,17 83,31 88,12"), 88), GILT, 2, 0.15)
    canvas.paint(
        mirrored(f.ellipse((75, 40), 2, 2) | f.ellipse((88, 38), 3, 3), 88) | f.ellipse((134, 79), 2.5, 2.5),
        "f0281e",
        True,
    )
    canvas.paint(mirrored(sharp("70,53 84,58 82,63 73,62"), 88), "3a1c14")
    canvas.paint(mirrored(f.box(76, 58, 5, 3), 88), "f0281e")
    canvas.paint(mirrored(f.box(78, 58, 2, 2) | line("69,51 84,56"), 88), "fff6c8")
    model.solid(limb("88,58 88,68", 1.5, 4), GILT, 1, 0.25, outline=False)
    canvas.paint(mirrored(line("82,69 76,74 76,84"), 88), "7c4018")
    mouth = f.ellipse((88, 82), 8, 9)
    canvas.paint(mouth, f.ramp((Y - 80) / 11, "240c18 98262e e8501e ffaa38"), outline=True)
    canvas.paint(mouth & (Y < 77) & (X % 3 > 0), "fcd660")
    for x, y, length in ((58, 96, 12), (72, 98, 18), (108, 97, 10), (118, 95, 20), (42, 134, 12)):
        model.solid(limb([(x, y), (x, y + length)], 1, 2), GILT, 1, 0.45, outline=False)
    for foot, spread, height in (((30, 168), 30, 24), ((148, 168), 32, 22), ((88, 180), 60, 20)):
        gold(canvas, foot, spread, height)
    reach, frame = f.distance((88, 92), 0.95), Painting()
    plates = np.floor(np.arctan2(Y - 92, X - 88) * 16 / np.pi)
    seams = plates != f.shifted(plates, 1, 1)
    frame.paint(
        reach > 84, f.ramp(0.75 - (reach - 84) / 40 - seams * 0.4 - (abs(reach - 96) < 1) * 0.4, IRON), True
    )
    canvas.lay(frame, lamp((88, 92), 130, (1.2, 0.6, 0)) + np.array((0.45, 0.45, 0.6)))
    for x, y, size in ((64, 24, 4), (120, 82, 3), (64, 128, 3), (146, 152, 3)):
        sparkle(canvas, x, y, size)
    motes(canvas, reach < 78, 24, "ffaa38")
    lantern_bearer(canvas, (34, 196), 46)
    return canvas


PAINTERS = (king,)
