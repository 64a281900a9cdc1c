"""Coordinates and colours of the renderer, which works in art pixels, sixteen to a cell."""

from collections.abc import Sequence

import pygame as pg

from game.rules.grid import Pos

CELL = 16
FOOT = 14  # how far down its cell something stands
FIGURE_SCALE = 0.6  # of the ground's, so that a figure fits its cell
FACE_CELLS = 2  # the height of a north wall

Colour = tuple[int, int, int]
Cell = tuple[int, int]

INK: Colour = (20, 16, 28)
BONE: Colour = (238, 230, 208)
GOLD: Colour = (252, 214, 96)
BLOOD: Colour = (212, 72, 58)
WOUND: Colour = (255, 112, 88)
LEAF: Colour = (164, 212, 120)
STEEL: Colour = (214, 224, 234)
DUST: Colour = (164, 158, 156)
SPRAY: Colour = (150, 200, 240)
MAGIC: Colour = (154, 92, 240)


def foot_of(pos: Pos) -> pg.Vector2:
    return pg.Vector2(pos.x * CELL + CELL // 2, pos.y * CELL + FOOT)


def square_of(pos: Pos) -> pg.Rect:
    return pg.Rect(pos.x * CELL, pos.y * CELL, CELL, CELL)


def cells_under(pixels: pg.Rect, grain: int = 1) -> pg.Rect:
    """Returns the cells that some pixels touch, widened to multiples of `grain`."""
    size = CELL * grain
    left, top = pixels.left // size, pixels.top // size
    right, bottom = -(-pixels.right // size), -(-pixels.bottom // size)
    return pg.Rect(left * grain, top * grain, (right - left) * grain, (bottom - top) * grain)


def scaled(colour: Sequence[float], factor: float) -> Colour:
    red, green, blue = colour
    return min(255, int(red * factor)), min(255, int(green * factor)), min(255, int(blue * factor))
