"""What stands in the Unlit's rooms."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import sprite

STANDING = (
    *("chair", "sofa", "clock", "gong", "shutter", "shutter_open", "boards", "glowcap", "cask", "bookcase"),
    *("letterbox", "cot", "harp", "stalagmite", "penny_heap", "jar", "jar_open", "lectern", "bell_wire"),
)
DISGUISES = ("sheeted_chair", "lone_lamp")


def pictures() -> dict[str, pg.Surface]:
    standing = {f"unlit_{name}": sprite(grids("unlit/props")[name]) for name in STANDING}
    return standing | {f"unlit_{name}": sprite(grids("unlit/monsters")[name]) for name in DISGUISES}
