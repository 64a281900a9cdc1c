"""The pages of the valley: the crow, the child, the troll and the shaman."""

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import X, Y
from tools.art.pictures.ildior.buildings import cottage, fortress
from tools.art.pictures.landscape import tufts
from tools.art.pictures.masonry import courses, relief
from tools.art.pictures.pages.ildior import settings as s
from tools.art.pictures.pages.ildior.modelling import Brush

MOONLIGHT = f.colour("7890c8") / 255
FEATHERS = "0a0814 16162c 242850 3c44a0 8898e0"
TROLL = "202830 384850 586c70 809894 b0c4b8"
ORC = "14241c 284632 4c743e 7ea050 c0c870"


def crow() -> Painting:
    canvas = s.night((76, 58), 46, 140)
    canvas.lay(fortress((140, 136), 0.55, "14101c", "98262e"), MOONLIGHT)
    b = Brush(canvas, light=(0.6, -0.8), rim="6488a4")
    b.solid(b.limb("190,200,18 140,178,10 118,166,5 144,158,3 140,140,1"), s.ROCK, s.mottle(), outline=False)
    b.solid(b.facet("10,196 30,176 34,146 92,146 94,174 116,196"), s.WOOD, s.strands() - 0.15)
    b.solid(b.oval(63, 146, 30, 7), s.WOOD, 0.2)
    b.crease("44,146 63,140 82,146 63,152 44,146", "54,146 63,143 72,146 63,149 54,146")
    for x in (58, 72):
        toes = b.limb(f"{x - 6},147,1 {x},144,2 {x + 8},147,1")
        b.solid(b.limb(f"{x + 2},118,3 {x - 2},131,2 {x},145,2") | toes, s.GOLD, -0.1)
    for x, y in ((4, 140), (9, 147), (18, 149)):
        b.solid(b.limb(f"46,106,8 {x},{y},3"), FEATHERS, -0.1)
    body = b.blob("34,116 42,80 64,62 66,36 92,32 102,52 96,70 100,72 98,100 78,126 52,128")
    b.solid(body | b.facet("70,42 62,33 74,36 72,28 84,35"), FEATHERS, s.mottle() * 0.6 - 0.08)
    for n in range(6):
        b.solid(b.limb(f"{52 + n * 4},{80 + n * 2},6 {22 + n * 6},{124 - n},2"), FEATHERS, 0.05)
    for x, y in ((70, 92), (62, 90), (53, 87), (72, 82), (63, 80), (68, 74)):
        b.solid(b.limb(f"{x},{y},5 {x - 7},{y + 9},2"), FEATHERS, 0.05)
    b.solid(b.blob("94,54 108,57 122,63 122,63 104,64 93,61"), s.GOLD, -0.1)
    b.solid(b.blob("94,42 114,43 130,57 130,57 108,54 92,56"), s.GOLD, 0.1)
    b.ink(b.oval(101, 48, 1.5, 0.6))
    b.solid(b.oval(85, 48, 4.5, 4), s.GOLD, 0.3)
    b.ink(b.oval(86, 48, 1.6, 2) | b.facet("78,42 92,43 92,47 78,44"))
    b.ink(b.line("78,41 92,43"), "8898e0")
    b.ink(tufts(f.box(0, 186, 176, 8), 34, 14), "081018")
    return canvas


def child() -> Painting:
    canvas, houses = s.night((148, 22), 12, 84), Painting()
    for foot, width in (((92, 88), 40), ((150, 100), 58), ((26, 94), 56)):
        cottage(houses, foot, width, lived_in=False)
    canvas.lay(houses, MOONLIGHT)
    b = Brush(canvas, light=(0.7, -0.6), rim="c88850")
    b.solid(
        b.blob("112,88 122,88 150,130 200,200 100,210 126,130"), s.ROCK, s.mottle() * 0.4 - 0.1, outline=False
    )
    for n in range(9):
        x, y = 122 + n * 3 + n % 2 * (4 + n), 102 + n * 6 + n * n * 0.5
        sole = b.at(x, y, 0.4 + n / 11)
        sole.ink(sole.limb("0,0,2.2 0,5,1.5") | sole.line("-2,-4 2,-4"), "242434")
    b.solid(b.limb("8,130,4 8,40,3") | b.limb("58,130,4 58,40,3"), s.WOOD, s.strands() - 0.1)
    b.solid(b.limb("4,72,4 62,72,4"), s.WOOD)
    b.solid(b.facet("-8,54 6,26 56,26 74,54"), s.ROCK, relief(courses(X, Y, 7, 5)) - 0.55)
    b.crease("32,74 32,96", by=2.5)
    b.solid(b.facet("23,96 41,96 39,112 25,112"), s.WOOD, (X % 4 == 0) * -0.25)
    b.solid(b.blob("62,124 102,124 116,178 116,178 60,180"), s.LINEN, s.strands() * 0.4 + 0.1)
    b.solid(b.oval(90, 181, 6, 3) | b.oval(105, 180, 6, 3), s.SKIN)
    face = b.at(86, 106, 1.05)
    face.solid(face.blob("-22,22 -24,-12 -10,-26 14,-25 24,-10 22,22"), s.GOLD, s.strands() - 0.1)
    face.solid(face.oval(0, 2, 17, 17), s.SKIN, 0.2)
    face.at(0, 2).eyes(7.5, 4.4, "3c44a0", "e09c74", 0)
    face.solid(face.blob("-19,2 -19,-20 19,-20 19,2 12,-10 6,-5 3,-11 -5,-5 -9,-11"), s.GOLD, s.strands())
    face.crease("-1,9 1,9", "-3,14 0,12.5 3,14")
    b.solid(b.limb("116,148,2 130,108,2"), s.WOOD, 0.45)
    b.solid(b.oval(133, 100, 10, 9), s.WOOD, 0.45)
    b.solid(b.oval(133, 99, 7, 6), s.WOOD, -0.05)
    b.solid(b.limb("98,133,5 107,146,5 116,138,4"), s.LINEN, 0.15)
    b.solid(b.oval(119, 136, 4, 4), s.SKIN, 0.2)
    stones = relief(courses(X, Y - 7 * (1 - ((X - 32) / 46) ** 2), 15, 10)) - 0.5
    b.solid(b.facet("-8,134 76,134 76,180 -8,180") | b.oval(34, 180, 42, 9), s.ROCK, stones)
    b.solid(b.oval(34, 133, 44, 10), s.ROCK, s.mottle() + 0.2)
    b.ink(b.oval(34, 132, 33, 5))
    b.solid(b.limb("70,131,2 76,132,3"), s.SKIN, 0.2)
    return canvas


def troll() -> Painting:
    canvas = s.night((26, 26), 14, 104)
    b = Brush(canvas, 88, 0, rim="e68030")
    canvas.paint(Y > 126, f.ramp(f.noise(14, 1.5, 3) ** 2, "0e1428 203254 446488 c8e0e0", 0.2))
    b.solid(b.facet("-50,118 50,118 100,196 -100,196"), s.ROCK, relief(courses(X, Y, 16, 7)) - 0.55)
    s.flame(b.at(76, 116, 0.6))
    pair, hide = b.paired, s.mottle()
    b.solid(pair.limb("22,130,17 28,164,13") | pair.oval(32, 173, 18, 8), TROLL, hide - 0.1)
    pair.crease("28,174 28,180", "37,173 39,179")
    b.solid(b.blob("-58,56 -24,30 24,30 58,56 42,100 46,142 -46,142 -42,100"), TROLL, hide)
    b.solid(b.oval(0, 118, 32, 22), TROLL, hide + 0.05)
    b.solid(b.facet("-42,134 42,134 36,154 22,147 10,160 -4,150 -20,158 -38,150"), ORC, s.strands() - 0.2)
    b.solid(b.limb("-48,60,16 -72,94,12 -56,126,11"), TROLL, hide)
    b.solid(b.limb("48,60,16 68,100,12 50,106,9"), TROLL, hide)
    b.solid(pair.blob("26,40 44,38 64,52 56,60 48,52 40,58"), ORC, hide * 2 - 0.1)
    b.solid(b.limb("48,44,2 50,32,2"), s.BONE)
    b.solid(b.blob("41,34 44,24 56,24 60,35"), s.RED, (hide > 0.06) * 0.6)
    b.crease("-62,76 -54,82", "-66,88 -58,92", "-22,108 -8,118", "-18,116 -12,108", "-2,126 2,126")
    face = b.at(0, 52, 1.2)
    face.solid(face.paired.blob("16,-6 36,-14 36,-14 30,4 18,8"), TROLL)
    face.solid(face.blob("-16,-26 16,-26 23,4 27,32 -27,32 -23,4"), TROLL, hide + 0.1)
    face.eyes(9, 4, "c48c2c", "586c70", 0.35)
    face.solid(face.paired.limb("3,-8,3 16,-4,2.5"), TROLL, 0.2)
    face.ink(face.line("-18,22 -10,18 10,18 18,22", 3))
    face.solid(face.paired.limb("13,21,3 16,14,2.2 15,8,0.8"), s.BONE, 0.2)
    face.solid(face.limb("0,-2,3 0,9,7"), TROLL, 0.2)
    face.solid(face.blob("-18,-14 -15,-29 14,-30 19,-13 8,-20 0,-14 -6,-21"), ORC, hide * 2)
    pole = b.limb("-92,144,5 92,136,5")
    b.solid(b.limb("-80,130,6 -80,188,6") | b.limb("80,124,6 80,188,6"), s.WOOD, s.strands())
    b.solid(pole, s.BONE)
    b.solid(pole & ((X + Y) // 14 % 2 == 0), s.RED, 0.15, outline=False)
    s.hand(b.at(-54, 132, 1.6), TROLL)
    s.hand(b.at(42, 104, 1.6), TROLL, -1)
    return canvas


def shaman() -> Painting:
    canvas = s.room("080a18 141c30 28344c 50506c 946c5c d09860", (150, 170), 130, 150)
    b = Brush(canvas, light=(0.7, 0.4), rim="6488a4")
    b.solid(s.arch(150, 58, 24, 150), s.ROCK, relief(courses(X, Y, 12, 9)) - 0.45)
    b.solid(s.arch(150, 66, 17, 150), s.WOOD, s.strands() - (X % 7 == 0) * 0.3 - 0.1)
    b.solid(f.box(133, 90, 35, 3) | f.box(133, 130, 35, 3), s.STEEL, -0.1)
    b.ink(b.line("146,118 154,114 155,100"), "eee6d0")
    b.solid(b.facet("-30,156 14,64 60,156"), s.WOOD, s.mottle() - 0.15)
    b.solid(b.limb("8,52,1 17,70,1") | b.limb("22,52,1 11,70,1"), s.WOOD)
    me = b.at(84, 72)
    me.solid(me.blob("-20,10 20,10 42,40 32,84 46,140 -46,140 -32,84 -42,40"), s.RED, -0.15)
    me.paired.crease("8,92 12,120", "22,92 30,120", width=2)
    me.solid(me.limb("-32,86,3 0,90,3 32,86,3"), s.BONE, (X % 4 == 0) * -0.4)
    pelt = me.paired.facet("0,16 26,16 46,34 50,52 42,48 38,60 31,52 24,62 18,48 8,40 0,32")
    me.solid(pelt, s.WOOD, s.mottle() * 2)
    for x, y, dye in (
        (-32, -46, s.RED),
        (32, -46, s.RED),
        (-17, -60, FEATHERS),
        (17, -60, FEATHERS),
        (0, -66, s.RED),
    ):
        me.solid(me.limb(f"0,-18,2 {x * 0.7},{y * 0.8},7 {x},{y},1"), dye, 0.15)
        me.crease(f"0,-18 {x * 0.7},{y * 0.8} {x},{y}")
    me.solid(me.paired.limb("14,-18,8 26,10,9 25,48,3"), s.LINEN, s.strands())
    me.solid(me.paired.blob("16,-4 42,-14 42,-14 32,8 16,12"), ORC)
    me.solid(me.blob("-19,-22 19,-22 22,10 16,30 -16,30 -22,10"), ORC, 0.1)
    me.eyes(9, 4.2, "e8501e", "4c743e", 0.3)
    me.solid(me.paired.limb("3,-3,2 16,-8,2"), s.LINEN, 0.2)
    me.solid(me.limb("0,2,2 0,9,4.5"), ORC, 0.15)
    me.ink(me.line("-12,22 -6,17 6,17 12,22", 2))
    me.solid(me.paired.limb("9,21,2.4 11,12,1"), s.BONE, 0.3)
    me.paired.crease("8,7 14,11 16,19", "0,25 5,25")
    me.solid(me.blob("-20,-12 -20,-38 20,-38 20,-12 6,-15 0,-6 -6,-15"), s.BONE, 0.05)
    me.ink(me.paired.blob("4,-19 8,-28 15,-27 13,-19") | me.oval(0, -15, 1, 2))
    me.ink(me.line("-20,32 -12,50 12,50 20,32"), "b0a48c")
    for x, y in ((-17, 38), (-10, 45), (10, 45), (17, 38)):
        me.solid(me.limb(f"{x},{y},2 {x * 1.15},{y + 9},1"), s.BONE, 0.2)
    key = (me.oval(0, 54, 5, 5) & ~me.oval(0, 54, 2, 2)) | me.limb("0,59,1.5 0,76,1.5")
    me.solid(key | me.facet("0,70 6,70 6,76 0,76"), s.GOLD, 0.2)
    me.solid(me.limb("40,56,7 48,78,7 28,74,5"), ORC, -0.1)
    s.hand(me.at(24, 74), ORC, -1)
    me.solid(me.limb("-54,70,2 -58,4,2"), s.WOOD, 0.1)
    me.solid(me.limb("-38,58,7 -52,80,7 -55,48,5") | me.oval(-55, 44, 7, 7), ORC)
    me.crease("-61,42 -53,42", "-61,46 -53,46")
    me.solid(me.oval(-58, 0, 10, 9) | me.oval(-58, 8, 6, 5), s.BONE, 0.1)
    me.ink(me.at(-58, 1).paired.oval(4, 0, 2, 2.5) | me.line("-61,10 -55,10"))
    s.flame(b.at(152, 186, 1.2))
    b.solid(b.limb("134,190,3 170,184,3") | b.limb("138,184,3 174,191,3"), s.WOOD, -0.2)
    return canvas


PAINTERS = (crow, child, troll, shaman)
