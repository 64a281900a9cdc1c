"""What may be shown of the cells round the camera, and how well each is seen."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, product, repeat
from typing import Any

import numpy as np
import pygame as pg

from game.content.floors import UNCHANGED, CellChange, Floor, Ground
from game.engine.view import View
from game.rules.grid import Pos
from game.ui.render.array_ops import Grid, from_below, highest_around
from game.ui.render.coordinates import FACE_CELLS, Cell
from game.ui.render.ground.tile_overrides import StandIn, StandIns, ground_drawn

CHANGES_BEYOND = 16  # cells round the survey whose changes count too, since tiles are baked in whole chunks


class SightLevel(IntEnum):
    UNKNOWN = 0
    REMEMBERED = 1
    DARKENED = 2  # by magic
    UNLIT = 3
    LIT = 4


SIGHTS, GROUNDS = tuple(SightLevel), tuple(Ground)


@dataclass(frozen=True, eq=False)
class VisibleArea:
    floor: int
    cells: pg.Rect
    ground: Grid  # as it is drawn
    sight: Grid
    stand_ins: StandIns

    def sight_at(self, pos: Pos) -> SightLevel:
        return SIGHTS[self._at(self.sight, pos)]

    def ground_at(self, pos: Pos) -> Ground:
        return GROUNDS[self._at(self.ground, pos)]

    def _at(self, grid: Grid, pos: Pos) -> int:
        inside = pos.floor == self.floor and self.cells.collidepoint(pos.x, pos.y)
        return int(grid[pos.y - self.cells.y, pos.x - self.cells.x]) if inside else 0


def survey(
    floor: Floor,
    number: int,
    cells: pg.Rect,
    view: View,
    shut: Collection[Pos],
    changes: Mapping[Pos, CellChange],
) -> VisibleArea:
    """Works out how some cells of a floor are drawn and seen.

    `shut` is where the closed doors are, and `changes` are those to the ground that have been shown so far.
    """
    charted = _charted(view.chart.ground, number, cells)
    sight = np.where(charted, SightLevel.REMEMBERED.value, SightLevel.UNKNOWN.value)
    for level, places in (
        (SightLevel.UNLIT, view.visible),
        (SightLevel.LIT, view.lit),
        (SightLevel.DARKENED, view.darkness),
    ):
        sight[_mask(places, number, cells) & (charted > 0)] = level.value
    closed = _mask(shut, number, cells)
    stand_ins = changed = _changed(
        changes, floor, number, cells.inflate(2 * CHANGES_BEYOND, 2 * CHANGES_BEYOND)
    )
    drawn = ground_drawn(floor, cells, changed)
    if changes != view.chart.changes:  # the chart runs ahead, and a wall that has yet to open is no disguise
        ahead = {pos for pos, _ in changes.items() ^ view.chart.changes.items()}
        charted = np.where(_mask(ahead, number, cells) & (charted > 0), drawn, charted)
    for (x, y), (dx, dy) in _disguises(drawn, charted, closed):
        source = Pos(number, x + dx + cells.x, y + dy + cells.y)
        stand_ins += (StandIn((x + cells.x, y + cells.y), source[1:], changes.get(source, UNCHANGED)),)
    ground = ground_drawn(floor, cells, stand_ins)
    walls = (ground == Ground.WALL.value) | closed & from_below(is_open(ground))
    return VisibleArea(number, cells, ground, _with_walls(sight, walls, is_open(ground) & ~walls), stand_ins)


def _changed(changes: Mapping[Pos, CellChange], floor: Floor, number: int, cells: pg.Rect) -> StandIns:
    """Returns the cells that the party has seen changed, each as it was last seen."""
    return tuple(
        StandIn((x, y), (x, y), change)
        for (level, x, y), change in changes.items()
        if level == number and change != UNCHANGED and cells.collidepoint(x, y) and floor.holds((x, y))
    )


def is_open(ground: Grid) -> Grid:
    return np.asarray((ground != Ground.WALL.value) & (ground != Ground.NOTHING.value))


def faces(walls: Grid, open_ground: Grid) -> Grid:
    """Returns, for each cell of a wall's face, how many rows down its foot is, and 0 for other cells."""
    rise = np.zeros(walls.shape, np.int32)
    below = open_ground
    for row in range(1, FACE_CELLS + 1):
        below = walls & from_below(below)
        rise[below] = row
    return rise


def _with_walls(sight: Grid, walls: Grid, open_ground: Grid) -> Grid:
    """Extends sight to walls: a face is seen as its foot is, and a top as the best of what it borders."""
    rise, hollow = faces(walls, open_ground), sight * open_ground
    for row in range(1, FACE_CELLS + 1):
        hollow = np.where(rise == row, from_below(hollow), hollow)
    tops = walls & (hollow == SightLevel.UNKNOWN.value)
    beside = highest_around(hollow) * (rise == 0)  # but not the face of a room that is yet to be found
    return np.where(tops, np.maximum(beside, sight), hollow)


def _disguises(true: Grid, charted: Grid, shut: Grid) -> list[tuple[Cell, Cell]]:
    """Finds the cells whose tiles would mislead or give a secret away, each with the step to better ones.

    A door found in a wall needs floor. A hidden one needs wall, and so does the unseen passage
    behind any closed door in a north wall, which would otherwise cut a notch in the face.
    """
    walls, unknown = true == Ground.WALL.value, charted == Ground.NOTHING.value
    needs_wall = (charted == Ground.WALL.value) & ~walls
    behind = ((charted == Ground.WALL.value) | shut) & from_below(is_open(charted))
    for _ in range(FACE_CELLS):
        behind = from_below(behind) & unknown
        needs_wall |= behind & is_open(true)
    return [
        *_borrow(is_open(charted) & walls, true == Ground.FLOOR.value, ((0, 1), (0, -1), (-1, 0), (1, 0))),
        *_borrow(needs_wall & unknown, walls & ~is_open(charted), ((-1, 0), (1, 0))),
        *_borrow(needs_wall & ~unknown, walls, ((-1, 0), (1, 0), (0, -1), (0, 1))),
    ]


def _borrow(needy: Grid, able: Grid, steps: tuple[Cell, ...]) -> list[tuple[Cell, Cell]]:
    found = []
    height, width = able.shape
    for y, x in np.argwhere(needy).tolist():
        for dx, dy in steps:
            if 0 <= x + dx < width and 0 <= y + dy < height and able[y + dy, x + dx]:
                found.append(((x, y), (dx, dy)))
                break
    return found


def _charted(ground: Mapping[Pos, Ground], floor: int, cells: pg.Rect) -> Grid:
    # Plain tuples find the same entries as positions do, and are several times quicker to make.
    places: Iterable[Any] = product((floor,), range(cells.left, cells.right), range(cells.top, cells.bottom))
    return (
        np.frombuffer(bytes(map(ground.get, places, repeat(Ground.NOTHING))), np.uint8).reshape(cells.size).T
    )


def _mask(places: Collection[Pos], floor: int, cells: pg.Rect) -> Grid:
    mask = np.zeros((cells.height, cells.width), bool)
    if places:
        found = np.fromiter(chain.from_iterable(places), np.intp, 3 * len(places)).reshape(-1, 3)
        floors, xs, ys = (found - (floor, cells.x, cells.y)).T
        inside = (floors == 0) & (xs >= 0) & (xs < cells.width) & (ys >= 0) & (ys < cells.height)
        mask[ys[inside], xs[inside]] = True
    return mask
