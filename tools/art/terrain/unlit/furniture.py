"""What stands in the Unlit's rooms."""

import pygame as pg

from tools.art.figures.grid_files import grids
from tools.art.pixels import sprite

STANDING = (
    *("chair", "sofa", "clock", "gong", "shutter", "shutter_open", "boards", "glowcap", "cask", "bookcase"),
    *("letterbox", "cot", "harp", "stalagmite", "penny_heap", "jar", "jar_open", "lectern", "bell_wire"),
)


def pictures() -> dict[str, pg.Surface]:
    return {f"unlit_{name}": sprite(grids("unlit/props")[name]) for name in STANDING}
