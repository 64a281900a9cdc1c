"""Chooses tiles for ground that an effect has made: its theme's, or else some to suit those round it."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pygame as pg

from game.content.floors import CellChange, Floor, Ground, Tile
from game.content.grid_geometry import GAPS
from game.content.themes.dressing import ThemedFloor
from game.content.themes.theme_loading import TILESETS, Theme, WallTiles
from game.content.themes.wall_shapes import AROUND, EVERY_SIDE, WallPart, flat_shapes, joins_of, wall_shapes
from game.ui.render.array_ops import cut
from game.ui.render.coordinates import CELL, Cell
from game.ui.render.ground.banks import bank
from game.ui.render.ground.theme_pieces import floor_tile, gap_tile, ground_tiles
from game.ui.render.ground.tile_overrides import StandIns, ground_drawn, near
from game.ui.render.ground.visibility import is_open
from game.ui.render.ground.wall_pieces import MASONRY, walls_of

CONTEXT = 4  # how far a change can alter the look of other cells
BORROWED_FROM = 12  # cells away, at most
PATTERN = 4  # cells in which the built-in floors and water repeat
RIPPLE_MILLISECONDS = 420
FLAGSTONE = Tile(TILESETS / "floors.png", (0, 0, CELL, CELL))
VOID = Tile(TILESETS / "pit.png", (7 * CELL, 0, CELL, CELL))

Index = tuple[int, int]  # a row and a column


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
        themes = floor.themes.themes if isinstance(floor, ThemedFloor) else ()
        self._themed = {tile for theme in themes for tile in ground_tiles(theme)}
        solid = [~is_open(each) for each in (self._now, self._was)]
        self._faced, self._flat = ([shapes(each) for each in solid] for shapes in (wall_shapes, flat_shapes))
        self._joins = {
            kind: [
                joins_of((each == kind) | rock)
                for each, rock in zip((self._now, self._was), solid, strict=True)
            ]
            for kind in GAPS
        }
        for x, y in product(range(cells.left, cells.right), range(cells.top, cells.bottom)):
            self._choose((x, y), (y - self._around.y, x - self._around.x))

    def _choose(self, cell: Cell, at: Index) -> None:
        ground, changed = Ground(self._now[at]), bool(self._now[at] != self._was[at])
        if ground is Ground.WALL:
            self._choose_wall(cell, at, changed)
        elif ground in self._joins:
            self._choose_gap(cell, at, ground, changed)
        elif changed:
            self.tiles[cell] = [self._floor_tile(cell)]

    def _choose_wall(self, cell: Cell, at: Index, changed: bool) -> None:
        if not (
            changed
            or any(
                now[at] != was[at]
                for pair in (self._faced, self._flat)
                for now, was in zip(*pair, strict=True)
            )
        ):
            return
        walls = self._stonework(cell)
        now, was = self._faced if walls.faces else self._flat
        part, joins = WallPart(now.parts[at]), int(now.joins[at])
        # A face that only gains a corner is left, with whatever hangs on it.
        if changed or part != was.parts[at] or (part is WallPart.TOP and joins != was.joins[at]):
            terrain = walls.terrain(part)
            beneath = [] if walls.faces or joins == EVERY_SIDE else [self._floor_tile(cell)]
            self.tiles[cell] = [
                *beneath,
                terrain.tile(joins, sum(cell) if terrain is walls.tops else cell[0]),
            ]

    def _choose_gap(self, cell: Cell, at: Index, ground: Ground, changed: bool) -> None:
        """Uses the theme's water or pit, which has its own edges. Any other is given banks."""
        wet, (y, x) = ground is Ground.WATER, at
        if theme := self._theme(cell):
            terrain, (joins, old_joins) = theme.water if wet else theme.pit, self._joins[ground]
            if changed or self._lowest(*cell) in terrain.tiles:
                if changed or joins[at] != old_joins[at]:
                    self.tiles[cell] = [gap_tile(terrain, int(joins[at]), cell)]
                return
        if changed:
            self.tiles[cell] = [_water(*cell) if wet else VOID]
        sides = [(self._now[y + dy, x + dx], self._was[y + dy, x + dx]) for dx, dy in AROUND]
        shores = tuple(bool(now != ground.value and (changed or now != was)) for now, was in sides)
        if any(shores):
            self.banks[cell] = bank(shores, wet, cell[0] % 8)

    def _theme(self, cell: Cell) -> Theme | None:
        floor = self._floor
        return floor.themes.at(*cell) if isinstance(floor, ThemedFloor) and floor.holds(cell) else None

    def _floor_tile(self, cell: Cell) -> Tile:
        """Returns the floor that is painted under a cell, known by its tileset, or else that round it."""
        nearest, own = next(self._tiles_near(cell, Ground.FLOOR), None), self._lowest(*cell)
        if (theme := self._theme(cell)) and (nearest is None or nearest in self._themed):
            return floor_tile(theme, cell)
        nearest = nearest or FLAGSTONE
        sheets = (nearest.image.name, FLAGSTONE.image.name)
        return own if own and own.image.name in sheets and self._is_covered(*cell) else nearest

    def _is_covered(self, x: int, y: int) -> bool:
        return sum(self._floor.tiles[layer[y, x]] is not None for layer in self._floor.layers) > 1

    def _lowest(self, x: int, y: int) -> Tile | None:
        """Returns a cell's lowest tile, unless that is larger than the cell."""
        lowest = next(filter(None, (self._floor.tiles[layer[y, x]] for layer in self._floor.layers)), None)
        return lowest if lowest and lowest.size == (1, 1) else None

    def _stonework(self, cell: Cell) -> WallTiles:
        """Returns the nearest walls: the theme's, or built-in ones that the author has painted."""
        theme = self._theme(cell)
        for tile in self._tiles_near(cell, Ground.WALL):
            if theme and tile in self._themed:
                break
            if walls := walls_of(TILESETS / tile.image.name):  # a pack's copy is known by its name
                return walls
        usual = theme.walls if theme else walls_of(MASONRY)
        assert usual is not None
        return usual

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
