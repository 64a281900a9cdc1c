"""The moments of the upper halls."""

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import X, Y
from tools.art.pictures.masonry import cobbles, courses, relief, stonework, timber
from tools.art.pictures.modelling import Modeller, blob, limb, line, mirrored, sharp
from tools.art.pictures.props import (
    BONE,
    GILT,
    IRON,
    SKIN,
    WOOD,
    hand,
    lantern_bearer,
    motes,
    room,
    skull,
)
from tools.art.pictures.treasure import GOLD, gold, sparkle

ROT = "16241e 284632 4c6e48 86a468 c8d898"
SHROUD = "24222f 454860 7c8494 b8b8b0 f0e4c4"
CHITIN = "0e0a16 1e182c 38304a 6a5060 c08c68"
LINEN = "4a3c48 8c7c78 c8b8a0 eee6d0 fffaf0"


def rising_dead() -> Painting:
    """Paints a corpse sitting up on its slab, under shelves of skulls."""
    canvas, hall = Painting(), room(150)
    for left in (4, 62, 120):
        for top in (8, 42, 76):
            niche = f.box(left, top + 7, 52, 19) | f.ellipse((left + 25.5, top + 7), 26, 8)
            hall.paint(niche, "120e1a", outline=True)
            for n in range(4):
                skull(hall, left + 7 + n * 12, top + 17 - (n + left + top) % 3 // 2, 5)
            hall.paint(f.box(left - 2, top + 26, 56, 3), "78747c", outline=True)
    light = lamp((20, 170), 80, (1.1, 0.65, 0.25)) + lamp((100, 70), 70, (0.1, 0.5, 0.4))
    canvas.lay(hall, light + np.array((0.22, 0.27, 0.45)))
    canvas.haze(f.falloff((104, 66), 55) * 0.3, "30c8a0", 10)
    model, grain = Modeller(canvas, (-0.8, 0.1), "4cb89c"), f.noise(3, 3, 2) * 0.2 - 0.1
    stone = "14101c 2a2838 454353 6c6064 a08c78"
    model.solid(f.box(46, 156, 126, 30), stone, 1, relief(courses(X, Y - 156, 24, 10)) - 0.75)
    model.solid(sharp("50,132 175,132 175,158 36,158 36,149"), stone, 1, grain + (Y < 149) * 0.22)
    model.solid(limb("128,86 146,108 148,134", 7, 4), ROT, 2, grain - 0.1)
    hand(model, (149, 137), 75, 4.5, ROT)
    model.solid(blob("80,76 134,74 134,100 124,118 130,144 86,144 90,116"), ROT, 5, grain)
    ribs = line(*(f"88,{y} 96,{y + 4} 105,{y}" for y in (90, 97, 104)))
    canvas.paint(mirrored(ribs, 107), "16241e")
    canvas.paint(f.shifted(mirrored(ribs, 107), 0, -1), "a8bc80")
    for leg in ("92,136 72,146 76,178 66,184", "110,140 98,152 104,180 96,187"):
        model.solid(limb(leg, 8.5, 2.5), ROT, 2, grain - 0.05)
    cloth = blob(
        "124,68 142,78 130,112 140,146 126,152 118,172 104,150 92,160 80,146 64,156 58,134 104,118 118,96"
    )
    model.solid(cloth, SHROUD, 3, np.sin((X + Y * 0.42 + f.noise(14, 20, 3) * 12) / 2.2) * 0.16)
    model.solid(limb("105,66 107,80", 6, 7), ROT, 2, -0.2, outline=False)
    model.solid(blob("84,26 104,18 124,28 124,52 115,60 112,78 94,78 90,60 82,52"), ROT, 4, grain + 0.08)
    canvas.paint(
        line("110,24 107,30 112,34", "114,22 122,30 127,52", "92,24 83,32 80,56", "98,22 88,28 84,40"),
        "16241e",
    )
    canvas.paint(blob("86,38 101,41 99,52 87,51") | blob("106,41 120,38 119,52 107,52"), "0e1414")
    canvas.paint(f.ellipse((94, 46), 2.5, 2.5) | f.ellipse((112, 46), 1.5, 1.5), "78f4dc")
    canvas.paint(f.box(93, 45, 2, 2), "ffffff")
    mouth = blob("94,59 112,59 109,76 97,75")
    canvas.paint(mouth | sharp("103,50 100,56 105,56"), "1c0c14")
    canvas.paint(mouth & ((Y < 64) | (Y > 71)) & (X % 3 > 0), "d8d0a8")
    model.solid(limb("86,84 66,96 48,88", 7, 4.5), ROT, 2, grain + 0.05)
    hand(model, (42, 85), 200, 7, ROT)
    lantern_bearer(canvas, (18, 196), 54)
    motes(canvas, f.ellipse((104, 70), 66, 60), 22, "78f4dc")
    return canvas


def iron_chest() -> Painting:
    """Paints the chest thrown open in its niche, with the light coming up yellow."""
    canvas, hall = Painting(), room(240)
    radius, arch = f.distance((88, 74)), f.ellipse((88, 74), 80, 72) | f.box(8, 74, 161, 100)
    wedges = np.where(Y < 74, np.floor(np.arctan2(Y - 74, X - 88) * 5), Y // 15 + 20)
    hall.paint(arch, stonework(wedges, 0.15), outline=True)
    hall.paint(
        f.ellipse((88, 74), 68, 60) | f.box(20, 74, 137, 100), stonework(cobbles(9, 7, 3), -0.25), True
    )
    hall.paint(f.box(0, 160, 176, 14), stonework(X // 44, 0.2 - (Y > 166) * 0.3), outline=True)
    canvas.lay(hall, lamp((88, 90), 88, (2.2, 1.2, 0.1)) + np.array((0.1, 0.16, 0.42)))
    model = Modeller(canvas, (0, 0.7))
    lid = blob("30,34 88,22 146,34 146,40 138,100 138,104 38,104 38,100 30,40")
    model.solid(lid, IRON, 2, 0.05)
    inner = lid & f.shifted(lid, 5, 5) & f.shifted(lid, -5, 5)
    canvas.paint(inner, f.ramp((Y - 25) / 70 + f.noise(16, 1, 4) * 0.25 - (Y % 11 == 0) * 0.4, WOOD), True)
    model.solid(mirrored(sharp("54,31 61,30 64,100 58,100"), 88), IRON, 1, -0.1)
    rays = np.sin(np.arctan2(Y - 118, X - 88) * 15) > 0.1
    canvas.haze((1 + (f.distance((88, 100)) / 70) ** 2) ** -2 * (0.2 + rays * 0.75) * (Y < 116), "ffc850", 10)
    gold(canvas, (88, 116), 58, 36)
    for x, y in f.spots(f.ellipse((88, 103), 42, 11), 24, 3):
        model.solid(f.ellipse((x, y), 4.2, 2.4), GILT, 1, 0.4 - (y < Y) * 0.35, outline=False)
    model.solid(limb("115,99 110,88", 7, 4.5), "24245c 3c44a0 687ad8 b0c0ff", 2)
    hand(model, (109, 83), 250, 6, "24245c 3c44a0 687ad8 b0c0ff", 17)
    for x, y, code in ((109, 83, "f0281e"), (105, 74, "78f4dc")):
        canvas.paint(f.ellipse((x, y), 2, 2), code, outline=True)
    model.solid(f.ellipse((64, 90), 6, 6) & ~f.ellipse((64, 90), 3.4, 3.4), IRON, 1, 0.6)
    gold(canvas, (116, 114), 26, 18)
    gold(canvas, (64, 108), 18, 14)
    body = f.box(30, 113, 117, 49)
    canvas.paint(body, timber(((Y - 113) % 12 == 0) * -0.4 - (Y - 113) / 200, upright=False), True)
    straps = body & (~f.box(37, 119, 103, 37) | mirrored(f.box(55, 0, 8, 192), 88))
    model.light = (0, -0.8)
    model.solid(straps, IRON, 1, f.noise(3, 3, 1) * 0.2 - 0.1)
    canvas.paint(mirrored(((X == 33) | (X == 58)) & (Y % 8 == 4) & body, 88), "d6e0ea")
    model.solid(sharp("78,114 98,114 98,132 88,141 78,132"), GILT, 2)
    canvas.paint(f.ellipse((88, 123), 2.5, 2.5) | f.box(87, 123, 3, 9), "14101c")
    gold(canvas, (20, 165), 22, 13)
    gold(canvas, (152, 166), 26, 18)
    for x, y in ((146, 120), (151, 133), (140, 173), (145, 184), (27, 177), (70, 164), (108, 165)):
        canvas.paint(f.ellipse((x, y), 3.2, 2.3), f.ramp(0.7 - (Y - y) / 4, GOLD, 0), outline=True)
    for x, y, size in ((84, 80, 6), (50, 102, 4), (131, 102, 3), (156, 150, 4), (69, 85, 2), (18, 153, 2)):
        sparkle(canvas, x, y, size)
    motes(canvas, (radius < 62) & (Y < 84), 26, "fff0a8")
    return canvas


def spider() -> Painting:
    """Paints a giant spider letting itself down over the lantern."""
    canvas = Painting()
    canvas.lay(room(166, moss=-1), lamp((98, 165), 78, (1.5, 0.9, 0.35)) + np.array((0.16, 0.18, 0.36)))
    canvas.haze(f.falloff((88, 50), 70) * 0.3, "5868c0", 10)
    turn, reach = np.arctan2(Y - 20, X - 88) * 3.5, f.distance((88, 20))
    between = turn % 1
    rings = (reach * (1 + between * (1 - between) * 0.3)) % 12 < 1
    web = (rings | (between * reach < 3.4)) & (reach < 104 + f.scatter(np.floor(turn), 2) * 30)
    canvas.haze(web * 0.42, "b8c8e8")
    model = Modeller(canvas, (0.15, 0.9))
    for x, top, foot in ((16, 96, 138), (160, 104, 142)):
        canvas.paint(f.box(x, 0, 1, top), "8896ae")
        bundle = limb([(x, top), (x, foot)], 4, 8) | f.ellipse((x, top + 14), 8, 12)
        model.solid(bundle, SHROUD, 3, np.sin((Y + X * 0.5) * 1.4) * 0.15 - 0.15)
    model.solid(limb("13,146 13,152 9,153", 2, 2) | limb("19,146 19,153 23,154", 2, 2), WOOD, 1, 0.2)
    canvas.paint(f.box(88, 0, 1, 14), "d6e0ea")
    hair = f.noise(1.2, 3, 5) * 0.3 - 0.12
    for leg in (
        "78,68 52,34 34,10 24,14",
        "76,74 38,48 16,52 6,78",
        "76,80 42,72 26,92 30,126",
        "78,86 54,94 48,118 60,144",
    ):
        model.solid(mirrored(limb(leg, 4.6, 1), 88), CHITIN, 1, hair + 0.15)
        knee = [int(n) for n in leg.split()[1].split(",")]
        model.solid(mirrored(f.ellipse((knee[0], knee[1]), 4, 4), 88), "541626 aa4a1e e68030", 1)
    model.rim = "687ad8"
    model.solid(f.ellipse((88, 41), 28, 31), CHITIN, 7, hair)
    model.solid(
        mirrored(sharp("88,22 77,21 86,38 76,55 88,52"), 88), "541626 98262e d4483a ff8060", 2, 0, False
    )
    model.solid(f.ellipse((88, 82), 20, 18), CHITIN, 4, hair + 0.05)
    model.solid(mirrored(limb("80,104 79,113 84,122", 3, 0.5), 88), BONE, 1, 0.45)
    model.solid(mirrored(f.ellipse((81, 99), 6, 8), 88), CHITIN, 2, hair + 0.2)
    for x, y, size in ((82, 86, 4.2), (73, 82, 2.4), (84, 77, 2.1), (77, 75, 1.6)):
        canvas.paint(
            mirrored(f.ellipse((x, y), size, size), 88),
            f.ramp((Y - y) / size / 2 + 0.5, "98262e f0281e ffaa38"),
            True,
        )
        canvas.paint(mirrored(f.box(x - 1, y - 1, 1, 1), 88), "ffffff")
    canvas.paint(f.box(84, 125, 1, 3) | f.box(92, 129, 1, 2), "a4d478")
    lantern_bearer(canvas, (82, 188), 44)
    return canvas


def eating_house() -> Painting:
    """Paints the two brothers behind their counter, with the stew on."""
    canvas, hall = Painting(), room(240, moss=-1)
    for beam in (f.box(0, 4, 176, 9), f.box(2, 0, 8, 150), f.box(166, 0, 8, 150)):
        hall.paint(beam, timber(upright=False), outline=True)
    canvas.lay(hall, lamp((88, 80), 105, (1.2, 0.66, 0.2)) + np.array((0.35, 0.28, 0.35)))
    model = Modeller(canvas, (-0.4, -0.7))
    model.solid(sharp("104,16 152,16 152,42 143,56 128,64 113,56 104,42"), IRON, 1, 0.1)
    canvas.paint(sharp("107,19 149,19 149,41 141,54 128,60 115,54 107,41"), "20282c")
    chalk = (Y % 8 > 4) & (f.noise(1.3, 1.5, 3) > 0.42) & (abs(X - 128) < 18 - np.maximum(Y - 38, 0) * 0.7)
    canvas.paint(chalk & f.box(0, 21, 176, 34), "d0dcd0")
    canvas.paint(line("109,33 131,27"), "f0604a")
    for x, links in ((18, 4), (28, 3), (88, 2)):
        for n in range(links):
            model.solid(f.ellipse((x + n % 2, 19 + n * 11), 3.2, 6), "38101e 701c2a b84830 e89060", 1)
    _dwarf(model, 54, 80, "1c1820 38323e 5c5460 8c8490", "38101e 701c2a b83830 e06a44")
    model.solid(blob("34,62 26,36 42,28 54,22 68,28 82,36 74,62"), LINEN, 4, np.sin(X / 2) * 0.1 + 0.1)
    model.solid(f.box(37, 58, 35, 8), LINEN, 1, 0.15)
    _dwarf(model, 126, 92, "5c3018 a86c24 e0a838 fce080", "141838 24245c 3c44a0 687ad8")
    cap = f.ellipse((126, 79), 19, 16) & (Y < 80) | blob("142,74 156,70 152,80 158,88 144,82")
    model.solid(cap, "141838 24245c 3c44a0 687ad8", 2, 0.15)
    canvas.paint(cap & (X % 7 < 2) & ((Y + X // 7 * 3) % 6 < 2), "d6e0ea")
    top = f.box(0, 142, 176, 20)
    canvas.paint(Y > 160, timber((X % 22 == 0) * -0.5 - 0.22))
    canvas.paint(top, timber(0.35 - (Y > 156) * 0.4 - (Y % 7 == 2) * 0.15, upright=False), outline=True)
    model.solid(limb("24,126 16,108", 7, 6), "38101e 701c2a b83830 e06a44", 2)
    model.solid(limb("16,110 14,86", 1.5, 1.5), WOOD, 1)
    model.solid(sharp("13,68 30,66 31,90 14,92"), IRON, 2, 0.2 + (X > 27) * 0.4)
    for x, y in ((16, 103), (152, 143)):
        model.solid(f.ellipse((x, y), 6.5, 5.5), SKIN, 2, 0.1)
    model.solid(f.ellipse((88, 146), 26, 21) & (Y > 134), IRON, 5, -0.2)
    model.solid(f.ellipse((88, 135), 27, 7), IRON, 1, 0.1)
    canvas.paint(f.ellipse((88, 135), 23, 4.6), f.ramp(f.noise(3, 1.5, 4), "66301c aa4a1e e68030 fcd660", 0))
    model.solid(limb("98,134 106,116", 1.5, 1.5), WOOD, 1, 0.4)
    steam = abs(X - 88 - np.sin(Y / 8) * 4) < 2 + f.noise(5, 6, 2) * 7
    canvas.haze(steam * (Y < 132) * np.clip((Y - 50) / 150, 0, 1), "fff0d8", 6)
    model.solid(f.ellipse((139, 150), 8, 6) & ~f.ellipse((139, 150), 5, 3), IRON, 1)
    model.solid(f.box(123, 140, 15, 19), WOOD, 2, (Y % 8 == 0) * -0.4 + 0.15)
    model.solid(blob("120,142 122,134 138,133 141,142 130,143 126,150"), LINEN, 1, 0.3)
    model.solid(f.ellipse((38, 151), 16, 7), "5c3018 a86c24 e0a838 fce080", 3, ((X + Y) % 8 == 0) * 0.4)
    return canvas


def _dwarf(model: Modeller, x: int, y: int, hair: str, shirt: str) -> None:
    canvas, strands = model.canvas, f.noise(1.3, 9, x) * 0.4 - 0.15
    model.solid(f.ellipse((x, y + 52), 34, 40) & (Y < 150), shirt, 4)
    model.solid(f.box(x - 19, y + 26, 39, 124 - y), LINEN, 3)
    model.solid(mirrored(f.ellipse((x - 18, y - 2), 4, 5), x), SKIN, 1)
    model.solid(f.ellipse((x, y), 17, 19), SKIN, 4, 0.1)
    beard = f.polygons(
        [
            (x, y + 6),
            (x - 12, y + 5),
            (x - 18, y - 3),
            (x - 22, y + 14),
            (x - 16, y + 32),
            (x - 9, y + 36),
            (x, y + 46),
        ]
    )
    model.solid(mirrored(beard, x), hair, 3, strands)
    canvas.paint(f.ellipse((x, y + 11), 7, 7) & (y + 10 < Y), "38101e")
    canvas.paint(f.box(x - 4, y + 12, 9, 2), "fffaf0")
    model.solid(mirrored(limb([(x - 2, y + 7), (x - 11, y + 10), (x - 19, y + 6)], 3.5, 1), x), hair, 1, 0.25)
    canvas.paint(mirrored(f.ellipse((x - 11, y + 1), 3, 2), x), "e88468")
    canvas.paint(mirrored(f.ellipse((x - 7, y - 5), 3.2, 2.2), x), "fffaf0")
    canvas.paint(mirrored(f.box(x - 7, y - 7, 3, 4), x), "14101c")
    model.solid(
        mirrored(limb([(x - 4, y - 10), (x - 9, y - 11), (x - 13, y - 8)], 1.5, 1), x), hair, 1, 0, False
    )
    model.solid(f.ellipse((x, y + 2), 5, 4.6), "7c3030 c05c48 e89070 ffd0a8", 2, 0.15, outline=False)
