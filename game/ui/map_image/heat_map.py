"""The dungeon, dimmed, glowing where heroes were hurt and crossed where they died."""

from collections.abc import Mapping
from functools import partial

import numpy as np
import pygame as pg

from game.content.catalogue import Content
from game.rules.grid import Pos
from game.ui.map_image.all_floors import draw_dungeon
from game.ui.widgets import text_layout, theme

DIMMED = (150, 150, 165)
# From a scratch to the worst. It brightens all the way, so it reads in greyscale too.
RAMP = np.array([(110, 20, 90, 110), (200, 40, 50, 190), (250, 130, 30, 220), (255, 240, 150, 235)])


def draw_heat(
    content: Content, wounds: Mapping[Pos, int], deaths: Mapping[Pos, int], games: int
) -> pg.Surface:
    worst = max(wounds.values(), default=0)
    caption = (
        f"{games} games. The brighter a cell, the more STAMINA was lost on it, up to {worst}. "
        "A cross marks where heroes died, and how many."
    )
    return draw_dungeon(content, partial(_overlay, wounds, deaths, worst), caption)


def _overlay(
    wounds: Mapping[Pos, int],
    deaths: Mapping[Pos, int],
    worst: int,
    floor: pg.Surface,
    number: int,
    cell: int,
) -> None:
    floor.fill(DIMMED, special_flags=pg.BLEND_RGB_MULT)
    square = pg.Surface((cell, cell), pg.SRCALPHA)
    for pos, lost in wounds.items():
        if pos.floor == number and lost:
            heat = (lost / worst) ** 0.5 * (len(RAMP) - 1)
            square.fill([int(np.interp(heat, range(len(RAMP)), channel)) for channel in RAMP.T])
            floor.blit(square, (pos.x * cell, pos.y * cell))
    for pos, dead in deaths.items():
        if pos.floor == number:
            _cross(floor, pg.Rect(pos.x * cell, pos.y * cell, cell, cell), dead)


def _cross(floor: pg.Surface, square: pg.Rect, dead: int) -> None:
    mark = (
        square.inflate(-square.width // 2, -square.width // 2) if square.width > 8 else square.inflate(6, 6)
    )
    for colour, width in ((theme.NIGHT, 7), (theme.TEXT, 3)):
        pg.draw.line(floor, colour, mark.topleft, mark.bottomright, width)
        pg.draw.line(floor, colour, mark.topright, mark.bottomleft, width)
    if dead > 1:
        text = text_layout.line(str(dead), 12, "Bold", theme.TEXT)
        box = text.get_rect(bottomright=square.bottomright)
        floor.fill(theme.NIGHT, box.inflate(2, -4))
        floor.blit(text, box)
