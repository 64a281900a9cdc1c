"""Chooses tiles for ground that an effect has made, to suit the tiles round it."""

from collections.abc import Iterator
from itertools import chain, product

import numpy as np
import pygame as pg

from game.content.floors import CellChange, Floor, Ground, Tile
from game.content.themes.theme_loading import TILESETS, WallTiles
from game.content.themes.wall_shapes import AROUND, WallPart, wall_shapes
from game.ui.render.array_ops import cut
from game.ui.render.coordinates import CELL, Cell
from game.ui.render.ground.banks import bank
from game.ui.render.ground.tile_overrides import StandIns, ground_drawn, near
from game.ui.render.ground.visibility import is_open
from game.ui.render.ground.wall_pieces import MASONRY, walls_of

CONTEXT = 4  # how far a change can alter the look of other cells
BORROWED_FROM = 12  # cells away, at most
PATTERN = 4  # cells in which the built-in floors and water repeat
RIPPLE_MILLISECONDS = 420
FLAGSTONE = Tile(TILESETS / "floors.png", (0, 0, CELL, CELL))
VOID = Tile(TILESETS / "pit.png", (7 * CELL, 0, CELL, CELL))


class Reshaped:
    """What is drawn on some cells in place of the floor's own tiles, and over them."""

    def __init__(self, floor: Floor, cells: pg.Rect, stand_ins: StandIns) -> None:
        self.tiles: dict[Cell, list[Tile]] = {}
        self.banks: dict[Cell, pg.Surface] = {}
        self._floor, self._around = floor, cells.inflate(2 * CONTEXT, 2 * CONTEXT)
        changes = {each.cell: each.change for each in near(stand_ins, self._around)}
        if not any(change.ground for change in changes.values()):
            return
        mapped = tuple(each._replace(change=CellChange(each.change.flipped)) for each in stand_ins)
        self._now, self._was = (ground_drawn(floor, self._around, each) for each in (stand_ins, mapped))
        self._walls, self._old_walls = (wall_shapes(~is_open(each)) for each in (self._now, self._was))
        for x, y in product(range(cells.left, cells.right), range(cells.top, cells.bottom)):
            self._choose((x, y), x - self._around.x, y - self._around.y)

    def _choose(self, cell: Cell, x: int, y: int) -> None:
        ground, changed = Ground(self._now[y, x]), self._now[y, x] != self._was[y, x]
        if ground is Ground.WALL:
            (part, joins), (old_part, old_joins) = (
                (WallPart(each.parts[y, x]), int(each.joins[y, x])) for each in (self._walls, self._old_walls)
            )
            # A face that only gains a corner is left, with whatever hangs on it.
            if changed or part is not old_part or (part is WallPart.TOP and joins != old_joins):
                self.tiles[cell] = [self._stonework(cell).terrain(part).tile(joins, cell[0])]
        elif ground in (Ground.WATER, Ground.PIT):
            if changed:
                self.tiles[cell] = [_water(*cell) if ground is Ground.WATER else VOID]
            sides = [(self._now[y + dy, x + dx], self._was[y + dy, x + dx]) for dx, dy in AROUND]
            shores = tuple(bool(now != ground.value and (changed or now != was)) for now, was in sides)
            if any(shores):
                self.banks[cell] = bank(shores, ground is Ground.WATER, cell[0] % 8)
        elif changed:
            self.tiles[cell] = [self._floor_tile(cell)]

    def _floor_tile(self, cell: Cell) -> Tile:
        """Returns the floor that is painted under a cell, known by its tileset, or else the nearest."""
        nearest, own = next(self._tiles_near(cell, Ground.FLOOR), FLAGSTONE), self._lowest(*cell)
        sheets = (nearest.image.name, FLAGSTONE.image.name)
        return own if own and own.image.name in sheets and self._is_covered(*cell) else nearest

    def _is_covered(self, x: int, y: int) -> bool:
        return sum(self._floor.tiles[layer[y, x]] is not None for layer in self._floor.layers) > 1

    def _lowest(self, x: int, y: int) -> Tile | None:
        """Returns a cell's lowest tile, unless that is larger than the cell."""
        lowest = next(filter(None, (self._floor.tiles[layer[y, x]] for layer in self._floor.layers)), None)
        return lowest if lowest and lowest.size == (1, 1) else None

    def _stonework(self, cell: Cell) -> WallTiles:
        """Returns the built-in stonework that is nearest. A pack's copy of one is known by its name."""
        sheets = (TILESETS / tile.image.name for tile in self._tiles_near(cell, Ground.WALL))
        return next(filter(None, map(walls_of, chain(sheets, [MASONRY]))))

    def _tiles_near(self, cell: Cell, ground: Ground) -> Iterator[Tile]:
        """Yields the lowest tile of each cell of this ground, nearest first. One in step counts as nearer."""
        floor, box = self._floor, pg.Rect(cell, (1, 1)).inflate(2 * BORROWED_FROM, 2 * BORROWED_FROM)
        places = np.argwhere(cut(floor.ground, box) == ground.value)
        steps = places - BORROWED_FROM
        costs = np.hypot(*steps.T) + 2 * (steps % 2).any(1) + (steps % PATTERN).any(1)
        for y, x in (places[np.argsort(costs, kind="stable")] + (box.y, box.x)).tolist():
            if lowest := self._lowest(x, y):
                yield lowest


def _water(x: int, y: int) -> Tile:
    """Returns the river's water, rocking to and fro as still water does."""
    frames = [
        Tile(TILESETS / "river.png", ((shift * PATTERN + x % PATTERN) * CELL, (1 + y % 2) * CELL, CELL, CELL))
        for shift in (0, 1, 2, 1)
    ]
    return Tile(frames[0].image, frames[0].rect, frames=tuple((each, RIPPLE_MILLISECONDS) for each in frames))
