"""One cell of a surface on the floor. Its edge follows its neighbours and some noise, so that cells join.

Arrays here are indexed [x, y], and have a border so that a rim can be found across the edge of a cell.
"""

from collections.abc import Callable
from functools import lru_cache
from math import tau
from random import Random

import numpy as np
import pygame as pg

from game.ui.render.array_ops import Grid
from game.ui.render.coordinates import CELL, INK, Cell, Colour, scaled
from game.ui.render.surfaces.flames import heat_ramp
from game.ui.render.surfaces.style import Style

REPEAT = 4  # cells, after which the noise comes round again
BORDER = 2
AROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
BED_FRAMES = 8
SHEEN = ((62, 40, 104), (30, 72, 104), (52, 92, 84))

Joins = tuple[bool, ...]  # for each of AROUND, whether the surface is there too

_ALONG = np.arange(-BORDER, CELL + BORDER)
_nearness = np.exp(-(((_ALONG[:, None] + 0.5 - np.array([-0.5, 0.5, 1.5]) * CELL) / 11) ** 2))
_WEIGHTS = _nearness / _nearness.sum(1, keepdims=True)  # [pixel, neighbour]


class PoolTile:
    """A cell being painted. `depth` is above 0 inside the surface, and 0.14 far from any edge."""

    def __init__(self, joins: Joins, place: Cell) -> None:
        self.joins, self.place = joins, place
        self.x, self.y = np.meshgrid(place[0] * CELL + _ALONG, place[1] * CELL + _ALONG, indexing="ij")
        cover = _WEIGHTS @ np.reshape(joins, (3, 3)) @ _WEIGHTS.T
        # A lone cell and a thin trail are wide enough to see, and a broad pool still stops at its cells.
        own = np.outer(_WEIGHTS[:, 1], _WEIGHTS[:, 1]) * (1 - cover) * 1.5
        self.depth = cover + own - 0.86 + np.minimum(1 - cover, 0.075) * self.noise(9)
        self.inside = self.depth > 0
        self._pixels = np.zeros((*self.depth.shape, 4), np.uint8)

    def noise(self, size: int, seed: int = 0) -> Grid:
        """Returns values of about -1 to 1, in blotches some `size` pixels across."""
        return np.asarray(_noise(size, seed)[self.x % (REPEAT * CELL), self.y % (REPEAT * CELL)])

    def edge(self, dx: int, dy: int) -> Grid:
        """Returns the pixels inside from which a step this way leads out."""
        return np.asarray(self.inside & ~np.roll(self.inside, (-dx, -dy), (0, 1)))

    @property
    def rim(self) -> Grid:
        return np.asarray(self.edge(1, 0) | self.edge(-1, 0) | self.edge(0, 1) | self.edge(0, -1))

    def paint(self, where: Grid | bool, colour: Colour, opacity: int = 255) -> None:
        self._pixels[self.inside & where] = (*colour, opacity)

    def cover_with(self, texture: pg.Surface) -> None:
        at = self.x % texture.width, self.y % texture.height
        pixels = np.dstack((pg.surfarray.pixels3d(texture)[at], pg.surfarray.pixels_alpha(texture)[at]))
        self._pixels[self.inside] = pixels[self.inside]

    def picture(self) -> pg.Surface:
        pixels, image = self._pixels[BORDER:-BORDER, BORDER:-BORDER], pg.Surface((CELL, CELL), pg.SRCALPHA)
        pg.surfarray.pixels3d(image)[:], pg.surfarray.pixels_alpha(image)[:] = pixels[..., :3], pixels[..., 3]
        return image


@lru_cache(maxsize=2048)
def floor_tile(style: Style, joins: Joins, place: Cell) -> pg.Surface:
    """Returns a cell of a surface, unlit. `place` is the cell's, within REPEAT."""
    if style.look == "strands" and not style.texture:
        return _strands(style.colour, joins, place)
    tile = PoolTile(joins, place)
    if style.texture:
        tile.cover_with(style.texture)
        tile.paint(tile.edge(0, -1), INK, 120)
    else:
        PAINTERS.get(style.look, _slick if style.dark else _puddle)(tile, style.colour)
    return tile.picture()


@lru_cache(maxsize=2048)
def ember_bed(colour: Colour, joins: Joins, place: Cell, frame: int) -> pg.Surface:
    """Returns the coals under a cell of flames, which give their own light."""
    tile, ramp, turn = _bed_tile(joins, place), heat_ramp(colour), frame * tau / BED_FRAMES
    heat = tile.noise(4, 1) * np.cos(turn) + tile.noise(4, 2) * np.sin(turn) - 2.2 * np.abs(tile.noise(6, 3))
    tile.paint(True, scaled(ramp[0], 0.24))
    for least, shade in ((-0.9, scaled(ramp[0], 0.45)), (-0.1, scaled(ramp[0], 0.85)), (0.6, ramp[1])):
        tile.paint(heat > least, shade)
    tile.paint(tile.rim, ramp[0])
    tile.paint(tile.rim & (heat > -0.6), ramp[1])
    return tile.picture()


@lru_cache(maxsize=256)
def _bed_tile(joins: Joins, place: Cell) -> PoolTile:
    return PoolTile(joins, place)


def _slick(tile: PoolTile, colour: Colour) -> None:
    swirl = tile.noise(15, 4)
    tile.paint(True, scaled(colour, 0.7), 235)
    tile.paint((tile.depth > 0.08) & (swirl > -0.1), scaled(colour, 1.15), 240)
    for band, tone in enumerate(SHEEN):
        tile.paint((tile.depth > 0.1) & (np.abs(swirl - 0.3 - band * 0.17) < 0.085), tone)
    tile.paint((tile.y % 5 == 0) & (tile.noise(5, 5) > 0.8) & (tile.depth > 0.08), _paled(colour, 0.5))
    # A bright lip inside the upper edge makes it bulge, where a dark one would make it a hole.
    tile.paint(tile.edge(-1, -2) & (tile.noise(6, 6) > -0.4), _paled(colour, 0.38))
    tile.paint(tile.rim, INK)


def _puddle(tile: PoolTile, colour: Colour) -> None:
    tile.paint(True, scaled(colour, 1.05), 150)
    tile.paint(tile.depth + 0.05 * tile.noise(9, 4) > 0.11, scaled(colour, 0.9), 190)
    tile.paint((tile.y % 4 == 0) & (tile.noise(5, 5) > 0.35), _paled(colour, 0.55), 230)
    tile.paint(tile.rim, _paled(colour, 0.7), 240)
    tile.paint(tile.edge(0, -1), scaled(colour, 0.3), 210)


def _sheet(tile: PoolTile, colour: Colour) -> None:
    # Its hue is deepened, because warm light would otherwise turn a pale blue to cream.
    deep = scaled([(channel / max(*colour, 1)) ** 8 for channel in colour], max(colour))
    tile.paint(True, scaled(deep, 0.82), 235)
    tile.paint(tile.noise(12, 4) > 0.2, deep, 240)
    tile.paint(np.isin((tile.x + tile.y) % 16, (0, 1, 4)) & (tile.noise(8, 5) > 0), colour)
    tile.paint((np.abs(tile.noise(14, 6)) < 0.06) & (tile.noise(12, 7) > 0), scaled(deep, 0.5))
    tile.paint(tile.rim | tile.edge(0, 2), colour)
    tile.paint(tile.edge(0, 1), scaled(deep, 0.4))


def _scorch(tile: PoolTile, colour: Colour) -> None:
    soot = tile.depth * 8 + tile.noise(3, 4) * 0.4
    for least, opacity in ((0, 70), (0.45, 125), (1, 165)):
        tile.paint(soot > least, colour, opacity)
    tile.paint((soot > 0.6) & (tile.noise(2, 5) > 1.3), (128, 124, 130), 150)


def _strands(colour: Colour, joins: Joins, place: Cell) -> pg.Surface:
    """Draws spokes to the sides and corners of a cell, which meet its neighbours', and threads between."""
    chance, web = Random(str(place)), pg.Surface((CELL, CELL), pg.SRCALPHA)
    hub = pg.Vector2(chance.randint(6, 9), chance.randint(6, 9))
    ways = sorted((way for way in AROUND if any(way)), key=lambda way: pg.Vector2(way).angle)
    ends = [
        hub.lerp(
            pg.Vector2(way) * 7.5 + (7.5, 7.5), 1 if joins[AROUND.index(way)] else chance.uniform(0.8, 1)
        )
        for way in ways
    ]
    for share, opacity in ((0.5, 110), (0.9, 150)):
        ring = []
        for end, following in zip(ends, [*ends[1:], ends[0]], strict=True):
            ring += [hub.lerp(end, share), hub.lerp(end.lerp(following, 0.5), share * 0.8)]
        pg.draw.lines(web, (*scaled(colour, 0.85), opacity), True, ring)
    for end in ends:
        pg.draw.line(web, (*colour, 190), hub, end)
    return web


def _paled(colour: Colour, share: float) -> Colour:
    red, green, blue, _ = pg.Color(colour).lerp("white", share)
    return red, green, blue


@lru_cache(maxsize=32)
def _noise(size: int, seed: int) -> Grid:
    """Returns blurred random values that wrap round."""
    side, along = REPEAT * CELL, np.arange(REPEAT * CELL)
    apart = (along[:, None] - along + side // 2) % side - side // 2
    blur = np.exp(-((apart / (size * 0.41)) ** 2))
    field = blur @ np.frombuffer(Random(seed).randbytes(side**2), np.uint8).reshape(side, side) @ blur
    return np.asarray((field - field.mean()) / field.std() * 0.62)


PAINTERS: dict[str, Callable[[PoolTile, Colour], None]] = {"sheet": _sheet, "scorch": _scorch}
