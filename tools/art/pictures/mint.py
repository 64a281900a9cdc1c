"""The painting that opens The Goblin Mint."""

import numpy as np
import pygame as pg

from tools.art.figures import mint as figures
from tools.art.figures.frames import framed
from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting, lamp
from tools.art.pictures.fields import Field, X, Y
from tools.art.pictures.masonry import courses, relief, stonework
from tools.art.pictures.treasure import gold, sparkle
from tools.art.terrain.mint import machinery

BRICK = "1c1218 40201e 683226 8c4a34 b06c48"
FIRE = "541626 98262e e8501e ffaa38 fff6c8"
MIDDLE, FLOOR = 318, 168
ACROSS = abs(X - MIDDLE)


def foundry() -> pg.Surface:
    """Paints the furnace, three storeys high, with a river of gold running out of its mouth."""
    canvas, hall = Painting(), Painting()
    depth = np.maximum(Y - FLOOR + 46, 1)
    hall.paint(f.EVERYWHERE, f.ramp(relief(courses(X, Y, 15, 7)) - 0.15, BRICK, 0))
    for x in (36, 128):
        pier = f.box(x, 0, 24, FLOOR)
        hall.paint(pier, stonework(courses(X - x, Y, 24, 12), moss=-1), outline=True)
    hall.paint(Y >= FLOOR, stonework(courses((X - MIDDLE) * 46 / depth, np.log(depth) * 60, 22, 9), moss=-1))
    _furnace(hall)
    for foot, spread, height in (((412, 190), 36, 30), ((214, 182), 26, 17), ((424, 238), 40, 24)):
        gold(hall, foot, spread, height)
    hall.stamp(machinery.pictures()["mint_press"], (238, 190))
    light = lamp((MIDDLE, 150), 135, (1.25, 0.8, 0.4)) + lamp((300, 225), 70, (0.5, 0.3, 0.1), 2)
    canvas.lay(hall, light + np.array((0.3, 0.32, 0.55)))
    _fires(canvas)
    canvas.haze(f.falloff((MIDDLE, 146), 64) * 0.3, "ff8020", 12)
    canvas.lay(_workers(), lamp((MIDDLE, 190), 110, (0.6, 0.35, 0.1)) + np.array((0.55, 0.55, 0.7)))
    for x, y in f.spots(f.ellipse((MIDDLE, 100), 100, 90), 36, 4):
        canvas.paint(f.box(x, y, 1, 1), "ffaa38")
    for x, y, size in ((404, 170, 3), (216, 170, 2), (410, 222, 3)):
        sparkle(canvas, x, y, size)
    return canvas.finished()


def _paired(*outline: tuple[int, int]) -> Field:
    """Returns a shape and its mirror image. Each x is measured out from the middle of the face."""
    return f.polygons(*([(MIDDLE + side * x, y) for x, y in outline] for side in (-1, 1)))


def _furnace(hall: Painting) -> None:
    ears = _paired((52, 56), (84, 34), (114, 24), (98, 66), (62, 104))
    hall.paint(ears, f.ramp(0.45 + f.edge(ears, 0, -2) * 0.5, "2a2838 48526c 8896ae"), outline=True)
    hall.paint(_paired((62, 62), (86, 43), (104, 35), (91, 63), (66, 90)), f.ramp(Y / 90, "14101c 541626"))
    hall.paint(f.box(MIDDLE - 20, 0, 41, 30), stonework(courses(X, Y, 14, 7), moss=-1), outline=True)
    head = f.ellipse((MIDDLE, 88), 70, 70) | f.box(MIDDLE - 70, 88, 141, FLOOR - 84)
    bricks = relief(courses(np.arcsin(np.clip((X - MIDDLE) / 72, -1, 1)) * 60, Y + ACROSS**2 / 700, 12, 7))
    hall.paint(head, f.ramp(bricks + 0.3 - (ACROSS / 70) ** 3 * 0.4, BRICK, 0), outline=True)
    for shape in (
        _paired((4, 70), (56, 44), (60, 53), (6, 78)),
        _paired((0, 66), (6, 72), (15, 102), (0, 110)),
    ):
        shine = 0.4 + f.edge(shape, 0, 3) * 0.5 + f.noise(3, 3, 2) * 0.2
        hall.paint(shape, f.ramp(shine, "2a2838 454353 807c82 a49e9c", 0), outline=True)
    hall.paint(_paired((5, 101), (11, 99), (9, 104)), "14101c")


def _fires(canvas: Painting) -> None:
    eyes = _paired((12, 78), (53, 58), (49, 76), (36, 84))
    canvas.paint(eyes, f.ramp(1.05 - np.hypot(ACROSS - 36, Y - 74) / 34, FIRE), outline=True)
    canvas.paint(_paired((34, 69), (36, 68), (36, 80), (35, 80)), "541626")
    mouth = _paired((0, 118), (30, 115), (58, 100), (56, 136), (40, 164), (0, 168))
    heat = (Y - 112) / 55 + f.noise(5, 22, 3, 2) * 0.7 - ACROSS / 130 - 0.1
    canvas.paint(mouth, f.ramp(heat, FIRE), outline=True)
    bank = 13 + (Y - FLOOR) * 0.3 - abs(X - MIDDLE + np.sin((Y - FLOOR) / 24) * 12)
    river = f.ramp(0.45 + bank / 55 + f.noise(12, 2, 6) * 0.25, FIRE)
    canvas.paint((bank > -3) & (Y > FLOOR), "3a2420")
    canvas.paint((bank > 0) & (Y > FLOOR - 3), river)
    upper = (
        _paired((x - 5, y), (x + 5, y - 2), (x, y + drop))
        for x, y, drop in ((8, 118, 10), (23, 116, 12), (42, 110, 25))
    )
    for tooth in (*upper, _paired((26, 166), (38, 164), (31, 142))):
        canvas.paint(tooth, f.ramp(0.3 + f.edge(tooth, 2, 0) * 0.7, "66402a b0a48c eee6d0", 0), outline=True)


def _workers() -> Painting:
    layer, drawn = Painting(), figures.monsters()
    for name, pose, foot in (
        ("stoker", "@strike", (272, 186)),
        ("tongsman", "", (362, 188)),
        ("crucible", "", (346, 206)),
        ("assayer", "", (392, 208)),
        ("stamper", "", (244, 226)),
        ("coin_clipper", "", (378, 228)),
        ("shield_bearer", "", (206, 212)),
    ):
        layer.stamp(framed(drawn[name])[0][pose], foot, flip=foot[0] > MIDDLE)
    return layer
