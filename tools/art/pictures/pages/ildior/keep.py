"""The pages of the keep: the smith, the imp and the tongueless bell."""

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import X, Y
from tools.art.pictures.masonry import courses, relief
from tools.art.pictures.pages.ildior import settings as s
from tools.art.pictures.pages.ildior.modelling import Brush

FIRELIT = "100a14 28141c 4c2424 80402c c06c34 f0a850"
BRONZE = "241618 54341c 8c5c28 c48c2c f0cc78"
IMP = "48101c 98262e d4483a e68030 ffc070"


def smith() -> Painting:
    canvas = s.room(FIRELIT, (24, 84), 130, 150)
    b = Brush(canvas, light=(-0.9, -0.3), rim="8878b0")
    b.solid(s.arch(20, 36, 36, 130), FIRELIT, relief(courses(X, Y, 10, 7)) - 0.4)
    canvas.paint(s.arch(20, 48, 25, 118), f.ramp((Y - 44) / 80, "38101e 98262e e8501e ffaa38"))
    s.bell(b.at(22, 108, 1.2), s.RED)
    s.flame(b.at(6, 118, 1.2))
    s.flame(b.at(32, 118, 0.8))
    for x, y, size in ((134, 34, 0.8), (160, 44, 1.2), (166, 96, 0.9), (150, 120, 1.3), (172, 136, 1.4)):
        b.crease(f"{x},0 {x},{y - 20 * size}", by=0.4)
        s.bell(b.at(x, y, size), BRONZE)
    me = b.at(96, 66)
    me.solid(me.paired.limb("16,80,12 18,108,10") | me.paired.oval(22, 112, 14, 6), s.BLACK)
    me.solid(me.blob("-40,12 40,12 36,60 38,96 -38,96 -36,60"), s.WOOD, s.mottle())
    me.solid(me.limb("-42,-18,2.5 -12,-46,2.5"), s.WOOD, 0.2)
    me.solid(me.facet("-22,-56 -13,-63 5,-42 -5,-34"), s.STEEL)
    me.solid(me.limb("-30,26,12 -58,14,10 -39,-16,6") | me.oval(-37, -21, 8, 7), s.SKIN, 0.05)
    me.crease("-40,-26 -35,-21", "-43,-22 -38,-17")
    me.solid(me.limb("32,26,12 52,50,10 28,62,6"), s.SKIN)
    s.head(me.at(0, 0, 1.15), s.SKIN, "3c44a0", 0.4, 4)
    beard = me.blob("-20,2 -12,14 12,14 20,2 27,30 12,48 0,60 -12,48 -27,30")
    me.solid(beard, s.ROCK, s.strands() + 0.1)
    me.ink(me.oval(0, 18, 4, 2))
    me.solid(me.paired.limb("2,13,3 11,14,4 18,24,1"), s.ROCK, s.strands() + 0.3)
    me.solid(me.paired.limb("3,-8,2 15,-4,2"), s.ROCK, 0.3)
    me.crease("-8,-14 0,-15 8,-14", "-6,-18 6,-18", by=0.8)
    b.solid(b.facet("62,166 108,166 112,194 58,194"), s.WOOD, s.strands() - 0.1)
    anvil = "34,136 122,134 122,146 100,150 98,158 110,168 60,168 72,158 70,150 52,146"
    b.solid(b.facet(anvil), s.STEEL, -0.2)
    b.solid(b.limb("126,128,1.5 92,131,1.5"), s.BLACK, 0.2)
    b.solid(b.oval(122, 128, 7, 6), s.SKIN, 0.1)
    canvas.haze(f.falloff((78, 130), 32) * 0.7, "ff8030")
    b.ink(b.facet("58,132 78,127 94,131 94,133 78,135"), "ffaa38")
    b.ink(b.line("64,132 88,131"), "fff6c8")
    for x, y in f.spots(b.oval(72, 118, 30, 14), 16, 3):
        b.ink(b.line(f"{x},{y} {x + (x - 76) / 10},{y - 2}"), "ffe090")
    for x, y in ((102, 158), (108, 164), (112, 171), (117, 177), (124, 178)):
        b.solid(b.oval(x, y, 4, 3.4) & ~b.oval(x, y, 1.5, 1), s.STEEL, 0.2)
    for x, y, size in ((160, 170, 1.3), (144, 188, 0.9), (170, 192, 0.8), (20, 176, 1.4), (42, 186, 0.6)):
        s.bell(b.at(x, y, size), BRONZE)
    return canvas


def imp() -> Painting:
    canvas = s.room("0a0816 1c1428 38243c 644044 a06c48 e0a860", (88, 190), 150, 200)
    b = Brush(canvas, 88, 0, light=(-0.5, -0.6), rim="ffd890")
    pair = b.paired
    b.solid(pair.limb("96,70,5 70,22,5 0,-4,5") | b.limb("-90,14,4 90,14,4"), s.WOOD, s.mottle() - 0.3)
    b.solid(pair.facet("62,20 84,20 84,92 73,82 62,92"), s.RED, s.strands() * 0.5 - 0.25)
    for x in range(-78, 90, 26):
        b.solid(b.limb(f"{x},144,4 {x},152,2 {x},172,9 {x},184,2 {x},196,6"), s.WOOD, -0.15)
    b.solid(b.facet("-90,134 90,134 90,146 -90,146"), s.WOOD, (f.noise(16, 1, 3) - 0.5) * 0.4)
    b.solid(pair.facet("10,100 42,80 64,108 52,106 46,120 36,112 26,124"), s.VIOLET, 0.1)
    pair.crease("42,82 52,106", "42,82 36,112")
    b.solid(b.limb("8,130,3 44,140,2.5 52,170,2 30,168,2 34,156,1") | b.facet("28,160 36,148 40,161"), IMP)
    b.solid(b.blob("-12,88 12,88 22,136 -22,136"), IMP)
    b.solid(pair.limb("10,130,7 28,116,5 18,138,3") | pair.oval(18, 138, 6, 3), IMP)
    b.solid(pair.limb("14,140,1.5 13,146,1") | pair.limb("21,140,1.5 22,146,1"), s.BONE, 0.2)
    me = b.at(0, 66)
    me.solid(me.paired.blob("16,-10 40,-28 70,-30 70,-30 56,0 36,16 18,12"), IMP, 0.05)
    me.solid(me.paired.blob("24,-4 42,-19 60,-24 60,-24 48,-2 32,9"), s.RED, -0.15, outline=False)
    me.solid(me.paired.limb("10,-16,5 17,-28,3 12,-38,1"), s.BONE)
    me.solid(me.blob("-24,-22 24,-22 27,10 8,28 -8,28 -27,10"), IMP, 0.1)
    me.solid(me.paired.oval(11, -2, 7, 6), s.GOLD, 0.35)
    me.ink(me.oval(-9, -2, 1, 4) | me.oval(13, -2, 1, 4))
    me.ink(me.line("-19,-9 -4,-6", 2) | me.line("4,-10 12,-15 19,-11", 2))
    grin = me.blob("-19,8 -19,8 0,14 19,8 19,8 10,22 -10,22")
    me.ink(grin, "38101e")
    me.ink(grin & ~f.shifted(grin, 0, 3) & (X % 4 > 0), "fff6e0")
    me.solid(me.limb("0,3,2 1,9,3"), IMP, 0.25)
    b.solid(
        b.limb("-12,98,4 -26,114,3 -36,100,2.5") | b.limb("12,98,4 8,116,3 -8,110,2.5 -22,102,1"), IMP, 0.1
    )
    s.hand(b.at(-37, 98, 0.9), IMP, 1, -1)
    lute = b.at(-62, 170)
    lute.solid(lute.limb("0,0,3 -12,-52,3 -19,-58,4"), s.WOOD)
    lute.solid(lute.blob("-10,-24 2,-26 22,4 14,24 -12,24 -18,4"), s.GOLD, -0.12)
    lute.ink(lute.oval(-1, -4, 5, 5) | lute.line("-3,15 9,13", 2))
    lute.ink(lute.line("1,14 -13,-52") | lute.line("5,13 -11,-52"), "eee6d0")
    return canvas


def bell() -> Painting:
    canvas = s.room("080a14 141a2c 242c48 3c486c 6478a0 a0b4d0", (88, 120), 100, 160)
    b = Brush(canvas, 88, 0, rim="a070e0")
    canvas.darken(s.arch(88, 4, 58, 160), 0.5)
    pair = b.paired
    b.solid(b.facet("58,150 90,150 90,178 58,178") | b.oval(76, 150, 18, 8), s.WOOD, s.mottle() - 0.2)
    b.solid(b.facet("64,143 67,143 67,178 64,178") | b.facet("58,156 90,156 90,158 58,158"), s.GOLD, -0.2)
    canvas.haze(f.falloff((164, 186), 26, 2) * 0.8, "9a5cf0")
    b.ink(b.line("58,186 76,179 96,186 76,193 58,186") | b.line("68,186 84,186"), "e8d0ff")
    b.solid(pair.limb("14,110,12 20,170,8") | pair.oval(24, 174, 12, 5), s.STEEL, -0.2)
    for y in (112, 105, 98):
        b.solid(b.oval(0, y, y / 4, 8), s.STEEL, -0.1)
    b.solid(b.blob("-34,52 34,52 30,86 14,104 -14,104 -30,86"), s.STEEL)
    b.crease("0,62 0,100")
    b.ink(pair.line("0,72 14,70 22,62"), "e8b440")
    b.solid(b.facet("59,84 59,20 63,8 67,20 67,84"), s.STEEL, (X < 151) * 0.3)
    b.solid(b.limb("50,86,2 76,86,2") | b.limb("63,86,2 63,108,3"), s.GOLD)
    b.solid(b.limb("38,66,9 46,98,8 60,96,6") | b.oval(62, 96, 7, 7), s.STEEL, -0.05)
    b.solid(b.limb("-40,66,9 -54,98,8"), s.STEEL, -0.05)
    b.solid(b.limb("-52,100,9 -36,128,6"), s.STEEL)
    b.solid(b.oval(-54, 98, 8, 7), s.STEEL, 0.1)
    for y, size in ((73, 11), (66, 13), (58, 15)):
        b.solid(pair.oval(37, y, size, 9), s.STEEL)
    b.solid(b.limb("0,16,4 6,2,7 24,8,6 28,26,1"), "14143c 24245c 3c44a0 687ad8", s.strands())
    b.solid(b.oval(0, 55, 17, 6), s.GOLD, -0.1)
    b.solid(b.blob("-17,12 17,12 18,46 0,60 -18,46"), s.STEEL, 0.08)
    b.ink(pair.facet("2,32 14,29 14,34 2,36") | pair.line("4,43 4,50") | pair.line("8,42 8,48"), "06040c")
    b.ink(b.line("0,14 0,55"), "fcd660")
    b.solid(b.facet("-20,160 20,160 24,194 -24,194"), s.ROCK, (X % 8 < 2) * -0.25)
    b.solid(b.facet("-36,154 36,154 32,164 -32,164"), s.ROCK, s.mottle() + 0.1)
    b.solid(b.blob("-38,138 0,134 38,138 40,156 0,158 -40,156"), s.RED)
    b.solid(pair.limb("37,152,2 40,164,3"), s.GOLD)
    s.hand(b.at(-32, 134, 1.1), s.STEEL)
    canvas.haze(f.falloff((92, 132), 28) * 0.55, "c0e0ff")
    b.solid(b.limb("4,124,2 4,110,3"), s.WOOD, 0.2)
    s.bell(b.at(4, 144), s.LINEN + " ffffff")
    return canvas


PAINTERS = (smith, imp, bell)
