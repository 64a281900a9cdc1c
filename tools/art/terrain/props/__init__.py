"""Things that stand on a cell, anchored by the middle of their bottom edge.

`name@pose` is another pose of `name`; `name@1` to `name@3` are the later frames of its animation.
"""

import pygame as pg

from tools.art.terrain.props import doors, fittings, flames, furnishings


def pictures() -> dict[str, pg.Surface]:
    return doors.pictures() | flames.pictures() | fittings.pictures() | furnishings.pictures()
