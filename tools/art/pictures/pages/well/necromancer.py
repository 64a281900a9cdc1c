"""The Necromancer, before the fight and after it."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.modelling import Modeller, blob, limb, line, mirrored, sharp
from tools.art.pictures.props import GILT, IRON, WOOD, flame, hand, motes, room, skull

ROBE = "0c0a14 1c1828 322c44 544868 8c74a8"
LINING = "240c18 541626 98262e d4483a"
PALLOR = "30304c 565c74 8894a0 b8c4c4 ecf0e4"
WITCHFIRE = "3c2078 9a5cf0 c8a0ff ffffff"


def welcome() -> Painting:
    """Paints him with open arms, as the torches light."""
    canvas, hall = Painting(), room(146, 22, moss=-1)
    for x, wide in ((6, 18), (40, 11)):
        pier = mirrored(f.box(x, 0, wide, 174 - x // 2), 88)
        hall.paint(
            pier, f.ramp(f.noise(2, 30, 3) * 0.5 + f.edge(pier, 2, 0) * 0.5, "24222f 4c4a58 908a8c"), True
        )
    canvas.lay(hall, lamp((88, 70), 90, (0.75, 0.35, 1.1)) + np.array((0.2, 0.17, 0.32)))
    ring = f.distance((88, 172), 4)
    canvas.paint((abs(ring - 74) < 2) | ((abs(ring - 64) < 3) & (f.noise(2, 2, 1) > 0.55)), "9a5cf0")
    canvas.haze(f.falloff((88, 56), 48) * 0.55, "a868f0", 10)
    model = Modeller(canvas, (-0.6, -0.5), "9a6ce0")
    for x, y, size in ((15, 56, 6), (161, 56, 6), (45, 42, 4), (131, 42, 4)):
        flame(canvas, (x, y), size, WITCHFIRE)
        model.solid(limb([(x, y + 2), (x, y + size * 3)], size * 0.7, 1), IRON, 1)
    folds = np.sin((X - 88) / np.maximum(Y - 30, 1) * 34) * 0.14
    model.solid(mirrored(sharp("88,84 72,80 54,34 74,48 88,50"), 88), LINING, 3, folds)
    model.solid(mirrored(sharp("88,72 64,78 64,122 48,180 66,184 88,182"), 88), ROBE, 4, folds)
    model.solid(mirrored(sharp("88,80 83,80 78,183 88,182"), 88), LINING, 2, folds)
    model.solid(mirrored(blob("72,72 52,88 32,96 30,104 40,146 54,122 72,110"), 88), ROBE, 3, folds)
    model.solid(mirrored(blob("33,94 39,104 41,140 30,116"), 88), LINING, 1, -0.15)
    model.solid(limb("148,184 146,92 147,84", 2, 2), WOOD, 1)
    skull(canvas, 147, 79, 7, 0.1)
    hand(model, (28, 101), 195, 5.5, PALLOR)
    for y in (99, 103, 107):
        model.solid(limb([(141, y + 1), (149, y)], 2, 1.6), PALLOR, 1, 0.2)
    model.solid(line("66,120 88,126 110,120", width=3), GILT, 1)
    skull(canvas, 88, 123, 5)
    model.solid(blob("88,8 104,26 112,54 106,78 88,88 70,78 64,54 72,26"), ROBE, 3)
    canvas.paint(blob("88,24 104,40 104,68 88,84 72,68 72,40"), "08060e")
    _face(model, 88, 54, pleading=False)
    motes(canvas, f.ellipse((88, 100), 84, 84), 30, "c8a0ff")
    return canvas


def plea() -> Painting:
    """Paints him on his knees at a sword's point, holding out the key."""
    canvas = Painting()
    canvas.lay(room(112, 22, moss=-1), lamp((50, 130), 100, (1.15, 0.7, 0.3)) + np.array((0.2, 0.17, 0.38)))
    canvas.darken(blob("110,170 120,60 140,14 172,22 190,90 190,176"), 0.55)
    model = Modeller(canvas, (-0.85, -0.1), "7c58c0")
    flame(canvas, (24, 36), 4, WITCHFIRE)
    model.solid(limb("24,38 24,50", 3, 1), IRON, 1)
    folds = np.sin((X - 108) / np.maximum(Y - 40, 1) * 22 + f.noise(20, 20, 2) * 3) * 0.15
    model.solid(sharp("88,92 72,50 94,64 124,62 146,48 130,92"), LINING, 3, folds)
    model.solid(blob("84,82 132,78 148,122 150,148 176,172 130,176 84,176 54,170 78,140"), ROBE, 5, folds)
    model.solid(sharp("103,92 112,92 112,140 104,173 88,173 101,138"), LINING, 2, folds)
    model.solid(blob("92,86 70,104 54,100 50,108 60,140 76,124 96,116"), ROBE, 3, folds + 0.1)
    model.solid(blob("126,88 146,100 148,134 132,140 122,112"), ROBE, 3, folds)
    hand(model, (132, 106), 275, 6, PALLOR, 19)
    hand(model, (48, 104), 190, 6, PALLOR, 14)
    canvas.haze(f.falloff((38, 90), 20) * 0.6, "c8a0ff", 8)
    key = (
        f.ellipse((42, 93), 6, 6) & ~f.ellipse((42, 93), 3, 3)
        | f.box(41, 68, 3, 20)
        | f.box(34, 69, 8, 3)
        | f.box(36, 75, 6, 3)
    )
    model.solid(key, IRON, 1, -0.05)
    model.solid(blob("116,18 128,38 132,64 124,88 106,96 88,86 82,62 92,34"), ROBE, 3)
    canvas.paint(blob("108,34 123,48 123,76 106,92 90,76 90,48"), "08060e")
    _face(model, 106, 62, pleading=True)
    model.solid(limb("76,184 150,178", 2, 2), WOOD, 1, 0.2)
    skull(canvas, 156, 176, 7)
    blade = sharp("8,170 72,128 84,125 77,135 14,179")
    model.solid(blade, IRON, 1, np.where(Y - 174 < (11 - X) * 0.67, 0.5, 0.1))
    model.solid(limb("10,176 0,183", 4, 4), WOOD, 1)
    model.solid(limb("4,162 12,173 19,187", 2.5, 2.5), GILT, 1, 0.2)
    return canvas


def _face(model: Modeller, x: int, y: int, pleading: bool) -> None:
    canvas = model.canvas

    def both(*path: tuple[int, int], width: int = 1) -> f.Field:
        return mirrored(f.strokes([(x - across, y + down) for across, down in path], width=width), x)

    skin = Modeller(canvas, model.light)
    skin.solid(f.ellipse((x, y - 3), 13, 15) | f.ellipse((x, y + 9), 8, 14), PALLOR, 3, 0.15)
    skin.solid(limb([(x, y + 21), (x - 1, y + 34)], 4, 0.5), PALLOR, 1, f.noise(1, 8, 2) * 0.4)
    canvas.paint(mirrored(f.ellipse((x - 6, y - 2), 4.5, 4.2 if pleading else 3), x), "3c3054")
    canvas.paint(both((11, 4), (8, 7), (7, 11)) | both((0, -13), (6, -12)), "6c748c")
    canvas.paint(f.box(x + 1, y - 2, 1, 8) | f.box(x - 2, y + 6, 5, 1), "565c74")
    canvas.paint(f.box(x - 1, y - 3, 1, 8), "ecf0e4")
    if pleading:
        canvas.paint(both((2, -10), (6, -7), (11, -5), width=2), "14101c")
        canvas.paint(mirrored(f.ellipse((x - 6, y - 1), 2.9, 2.5), x), "fff6e8")
        canvas.paint(f.box(x - 8, y - 2, 2, 3) | f.box(x + 4, y - 2, 2, 3), "541626")
        canvas.paint(f.ellipse((x, y + 16), 5, 6) & (y + 17 > Y), "240c18")
        canvas.paint(f.box(x - 2, y + 11, 5, 2), "eee6d0")
        canvas.paint(f.box(x + 9, y - 12, 1, 3) | f.box(x - 8, y + 3, 1, 4), "9ce0ff")
    else:
        canvas.paint(both((2, -4), (8, -9), (11, -6), width=2), "14101c")
        canvas.paint(both((4, -2), (8, -3), width=2), "f0281e")
        canvas.paint(mirrored(f.box(x - 6, y - 2, 1, 1), x), "fff6c8")
        smile = f.ellipse((x, y + 9), 7.5, 6) & ~f.ellipse((x, y + 7), 8.5, 4)
        canvas.paint(f.grown(smile), "240c18")
        canvas.paint(smile, f.ramp((X % 2).astype(float), "b0a48c fff6e8", 0))
