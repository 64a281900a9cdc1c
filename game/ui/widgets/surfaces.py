"""Draws and caches panels, parchment, gauges and dice. Sizes are in pixels; `unit` is pixels to a point."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame as pg
from numpy.typing import NDArray

from game.ui.widgets.blitting import solid
from game.ui.widgets.theme import NIGHT, STONE, Colour, PanelStyle, shade

Size = tuple[int, int]
GRAIN = 256
ROLL = 320  # parchment is made in lengths that are multiples of this
SCORCHED = 44  # points from its edge
PAPER = ((244, 120), (228, 150), (188, 150))  # each channel when it is fresh, and what burning takes off
ARGB = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
CUBES = (2, 3, 6)  # the dice that are rolled on one
PIPS = ("4", "26", "246", "0268", "02468", "023568")


def _noise(size: Size, cell: float) -> NDArray[np.float32]:
    shape = (int(size[0] / cell) + 2, int(size[1] / cell) + 2, 3)
    coarse = pg.surfarray.make_surface(np.random.default_rng(round(cell * 10)).integers(0, 256, shape))
    return np.asarray(pg.surfarray.array_red(pg.transform.smoothscale(coarse, size)) / 255, np.float32)


@cache
def _grain() -> pg.Surface:
    """Returns a noise texture, mirrored so that it tiles."""
    quarter = 0.78 + _noise((GRAIN, GRAIN), 2) * 0.12 + _noise((GRAIN, GRAIN), 30) * 0.1
    whole = np.pad(quarter, (0, GRAIN), mode="symmetric")
    return pg.surfarray.make_surface(np.repeat(whole[..., None] * 255, 3, axis=2).astype(np.uint8))


@lru_cache(maxsize=96)
def panel(size: Size, style: PanelStyle, unit: float) -> pg.Surface:
    ends = pg.Surface((1, 2), depth=32)
    ends.set_at((0, 0), shade(style.fill, 1.32))
    ends.set_at((0, 1), shade(style.fill, 0.9))
    surface = solid(pg.transform.smoothscale(ends, size))
    for corner in product(range(0, size[0], 2 * GRAIN), range(0, size[1], 2 * GRAIN)):
        surface.blit(_grain(), corner, special_flags=pg.BLEND_RGB_MULT)
    rect, thin = surface.get_rect(), max(1, round(unit))
    pg.draw.rect(surface, NIGHT, rect, thin)
    rect.inflate_ip(-2 * thin, -2 * thin)
    pg.draw.rect(surface, shade(style.edge, 0.3), rect.inflate(-4 * thin, -4 * thin), thin)
    pg.draw.rect(surface, style.edge, rect, 2 * thin if style.studs else thin)
    if style.studs:
        stud = min(9 * unit, rect.h / 6)
        corners = product(
            ((rect.left, stud), (rect.right - 1, -stud)), ((rect.top, stud), (rect.bottom - 1, -stud))
        )
        for (x, dx), (y, dy) in corners:
            pg.draw.polygon(surface, shade(style.edge, 1.45), [(x, y), (x + dx, y), (x, y + dy)])
    return surface


@lru_cache(maxsize=12)
def parchment(size: Size, unit: float) -> pg.Surface:
    """Tears a sheet off the roll of its width, so that a new height costs only its lower edge."""
    width, height = size
    roll = _roll(width, -(-height // ROLL) * ROLL, unit)
    paper = roll.paper.subsurface((0, 0), size).copy()
    foot = np.s_[max(height - round(SCORCHED * unit), 0) : height]
    below = (height - np.arange(foot.start, height, dtype=np.float32))[:, None] / unit - roll.tears[foot]
    pg.surfarray.pixels2d(paper).T[foot] = _scorched(
        np.minimum(roll.edge[foot], below), roll.stains[foot], unit
    )
    return paper


class _Roll(NamedTuple):
    """Parchment with no lower edge. Its arrays are indexed [y, x]."""

    paper: pg.Surface
    edge: NDArray[np.float32]  # points from the top or a side, as they are torn
    tears: NDArray[np.float32]
    stains: NDArray[np.float32]


@lru_cache(maxsize=3)
def _roll(width: int, height: int, unit: float) -> _Roll:
    def noise(points: float) -> NDArray[np.float32]:
        return _noise((width, height), points * unit).T.copy()

    y, x = np.indices((height, width), dtype=np.float32)
    tears, stains = noise(7) * 4 + noise(30) * 3, noise(36) * 0.16 + noise(2) * 0.07
    edge = np.minimum(np.minimum(x, width - x), y) / unit - tears
    paper = pg.Surface((width, height), pg.SRCALPHA, 32, ARGB)
    pg.surfarray.pixels2d(paper).T[:] = _scorched(edge, stains, unit)
    return _Roll(paper, edge, tears, stains)


def _scorched(edge: NDArray[np.float32], stains: NDArray[np.float32], unit: float) -> NDArray[np.uint32]:
    """Returns the pixels of parchment, which darkens towards its edge and is clear beyond it."""
    burn = np.exp(edge.clip(0) / -7) * 0.8 + stains
    red, green, blue = ((fresh - burn * burnt).astype(np.uint32) for fresh, burnt in PAPER)
    return np.asarray(
        (edge * unit * 255).clip(0, 255).astype(np.uint32) << 24 | red << 16 | green << 8 | blue
    )


@lru_cache(maxsize=256)
def patch(size: Size, colour: Colour, radius: int = 0, alpha: int = 255) -> pg.Surface:
    surface = pg.Surface(size, pg.SRCALPHA)
    pg.draw.rect(surface, (*colour, alpha), surface.get_rect(), border_radius=radius)
    return surface


@lru_cache(maxsize=128)
def gauge(size: Size, now: int, most: int, colour: Colour) -> pg.Surface:
    """Returns a bar with a notch for each point, where there is room to tell them apart."""
    surface = pg.Surface(size)
    surface.fill(NIGHT)
    across, tall = size[0] - 1, size[1] - 2
    if 0 < most <= across // 3:
        notches = [(across * n // most, across * (n + 1) // most, n < now) for n in range(most)]
    else:
        notches = [(0, across, False), (0, across * min(now, most) // max(most, 1), True)]
    for left, right, full in notches:
        tone, wide = colour if full else STONE, max(0, right - left - 1)
        surface.fill(shade(tone, 0.85), (left + 1, 1, wide, tall))
        surface.fill(shade(tone, 1.25), (left + 1, 1, wide, tall // 3))
    return surface


@lru_cache(maxsize=512)
def die(side: int, face: int, body: Colour, pip: Colour, tilt: int) -> pg.Surface:
    """Returns a six-sided die. A face that pips cannot show is left blank, for a number."""
    large = pg.Surface((160, 172), pg.SRCALPHA)
    for y, colour in ((24, (0, 0, 0, 130)), (14, shade(body, 0.58)), (0, shade(body, 1.15))):
        pg.draw.rect(large, colour, (8, y, 144, 144), border_radius=28)
    pg.draw.rect(large, shade(body, 0.96), (14, 8, 134, 132), border_radius=26)
    for spot in map(int, PIPS[face - 1] if 1 <= face <= 6 else ""):
        pg.draw.aacircle(large, pip, (42 + spot % 3 * 38, 35 + spot // 3 * 38), 14)
    return pg.transform.smoothscale_by(pg.transform.rotozoom(large, tilt, 1), side / 144)


@lru_cache(maxsize=64)
def polyhedron(side: int, sides: int, body: Colour, tilt: int) -> pg.Surface:
    """Returns a blank die that is not a cube: a d4 is a triangle, a d8 a diamond, a d20 a hexagon."""
    corners, reach = {4: (3, 108), 8: (4, 96), 10: (5, 88), 12: (5, 88)}.get(sides, (6, 86))
    large = pg.Surface((220, 220), pg.SRCALPHA)
    spokes = [pg.Vector2(0, -reach).rotate(360 * n / corners + tilt) for n in range(corners)]
    for y, size, colour in (
        (124, 1, (0, 0, 0, 130)),
        (112, 1, shade(body, 0.62)),
        (108, 0.84, shade(body, 1.05)),
    ):
        pg.draw.polygon(large, colour, [spoke * size + (110, y) for spoke in spokes])
    return pg.transform.smoothscale_by(large, side / 144)


@lru_cache(maxsize=256)
def enlarged(sprite: pg.Surface, box: Size, zoom: int, *, grey: bool = False) -> pg.Surface:
    """Trims a sprite, and enlarges it by a whole number: `zoom`, or as much as fits in `box`."""
    sprite = sprite.subsurface(sprite.get_bounding_rect() or sprite.get_rect())
    fits = min(box[0] / sprite.width, box[1] / sprite.height)
    if 0.75 <= fits < 2 <= zoom and sprite.height > 15 and box[0] >= 1.7 * sprite.width and box[1] >= 24:
        # The head of a staff, or of a goblin, says more than the whole of it at half the size.
        top = sprite.get_rect(h=min(sprite.height, box[1] // 2))
        sprite, fits = sprite.subsurface(top.inflate(min(0, box[0] // 2 - top.w), 0)), 2
    if fits < 1:
        sprite = pg.transform.smoothscale_by(sprite, fits)
    else:
        sprite = pg.transform.scale_by(sprite, min(zoom, int(fits)))
    return pg.transform.grayscale(sprite) if grey else sprite


@lru_cache(maxsize=2)
def covering(picture: pg.Surface, size: Size) -> pg.Surface:
    """Enlarges a picture by a whole number until it fills `size`, and trims the excess evenly."""
    large = pg.transform.scale_by(picture, max(-(-size[0] // picture.width), -(-size[1] // picture.height)))
    surface = pg.Surface(size)
    surface.blit(large, large.get_rect(center=surface.get_rect().center))
    return surface


def forget_sizes() -> None:
    """Drops the large cached surfaces, which are only a waste of memory after a resize."""
    for cached in (panel, parchment, _roll, patch, covering):
        cached.cache_clear()
