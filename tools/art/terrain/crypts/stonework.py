"""The walls of the crypts: black stone, stacked bone, raw clay, gilding, and the demon's own hall."""

import pygame as pg

from tools.art.pixels import Colour, shade, sprite
from tools.art.terrain.canvas import TileCanvas, tone
from tools.art.terrain.grids import REMAINS
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import boulders, courses

SLATE, NIGHT, GILT, CLAY = (66, 80, 82), (60, 46, 88), (176, 128, 52), (92, 88, 66)


def styles() -> list[WallStyle]:
    core = courses("crypts core", TOP, 8, (6, 8, 11), (44, 50, 60))

    def built(name: str, face: TileCanvas, coping: Colour) -> WallStyle:
        return WallStyle(f"crypts_{name}", face, courses(f"{name} coping", TOP, 8, (8, 16, 16), coping), core)

    clay = boulders("clay face", FACE, (16, 8), shade(CLAY, 0.8), 0.45)
    return [
        built("slate", _slate(), (88, 108, 106)),
        built("bone", _bone(), (134, 128, 108)),
        built("night", _arcade("night", NIGHT, (116, 96, 152), tone("1", 0.6)), (92, 74, 128)),
        built("gilt", _arcade("gilt", GILT, tone("Y", 0.95), tone("q", 1.1)), (168, 128, 62)),
        WallStyle("crypts_clay", clay, boulders("clay top", TOP, (8, 8), shade(CLAY, 1.2), 0.66), core, 4),
    ]


def _slate() -> TileCanvas:
    """Draws great blocks under a band of dog-tooth, green where the damp has climbed."""
    face = courses("slate", FACE, 8, (14, 18, 24), SLATE)
    face.bands([shade(SLATE, light) for light in (1.6, 0.5, 0.5, 0.5, 0.5, 1.4, 0.4)], 0, 2, face.width)
    for x in range(0, face.width, 8):
        face.shape(shade(SLATE, 1.35), (x, 3), (x + 6, 3), (x + 3, 6))
    for x in range(face.width):
        damp = face.dice.choice((0, 1, 2, 2, 3, 5))
        face.box((52, 84, 64), x, face.height - 1 - damp, 1, damp)
    return face


def _bone() -> TileCanvas:
    """Draws courses of skulls between courses of knuckle ends."""
    face = TileCanvas(*FACE, "bone")
    face.fill((34, 30, 34))
    for y in (0, 3, 13, 16, 26, 29):
        for x in range(-(y % 2) * 2, face.width, 4):
            light = face.dice.uniform(0.6, 0.9)
            face.bands((tone("I", light), tone("i", light * 0.85)), x, y, 3)
    for y in (5, 18):
        for x in range(0, face.width, 8):
            skull, age = sprite(REMAINS["skull"]), face.dice.randint(165, 230)
            skull.fill((age, age, age - 14, 255), special_flags=pg.BLEND_RGBA_MULT)
            face.put(skull, x, y + face.dice.choice((0, 0, 1)))
    return face


def _arcade(seed: str, stone: Colour, rib: Colour, hollow: Colour) -> TileCanvas:
    """Draws a pointed blind arch on each cell."""
    face = courses(seed, FACE, 8, (8, 16), stone)
    for x in range(0, face.width, 16):
        arch = (x + 3, 27), (x + 3, 13), (x + 5, 8), (x + 8, 5), (x + 11, 8), (x + 13, 13), (x + 13, 27)
        face.shape(hollow, *arch)
        face.line(rib, *arch[:4])
        face.line(shade(rib, 0.7), *arch[3:])
        face.line(shade(rib, 0.5), (x + 4, 16), (x + 8, 11), (x + 12, 16))
        face.box(shade(rib, 0.5), x + 8, 12, 1, 15)
    face.bands((rib, shade(rib, 0.55)), 0, 26, face.width)
    face.bands((rib, shade(rib, 0.55)), 0, 2, face.width)
    return face
