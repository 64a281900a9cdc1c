"""One light's pool, with the shadows that walls, furniture and figures cast in it.

Rays are followed outwards on a polar grid, where "is anything in the way" is a running maximum.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import tau
from typing import NamedTuple

import numpy as np
import pygame as pg

from game.content.floors import Floor, Ground
from game.rules.grid import Pos
from game.ui.render.array_ops import Grid, blurred, bounds_of, enlarged
from game.ui.render.coordinates import CELL, FACE_CELLS, Cell, Colour
from game.ui.render.ground.tile_overrides import StandIns, ground_drawn
from game.ui.render.ground.visibility import faces, is_open
from game.ui.widgets.blitting import opaque

STEP = 2  # pixels between samples
PER_CELL = CELL // STEP
FLAME_HEIGHT, FURNITURE_HEIGHT = 18, 6
BRIGHTEST = 2.0  # what 255 means in a light map
SOFT_SHADOW = 0.68  # of anything lower than a wall
ON_WALL_TOPS = 0.17

_down, _across = np.indices((PER_CELL, PER_CELL))
FOOTPRINT = np.hypot((_across - 3.5) / 2.7, (_down - 5) / 1.9) <= 1


@dataclass(frozen=True, slots=True)
class Lamp:
    """Everything that a pool of light depends on."""

    pos: Pos
    radius: int
    colour: Colour
    spread: float  # how much of its radius is bright
    standing: tuple[tuple[Cell, int], ...] = ()  # with their heights in pixels
    shut: tuple[Cell, ...] = ()
    stand_ins: StandIns = ()

    @property
    def cells(self) -> pg.Rect:
        return reach_of(self.pos, self.radius)

    def light_at(self, pos: Pos) -> pg.Vector3:
        """Returns the red, green and blue light on a cell, ignoring shadows. Do not change the result."""
        return _light_at(
            (pos.x - self.pos.x) ** 2 + (pos.y - self.pos.y) ** 2, self.radius, self.spread, self.colour
        )


class Rays(NamedTuple):
    samples: Grid  # [step, ray]: the index of the sample there
    places: Grid  # [y, x]: the index of the nearest step and ray
    distances: Grid  # [step, 1]
    power: Grid  # [y, x], on open floor


def reach_of(pos: Pos, radius: int) -> pg.Rect:
    side = 2 * radius + 3
    return pg.Rect(pos.x - radius - 1, pos.y - radius - 1 - FACE_CELLS, side, side + FACE_CELLS)


def falloff(distance: Grid | float, radius: int, spread: float) -> Grid:
    """Returns the light at a distance: 1 at the flame, and 0 a cell and a half beyond the lit radius."""
    share = np.asarray(distance, np.float32) / ((radius + 1.5) * CELL)
    return np.asarray((1 + (share / spread) ** 2) ** -2 * np.clip((1 - share) * 5, 0, 1))


@lru_cache(maxsize=64)
def strength_of(colour: Colour) -> Grid:
    """Returns what a light multiplies the art by at its centre. Its least channel is cut, for a rich hue."""
    channels = np.array(colour) / 255
    return np.asarray((channels - channels.min() * (1 - channels.min()) * 0.9) * 2.7)


def pool(lamp: Lamp, floor: Floor) -> tuple[pg.Surface, pg.Rect]:
    """Returns a lamp's light map, and the pixels of the floor that it falls on."""
    cells, rays = lamp.cells, _rays(lamp.radius, lamp.spread)
    ground = ground_drawn(floor, cells, lamp.stand_ins)
    walls = ~is_open(ground)
    for x, y in lamp.shut:
        walls[y - cells.y, x - cells.x] = True
    walls[lamp.pos.y - cells.y, lamp.pos.x - cells.x] = False
    solid = enlarged(walls, PER_CELL)
    clear = blurred(_unshadowed(_sealed(solid, walls), _heights(ground, lamp), rays))
    power = rays.power * np.where(solid, np.float32(ON_WALL_TOPS), clear)
    for x, y in lamp.shut:
        power[_samples(x - cells.x, y - cells.y)] /= ON_WALL_TOPS * 2
    _light_faces(power, clear, faces(walls, ~walls) * ~is_open(ground), lamp)
    levels = (power * 1023).astype(np.int32)
    part = bounds_of(levels)
    small = opaque(part.size)
    pg.surfarray.blit_array(
        small, _ramp(lamp.colour)[levels[part.top : part.bottom, part.left : part.right]].T
    )
    light = pg.transform.smoothscale_by(small, STEP)
    return light, light.get_rect(x=cells.x * CELL + part.x * STEP, y=cells.y * CELL + part.y * STEP)


@lru_cache(maxsize=4096)
def _light_at(square_distance: int, radius: int, spread: float, colour: Colour) -> pg.Vector3:
    return pg.Vector3(*falloff(square_distance**0.5 * CELL, radius, spread) * strength_of(colour))


def _samples(x: int, y: int) -> tuple[slice, slice]:
    return slice(y * PER_CELL, (y + 1) * PER_CELL), slice(x * PER_CELL, (x + 1) * PER_CELL)


def _sealed(solid: Grid, walls: Grid) -> Grid:
    """Plugs the solid samples wherever two walls meet only at a corner, so that no ray slips by."""
    north_west = walls[:-1, :-1]
    north_east = walls[:-1, 1:]
    south_west = walls[1:, :-1]
    south_east = walls[1:, 1:]
    pinched = (north_west == south_east) & (north_east == south_west) & (north_west != north_east)
    sealed = solid.copy()
    for y, x in (np.argwhere(pinched) + 1) * PER_CELL:
        sealed[y - 1 : y + 1, x - 1 : x + 1] = True
    return sealed


def _heights(ground: Grid, lamp: Lamp) -> Grid:
    heights = enlarged((ground == Ground.OBSTACLE.value) * np.float32(FURNITURE_HEIGHT), PER_CELL)
    left, top = lamp.cells.topleft
    for (x, y), height in lamp.standing:
        heights[_samples(x - left, y - top)][FOOTPRINT] = height
    heights[_samples(lamp.pos.x - left, lamp.pos.y - top)] = 0
    return heights


def _unshadowed(solid: Grid, heights: Grid, rays: Rays) -> Grid:
    slopes = (heights.take(rays.samples) - FLAME_HEIGHT) / rays.distances
    shaded, walled = _highest_yet(slopes) > slopes, _highest_yet(solid.take(rays.samples))
    return np.asarray((~walled * (1 - shaded * np.float32(SOFT_SHADOW))).take(rays.places))


def _highest_yet(grid: Grid) -> Grid:
    """Does `np.maximum.accumulate` in a few sweeps over whole rows, which takes under half as long."""
    grid, spare, reach = grid.copy(), np.empty_like(grid), 1
    while reach < len(grid):
        spare[:reach] = grid[:reach]
        np.maximum(grid[reach:], grid[:-reach], out=spare[reach:])
        grid, spare, reach = spare, grid, 2 * reach
    return grid


def _light_faces(power: Grid, clear: Grid, rise: Grid, lamp: Lamp) -> None:
    """Lights each wall face whose foot is lit, by its true distance from the flame."""
    rows, columns = (each[:, None, None] for each in np.nonzero(rise))
    if not rows.size:
        return
    down, across = rows * PER_CELL + _down, columns * PER_CELL + _across
    foot = (rows + rise[rows, columns]) * PER_CELL
    x, y = _heart(lamp.radius)
    distance = np.sqrt((across - x) ** 2 + (foot - y) ** 2 + (foot - down - FLAME_HEIGHT / STEP) ** 2) * STEP
    power[down, across] = falloff(distance, lamp.radius, lamp.spread) * blurred(clear)[foot + 2, across]


def _heart(radius: int) -> tuple[float, float]:
    across = (radius + 1.5) * PER_CELL - 0.5
    return across, across + FACE_CELLS * PER_CELL


@lru_cache(maxsize=20)
def _rays(radius: int, spread: float) -> Rays:
    cells = reach_of(Pos(0, 0, 0), radius)
    width, height = cells.width * PER_CELL, cells.height * PER_CELL
    (x, y), steps = _heart(radius), width // 2
    count = 5 * steps
    angles, lengths = np.arange(count) * tau / count, np.arange(steps)[:, None]
    rows, columns = np.rint(y + np.sin(angles) * lengths), np.rint(x + np.cos(angles) * lengths)
    down, across = np.indices((height, width))
    ray = np.rint(np.arctan2(down - y, across - x) / tau * count) % count
    step = np.minimum(np.rint(np.hypot(across - x, down - y)), steps - 1)
    return Rays(
        (rows * width + columns).astype(np.intp),
        (step * count + ray).astype(np.intp),
        (lengths * STEP + 1).astype(np.float32),
        falloff(np.sqrt((across - x) ** 2 + (down - y) ** 2 + 20) * STEP, radius, spread),
    )


@lru_cache(maxsize=64)
def _ramp(colour: Colour) -> Grid:
    """Returns the pixel for each of 1024 levels of light. Highlights roll off instead of clipping."""
    light = np.linspace(0, 1, 1024)[:, None] * strength_of(colour)
    channels = (np.tanh(light / BRIGHTEST) * 255).astype(np.uint32)
    return np.asarray(channels[:, 0] << 16 | channels[:, 1] << 8 | channels[:, 2])
