"""Cells that are drawn otherwise than the floor's arrays have them."""

from typing import NamedTuple

import pygame as pg

from game.content.floors import UNCHANGED, CellChange, Floor
from game.ui.render.array_ops import Grid, cut
from game.ui.render.coordinates import Cell


class StandIn(NamedTuple):
    """A cell that is drawn as `source`, with a change. One that has only changed is its own source."""

    cell: Cell
    source: Cell
    change: CellChange = UNCHANGED


StandIns = tuple[StandIn, ...]  # where two are for one cell, the later counts


def near(stand_ins: StandIns, cells: pg.Rect) -> StandIns:
    return tuple(each for each in stand_ins if cells.collidepoint(each.cell))


def ground_drawn(floor: Floor, cells: pg.Rect, stand_ins: StandIns) -> Grid:
    part = cut(floor.ground, cells)
    for (x, y), source, change in near(stand_ins, cells):
        part[y - cells.y, x - cells.x] = floor.ground_at(source, change).value
    return part


def layer_drawn(floor: Floor, depth: int, cells: pg.Rect, stand_ins: StandIns) -> Grid:
    part = cut(floor.layers[depth], cells)
    for (x, y), source, change in near(stand_ins, cells):
        if change.flipped:
            tile = next((each.tile for each in floor.shown_on(source, change) if each.depth == depth), 0)
        else:
            tile = floor.layers[depth][source[1], source[0]]
        part[y - cells.y, x - cells.x] = tile
    return part
