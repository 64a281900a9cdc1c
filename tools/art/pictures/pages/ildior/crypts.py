"""The pages of the crypts: the sleepers, Wolfsart and the golden doors."""

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import X, Y
from tools.art.pictures.masonry import courses, relief
from tools.art.pictures.pages.ildior import settings as s
from tools.art.pictures.pages.ildior.modelling import Brush
from tools.art.pictures.treasure import sparkle

WOAD = "101028 1c1c48 2c3478 4450a0 687ad8"


def _sleeper(b: Brush, hair: str, tone: float) -> None:
    """Paints someone on their back, with the head at the origin and the feet to the right."""
    b.solid(b.oval(0, 9, 13, 4), s.BONE, tone - 0.1)
    b.solid(b.limb("66,8,3 71,7,3 73,-1,2"), s.PALE, tone + 0.1)
    b.solid(b.blob("8,12 8,-3 28,-5 46,1 66,1 68,12 68,12"), s.LINEN, tone + 0.05)
    b.crease("40,4 52,7 64,5", "36,9 56,10", by=0.75)
    b.solid(b.oval(-2, 1, 10, 10), hair, tone)
    b.solid(b.oval(1, 2, 7.5, 7.5), s.PALE, tone + 0.3)
    b.crease("-1,-3 0.5,-1.5 -1,0", "-1,4 0.5,5.5 -1,7", "5,0 6,2 5,4", by=0.35)
    b.solid(b.limb("14,4,3 24,10,3 31,3,2"), s.LINEN, tone + 0.15)


def sleepers() -> Painting:
    canvas = s.room(s.CRYPT, (110, 110), 130, 200)
    b = Brush(canvas)
    hairs = (s.WOOD, s.GOLD, s.BONE, s.RED)
    for row, (y, size) in enumerate(((12, 0.42), (36, 0.52), (68, 0.68), (108, 0.9))):
        pitch, shelf = 94 * size, y + 13 * size
        for n in range(int(176 / pitch) + 1):
            left = n * pitch - row % 2 * 8 + 4
            canvas.darken(b.at(left, y, size).blob("-2,13 -2,13 -2,-18 88,-18 88,13 88,13"), 0.35)
            _sleeper(b.at(left + 12 * size, y, size), hairs[(n + row) % 4], row * 0.07 - 0.28)
        b.solid(f.box(0, shelf, 180, 6 * size), s.CRYPT, s.mottle() + 0.15)
    for row, (y, size) in enumerate(((12, 0.42), (36, 0.52), (68, 0.68), (108, 0.9))):
        for n in range(int(176 / 94 / size) + 1):
            x = (n * 94 + 42) * size - row % 2 * 8 + 4
            b.ink(
                b.line(f"{x},{y} {x + 6},{y - 22 * size} {x / 2 + 96},{y / 2 - 6} 180,{20 + row}"), "74849c"
            )
    b.solid(f.box(4, 172, 168, 24), s.CRYPT, relief(courses(X, Y, 28, 12)) - 0.4)
    _sleeper(b.at(30, 150, 1.7), s.WOOD, 0.05)
    canvas.haze(f.falloff((90, 142), 30) * 0.4, "a0f0e0")
    b.solid(b.limb("90,146,2 92,116,1.5 150,96,1.5 180,26,1"), s.LINEN, 0.35)
    toy = b.at(74, 166)
    toy.solid(
        toy.limb("-6,4,2 -9,14,1.5") | toy.limb("6,4,2 9,14,1.5") | toy.limb("9,0,1.5 15,5,1"), s.WOOD, 0.2
    )
    toy.solid(toy.limb("-6,2,4.5 7,2,4.5") | toy.limb("-6,0,3 -9,-11,3.5 -16,-6,2"), s.WOOD, 0.35)
    toy.solid(toy.limb("-8,-13,1.5 -3,-4,1.5") | toy.oval(2, -1, 3, 2), s.RED, 0.2)
    toy.solid(toy.paired.oval(9, 16, 3, 3), s.GOLD)
    toy.ink(toy.oval(-11, -9, 0.5, 0.5))
    return canvas


def wolfsart() -> Painting:
    canvas = s.room(s.CRYPT, (70, 70), 120, 156)
    b = Brush(canvas, light=(0.8, -0.4), rim="58a898")
    b.solid(s.arch(156, 30, 32, 156), s.CRYPT, relief(courses(X, Y, 12, 10)) - 0.4)
    canvas.paint(s.arch(156, 39, 23, 156), f.ramp(f.falloff((158, 112), 50) * 0.7, s.VIOLET, between=2))
    b.solid(f.box(142, 124, 36, 18), s.ROCK, s.mottle())
    b.solid(b.facet("138,124 180,124 180,118 142,118"), s.ROCK, 0.2)
    b.solid(f.box(129, 72, 8, 3) | f.box(129, 132, 8, 3), s.WOOD, 0.2)
    b.ink(b.oval(84, 180, 70, 9), "0a1418")
    b.solid(b.blob("34,78 96,78 98,130 110,182 24,182 34,130"), WOAD, s.strands() * 0.6)
    b.solid(b.limb("96,168,7 134,176,4") | b.limb("136,177,5 143,164,3"), s.PALE)
    b.solid(b.limb("102,140,6 112,178,4") | b.limb("112,181,4 126,185,3"), s.PALE, 0.05)
    b.solid(b.limb("56,166,16 100,136,10"), WOAD, s.strands() * 0.4 + 0.05)
    b.solid(b.limb("92,90,8 108,112,6 106,126,5"), WOAD)
    s.hand(b.at(105, 132), s.PALE, -1)
    b.solid(b.limb("38,90,9 22,128,7 32,156,6"), WOAD, s.strands() * 0.4)
    s.hand(b.at(35, 164, 1.1), s.PALE)
    for x, y in ((44, 88), (46, 96), (49, 103), (53, 110), (87, 88), (86, 96), (83, 103), (79, 110)):
        b.solid(b.oval(x, y, 2.6, 3), s.GOLD, 0.1)
    me = b.at(66, 54, 1.15)
    me.solid(me.blob("-25,30 -22,-14 -10,-26 10,-26 22,-14 25,30"), s.LINEN, s.strands())
    s.head(me, s.PALE, "3c6ca0", 0.35)
    me.solid(me.blob("-17,6 -8,14 8,14 17,6 17,32 4,62 4,62 -16,34"), s.LINEN, s.strands() + 0.15)
    me.ink(me.oval(0, 15, 4, 1.4))
    me.solid(me.paired.limb("1,11,2 8,12,2.6 13,24,1"), s.LINEN, 0.35)
    me.solid(me.paired.limb("3,-6,1.6 10,-6,2 15,-3,1"), s.LINEN, 0.4)
    me.crease("-9,-11 0,-12 9,-11", "-7,-15 0,-16 7,-15", by=0.75)
    me.paired.crease("4,4 8,5.5 12,4", by=0.7)
    canvas.haze(f.falloff((72, 128), 24) * 0.5, "a0f0e0")
    for n in range(6):
        b.ink(
            b.line(
                f"{68 + n * 2},{128 + n % 2} {70 + n * 4},150 {118 + n * 3},{166 - n * 2} 180,{146 + n * 2}"
            ),
            s.CORD,
        )
    return canvas


def _statue(b: Brush, side: int, hooded: bool) -> None:
    """Paints a golden adventurer with one hand out to the side given. The origin is at the feet."""
    b.solid(b.blob(f"-10,-50 10,-50 14,-12 {-22 * side},-8 {-22 * side},-8"), s.GOLD, s.strands() - 0.25)
    b.solid(b.limb(f"{4 * side},-26,5 {12 * side},-14,4 {11 * side},-2,3.5 {17 * side},0,2.5"), s.GOLD)
    b.solid(b.limb(f"{-4 * side},-26,5 {-8 * side},-2,3.5 {-3 * side},0,2.5"), s.GOLD)
    b.solid(b.blob("-12,-52 12,-52 8,-34 13,-20 -13,-20 -8,-34"), s.GOLD, 0.08)
    b.crease("-9,-32 9,-32", f"{8 * side},-49 {-8 * side},-33", width=2)
    b.solid(b.limb(f"{8 * side},-46,4 {18 * side},-44,3 {26 * side},-52,2.5"), s.GOLD, 0.1)
    s.hand(b.at(27 * side, -54, 0.55), s.GOLD, -side, -1)
    b.solid(b.limb(f"{-10 * side},-46,4 {-17 * side},-36,3 {-12 * side},-28,3"), s.GOLD, 0.1)
    b.solid(b.oval(0, -59, 8, 9), s.GOLD, 0.22)
    hat = (
        "-10,-56 -10,-68 0,-78 0,-78 10,-68 10,-56 0,-67"
        if hooded
        else "-13,-62 -8,-65 -7,-72 7,-72 8,-65 13,-62"
    )
    b.solid(b.blob(hat), s.GOLD)
    face = b.at(2 * side, -59)
    face.ink(face.paired.oval(3, 0, 0.6, 1) | face.oval(0, 5, 1, 1.4), "48240c")


def golden_doors() -> Painting:
    canvas = s.room("100808 28140c 48240c 7c4018 b07828 e8b440", (88, 70), 110, 140)
    b = Brush(canvas, 88, 0)
    pair = b.paired
    b.solid(pair.facet("62,0 76,0 76,136 62,136"), s.GOLD, (X % 4 == 0) * -0.25 - 0.25)
    b.solid(s.arch(88, 4, 52, 140), s.GOLD, relief(courses(X, Y, 9, 9)) * 0.5 - 0.35)
    doors = b.solid(s.arch(88, 13, 43, 140), s.GOLD, -0.08)
    for n in range(-4, 5):
        canvas.darken(doors & b.line(f"0,54 {n * 13},{abs(n) ** 2 * 2.2 + 8}"), 0.6)
    b.solid(b.oval(0, 48, 13, 13), s.GOLD, 0.25)
    for top, foot in ((64, 96), (102, 134)):
        b.solid(pair.facet(f"15,{top} 37,{top} 37,{foot} 15,{foot}"), s.GOLD, -0.2)
        middle = (top + foot) / 2
        b.solid(pair.facet(f"26,{top + 5} 33,{middle} 26,{foot - 5} 19,{middle}"), s.GOLD, 0.2)
        b.solid(pair.oval(26, middle, 2, 3), s.RED, 0.2)
    b.crease("0,13 0,139", by=0.3)
    canvas.darken(Y < 141, 0.78)
    canvas.haze(f.falloff((88, 94), 26) * 0.7, "fff4b8")
    b.solid(pair.oval(7, 96, 5, 7) & ~pair.oval(7, 96, 2, 4), s.GOLD, 0.4)
    b.solid(b.facet("-20,141 20,141 34,194 -34,194"), s.RED, s.mottle() * 0.5 - 0.15)
    for x, y, size, side in ((-28, 150, 0.8, 1), (56, 184, 1.2, -1), (-68, 190, 1.1, 1)):
        canvas.darken(b.oval(x, y + 1, 22 * size, 4), 0.5)
        _statue(b.at(x, y, size), side, hooded=side < 0)
    for x, y in ((96, 90), (58, 30), (146, 100), (34, 134)):
        sparkle(canvas, x, y, 3)
    return canvas


PAINTERS = (sleepers, wolfsart, golden_doors)
