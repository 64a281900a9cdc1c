"""The pages of the last room: Vornthrave, the demon at each of its moments, and what is left."""

from dataclasses import replace

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import X, Y
from tools.art.pictures.pages.ildior import settings as s
from tools.art.pictures.pages.ildior.modelling import Brush

DEMON = "100c28 24245c 343c90 5060c0 8898e8"
BURNT = "302c38 585460 848088 b0aca8 e8e0c8"
BACKLIT = "0a0812 181426 2a2440 443c60 6c6490"
COLD_FIRE = "643cc0 b088f8 f0e4ff"


def _hall(glow: tuple[int, int], reach: int, floor: int, codes: str = s.VIOLET) -> Brush:
    """Paints the ribbed hall, and returns a brush on its middle line."""
    b = Brush(s.room(codes, glow, reach, floor), 88, 0, rim="b088f8")
    for x, girth in ((56, 3), (72, 4), (90, 6)):
        rib = b.paired.limb(f"{x},{floor + x / 8},{girth} {x + 8},50,{girth} {x - 44},{30 - x / 2},2")
        b.solid(rib, codes, s.mottle())
    return b


def _throne(b: Brush) -> None:
    """Paints the throne and its three steps, with its foot at the origin."""
    for n in (2, 1, 0):
        b.solid(
            b.paired.facet(f"0,{n * 9} {44 + n * 12},{n * 9} {46 + n * 12},{n * 9 + 9} 0,{n * 9 + 9}"),
            s.ROCK,
            s.mottle() - 0.15,
        )
    b.solid(b.paired.facet("16,-50 38,-92 58,-58 47,-62 44,-42 35,-48 24,-26"), s.BLACK)
    b.solid(b.paired.facet("0,-98 12,-82 22,-88 24,-30 32,-30 32,0 0,0"), s.BLACK)
    b.solid(b.paired.facet("0,-86 18,-74 19,-22 0,-22"), s.RED, 0.05)


def _demon_head(b: Brush, skin: str, gape: float = 0, eyes: str = "ffaa38") -> None:
    _mouthless_head(b, skin, gape, eyes)
    _smile(b, gape)


def _mouthless_head(b: Brush, skin: str, gape: float, eyes: str) -> None:
    pair = b.paired
    b.solid(pair.limb("13,-14,7 34,-20,6 38,-40,4 24,-54,0.5"), s.BONE, (Y % 5 == 0) * -0.15 - 0.05)
    b.solid(pair.facet("18,-4 35,-10 21,10"), skin)
    b.solid(
        b.blob(f"-20,-24 20,-24 25,6 14,{26 + gape} 0,{38 + gape} -14,{26 + gape} -25,6"),
        skin,
        s.mottle() * 0.5,
    )
    b.solid(pair.limb("7,-19,2.4 9,-28,0.5"), s.BONE)
    b.solid(pair.limb("10,6,2 20,2,3"), skin, 0.15, outline=False)
    b.ink(pair.blob("3,1 3,-6 20,-11 19,1"))
    b.ink(pair.blob("5,0 5,0 10,-5 18,-7 18,-7 15,0"), eyes)
    b.ink(pair.oval(11.5, -2.6, 0.5, 2))
    b.solid(pair.limb("2,-4,2.2 12,-9,2.6 21,-12,1"), skin, 0.2)
    b.solid(b.limb("0,-3,1.5 0,6,3"), skin, 0.2, outline=False)
    b.ink(pair.line("1,9 3,7"))
    b.crease("-6,-16 0,-13 6,-16", "0,-12 0,-7")


def _smile(b: Brush, gape: float) -> None:
    pair = b.paired
    mouth = b.blob(f"-20,7 -20,7 -8,14 8,14 20,7 20,7 11,{24 + gape} -11,{24 + gape}")
    b.ink(mouth, "240c1c")
    b.ink(mouth & b.oval(0, 23 + gape, 6, 3), "98262e")
    for x, y in ((2, 13), (6, 12.5), (10, 11.5), (14, 9.5)):
        b.ink(mouth & pair.facet(f"{x - 1.6},{y - 1} {x + 1.6},{y - 2} {x},{y + 5}"), "eee6d0")
        b.ink(
            mouth
            & pair.facet(f"{x - 1.5},{38 - y + gape} {x + 1.5},{38 - y + gape} {x},{20 + gape - x / 4}"),
            "b0a48c",
        )


def _wings(b: Brush, bones: str, web: str) -> None:
    pair = b.paired
    b.solid(
        pair.facet("14,4 52,-62 94,-34 82,-18 92,16 70,14 66,46 48,32 24,52"), web, s.strands() * 0.3 - 0.15
    )
    for tip in ("94,-34", "92,16", "66,46"):
        b.solid(pair.limb(f"52,-62,2 {tip},1"), bones)
    b.solid(pair.limb("16,4,5 40,-24,3 52,-62,3 50,-72,1"), bones)


def _trunk(b: Brush, skin: str, girth: float = 1) -> None:
    """Paints the demon from the neck, at the origin, down."""
    pair = b.paired
    b.solid(
        pair.limb(f"28,76,{8 * girth} 22,92,{4 * girth} 27,102,4") | pair.oval(30, 104, 10, 4), skin, -0.1
    )
    b.solid(pair.limb(f"10,56,{12 * girth} 28,74,{9 * girth}"), skin)
    for x in (24, 31, 38):
        b.solid(pair.limb(f"{x},104,2 {x + 2},110,1"), s.BONE)
    b.solid(b.blob(f"{-36 * girth},-4 {36 * girth},-4 {18 * girth},36 16,62 -16,62 {-18 * girth},36"), skin)
    for y in (44, 36, 28):
        b.solid(pair.oval(6 * girth, y, 6 * girth, 4), skin, 0.05)
    b.solid(pair.oval(13 * girth, 14, 13 * girth, 10), skin, 0.08)
    b.solid(b.facet("-10,56 10,56 6,82 0,76 -6,84"), s.BLACK, s.strands())
    b.solid(b.limb("-16,53,2.5 0,58,3 16,53,2.5"), s.GOLD, -0.1)


def audience() -> Painting:
    b = _hall((88, 60), 120, 118)
    _throne(b.at(24, 106))
    seated = b.at(24, 0)
    shadow = seated.oval(0, 40, 7, 9) | seated.blob("-17,50 17,50 12,80 20,104 -20,104 -12,80")
    b.ink(shadow | seated.paired.limb("14,54,4 22,72,3 29,75,3"), "06040c")
    b.canvas.darken(b.facet("6,104 42,104 -6,190 -44,190"), 0.4)
    for x, y in ((-74, 112), (76, 150)):
        b.solid(b.limb(f"{x},{y},6 {x},{y + 6},2 {x},{y + 30},3"), s.BLACK)
        s.flame(b.at(x, y - 3, 0.7), COLD_FIRE)
    me = b.at(-24, 80)
    me.solid(me.blob("-26,18 26,18 40,70 46,120 -46,120 -40,70"), s.RED, s.strands() * 0.6 - 0.1)
    me.solid(me.blob("-18,18 18,18 16,66 24,124 -24,124 -16,66"), s.BLACK, s.strands() * 0.4 + 0.1)
    me.solid(me.limb("0,34,1.5 0,112,1.5") | me.limb("-15,70,2.5 15,70,2.5") | me.oval(0, 70, 5, 5), s.GOLD)
    me.solid(me.paired.limb("24,30,9 32,58,8 40,60,8"), s.RED, 0.05)
    me.solid(me.paired.oval(42, 61, 6, 8), s.GOLD)
    me.solid(me.paired.limb("8,24,6 28,24,7"), s.BONE, s.mottle() * 2 + 0.15)
    for side in (1, -1):
        s.hand(me.at(45 * side, 63, 1.05), s.SKIN, side)
    me.solid(me.blob("-21,18 -21,-25 21,-25 21,18"), s.BLACK, s.strands())
    s.head(me, s.SKIN, "66402a", 0.15)
    me.solid(me.blob("-16,4 -9,11 0,9 9,11 16,4 14,22 0,36 0,36 -14,22"), s.BLACK, s.strands() * 0.6)
    me.ink(me.blob("-9,12 -9,12 0,14 9,12 9,12 4,20 -4,20"), "b85850")
    me.ink(me.blob("-7,13 -7,13 0,14 7,13 7,13 3,17 -3,17"), "fffaf0")
    me.ink(me.paired.line("3,-6 8,-8 12,-5", 2))
    me.solid(me.paired.facet("0,-14 17,-13 20,-29 13,-22 9,-31 5,-22 0,-34"), s.GOLD, 0.15)
    me.solid(me.oval(0, -18, 2, 2), s.RED, 0.3)
    return b.canvas


def demon_speaks() -> Painting:
    b = _hall((88, 110), 130, 200)
    _wings(b.at(0, 100, 1.3), DEMON, s.RED)
    b.solid(b.blob("-30,110 30,110 96,146 96,210 -96,210 -96,146"), DEMON, s.mottle() - 0.2)
    b.solid(b.paired.limb("60,142,6 70,122,4 66,108,1"), s.BONE, -0.15)
    _demon_head(b.at(0, 84, 1.65), DEMON)
    spread = f.distance((88, 118), 1.25)
    voice = (spread % 15 < 2) & (spread > 26) & (abs(X - 88) * 0.55 < Y - 122)
    b.canvas.haze(voice * (1 - spread / 130).clip(0, 1) + f.falloff((88, 170), 44) * 0.25, "ffc860")
    b.solid(b.facet("-62,166 -58,159 6,178 16,188 2,187"), s.STEEL, 0.2)
    b.solid(b.limb("-56,150,2.4 -64,175,2.4") | b.limb("-62,162,2.5 -82,155,3"), s.GOLD)
    b.solid(b.limb("-94,182,10 -74,162,6"), s.WOOD)
    b.solid(b.oval(-70, 159, 7, 7), s.SKIN)
    b.crease("-72,154 -74,161", "-68,155 -70,162")
    return b.canvas


def demon_darkens() -> Painting:
    b = _hall((88, 70), 170, 160)
    me = b.at(8, 66)
    _wings(me, BACKLIT, s.RED)
    night = "040308 080614 100c24 241844 503490"
    me.solid(
        me.blob("-24,-16 24,-16 46,10 54,70 80,126 -84,126 -56,70 -48,10"), night, s.strands() * 0.4 - 0.2
    )
    # Each fold is drawn from a corner of the hall, and wound across the last.
    for y, side in ((92, 1), (74, -1), (56, 1), (38, -1)):
        far, near = 110 * side, -40 * side
        hem = f"{far},{y * 2 - 20} {far / 2},{y + 34} 0,{y + 14} {near},{y - 20}"
        top = f"{near},{y - 36} 0,{y - 8} {far / 2},{y + 6} {far},{y * 2 - 70}"
        me.solid(me.blob(f"{hem} {top}"), night, -0.05)
    me.solid(me.paired.blob("4,16 14,-12 40,-34 40,-34 38,-6 56,14 36,30"), night, -0.05)
    for side in (1, -1):
        claw = me.at(20 * side, 22, 1.3)
        for x in (-6, -2, 2, 6):
            claw.solid(claw.limb(f"{x},6,1.5 {x - 3 * side},15,0.5"), s.BONE)
        s.hand(claw.at(0, -2, 0.9), DEMON, -side)
    _demon_head(me.at(0, -20, 0.8), DEMON, eyes="fff6c8")
    b.canvas.haze(f.falloff((26, 172), 34) * 0.8, "ffa040")
    lantern = b.at(-62, 174)
    lantern.solid(lantern.oval(0, -19, 5, 5) & ~lantern.oval(0, -19, 3, 3), s.GOLD)
    lantern.solid(lantern.paired.facet("0,-16 9,-9 7,8 10,12 0,12"), s.GOLD, -0.15)
    lantern.ink(lantern.paired.facet("0,-8 6,-8 5,7 0,7"), "7c4018")
    s.flame(lantern.at(0, 6, 0.4))
    return b.canvas


def mantle_burnt() -> Painting:
    b = replace(_hall((88, 90), 190, 160, "241618 66402a bc8a52 f0c868 fff0b0"), rim="fff6c8")
    rays = np.sin(np.arctan2(Y - 96, X - 84) * 13) > 0.2
    b.canvas.haze(f.falloff((84, 96), 130) * (0.35 + rays * 0.45), "fff0a0")
    me = b.at(0, 76)
    for x, y, size in ((-58, -14, 1.3), (60, -8, 1.5), (-34, 98, 1), (38, 102, 1.2)):
        s.flame(me.at(x, y, size))
    _wings(me.at(0, 8, 0.75), BURNT, s.PALE)
    _trunk(me, BURNT, 0.65)
    me.solid(me.limb("-20,4,5 -52,4,4 -34,-28,3") | me.limb("20,4,5 44,30,4 62,22,3"), BURNT)
    for x, y in f.spots(me.oval(0, 24, 13, 28) | me.paired.oval(24, 68, 5, 4), 16, 4):
        b.solid(b.oval(x - 88, y, 1.6, 1.6), s.SKIN, 0.2, outline=False)
    face = me.at(3, -28, 0.8)
    _mouthless_head(face, BURNT, 12, "d4483a")
    scream = face.blob("-7,11 7,11 15,32 9,41 -9,41 -15,32")
    face.ink(scream, "240c1c")
    face.ink(scream & face.oval(0, 38, 6, 7), "98262e")
    face.ink(face.paired.facet("3,12 8,14 6,23") | face.paired.facet("6,40 11,36 8,30"), "eee6d0")
    face.paired.crease("10,8 17,18 17,30")
    s.hand(me.at(-30, -32), BURNT, 1, -1)
    s.hand(me.at(64, 18), BURNT, -1, -1)
    b.canvas.haze(f.falloff((84, 100), 24), "fff0a0")
    b.ink(b.at(-4, 100).paired.facet("0,-14 3,-4 11,-9 5,-1 17,2 5,4 9,12 2,6 0,17"), "fffce8")
    for x, y in f.spots(f.ellipse((84, 116), 44, 24) & ~f.ellipse((84, 100), 20, 20), 6, 7):
        b.solid(b.at(x - 88, y).facet("0,-3 3,1 -2,3"), s.GOLD, 0.3)
    for x, y in f.spots(f.box(0, 0, 176, 150) & (abs(X - 88) > 40), 22, 5):
        b.ink(b.at(x - 88, y).facet("0,-4 2,0 0,1 -2,4 -1,-1"), "241618")
    return b.canvas


def demon_feeds() -> Painting:
    b = replace(_hall((88, 90), 170, 156, s.CRYPT), light=(0.3, 0.8), rim="a0f0e0")
    b.canvas.haze(f.falloff((88, 100), 90) * 0.55, "78f4dc")
    me = b.at(0, 78)
    _wings(me.at(0, 16, 0.8), BACKLIT, BACKLIT)
    _trunk(me, BACKLIT, 1.25)
    for n in range(13):
        x, y, foot = 40 + n * 2.2, 78 - n * 3.6, 164 + n * 7 % 26
        b.ink(b.paired.line(f"{x},{y} {24 + n * 6.5},{foot}"), s.CORD if n % 2 else "d8e8ec")
        along = 0.25 + n * 5 % 7 / 10
        b.ink(b.paired.oval(x + (24 + n * 6.5 - x) * along, y + (foot - y) * along, 1, 2.4), "ffffff")
        b.ink(b.paired.oval(24 + n * 6.5, foot, 3, 0.8), "78f4dc")
    me.solid(me.paired.limb("32,4,13 64,-6,10 66,-44,6"), BACKLIT, 0.1)
    me.solid(me.paired.limb("60,-40,2.5 72,-40,2.5"), s.GOLD)
    for side in (1, -1):
        s.hand(me.at(66 * side, -51, 1.4), BACKLIT, -side, -1)
    _demon_head(me.at(0, -26, 0.85), BACKLIT, 8, "78f4dc")
    return b.canvas


def man_within() -> Painting:
    b = replace(_hall((84, 140), 120, 112, "080a14 141a2c 2c3044 504c58 8c7464 d0a878"), rim="")
    _throne(b.at(10, 98, 0.9))
    for x, y in f.spots(f.ellipse((98, 50), 60, 60), 170, 3):
        b.ink(f.box(x, y, 1, 2 + x % 3), "06040c" if x % 3 else "686478")
    b.solid(
        b.blob("-84,176 -60,146 20,138 84,150 92,180 10,190"), s.BLACK, s.mottle() * 2 - 0.2, outline=False
    )
    b.solid(b.limb("48,136,6 66,130,5 72,114,3 62,104,1"), s.BONE, s.mottle() * 2 - 0.25)
    b.solid(
        b.limb("14,160,9 42,146,6 66,166,4 76,162,3") | b.limb("14,166,8 44,170,5 70,176,4"), s.BLACK, 0.2
    )
    b.solid(b.limb("-38,152,14 -8,156,12 14,162,11"), s.RED, s.mottle() * 0.5 + 0.05)
    b.solid(b.limb("12,152,2 9,172,2"), s.GOLD)
    b.solid(b.limb("-58,152,6 -40,150,7 -26,141,6"), s.BONE, s.mottle() * 2)
    me = b.at(-44, 126, 0.9)
    me.solid(me.blob("-22,18 -22,-26 20,-26 22,18"), s.BLACK, s.strands())
    s.head(me, s.SKIN, "66402a", 0.3)
    me.solid(me.blob("-16,5 -9,12 0,10 9,12 16,5 13,22 2,33 2,33 -13,22"), s.BLACK, s.strands())
    me.solid(me.blob("-18,-4 -17,-23 17,-23 18,-6 8,-15 1,-8 -4,-15"), s.BLACK, s.strands())
    me.ink(me.oval(0, 15, 3, 1), "946c68")
    me.ink(me.paired.line("3,-8 7,-6 12,-4"))
    b.ink(b.line("-51,129 -52,134"), "d8f0ff")
    b.solid(b.limb("-22,154,6 -20,174,5 -44,174,4"), s.RED, 0.15)
    s.hand(b.at(-49, 174, 0.8), s.SKIN, -1)
    b.solid(b.at(8, 188).paired.facet("0,0 12,-1 14,-12 9,-7 6,-13 3,-7 0,-15"), s.GOLD)
    b.canvas.haze(f.falloff((44, 140), 60) * 0.2, "ffb060")
    return b.canvas


PAINTERS = (audience, demon_speaks, demon_darkens, mantle_burnt, demon_feeds, man_within)
