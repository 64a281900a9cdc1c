"""How alert each foe is, as a badge, and where it would notice the party, on the floor."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import pygame as pg

from game.engine.view import Noticing
from game.rules.grid import SIDES, Pos
from game.ui.render.coordinates import BONE, CELL, INK, WOUND, Colour, square_of
from game.ui.widgets.fonts import font

CERTAIN: Colour = (255, 170, 70)
RISKY: Colour = (190, 170, 255)
# Each badge has its own sign, and its own plate, so colour is not needed to tell them apart.
BADGES: dict[str, tuple[str, Colour, Colour]] = {
    "asleep": ("zZ", RISKY, (34, 30, 66)),
    "unwary": ("…", INK, BONE),
    "hunting": ("!", INK, WOUND),
}


def mark_noticing(canvas: pg.Surface, pixels: pg.Rect, floor: int, ranges: tuple[Noticing, ...]) -> None:
    """Tints and rims the cells where notice is certain, and dots those where it is a risk."""
    for pos, image in _tiles(ranges):
        if pos.floor == floor:
            canvas.blit(image, square_of(pos).move(-pixels.x, -pixels.y))


@lru_cache(maxsize=2)
def _tiles(ranges: tuple[Noticing, ...]) -> Sequence[tuple[Pos, pg.Surface]]:
    certain = frozenset[Pos]().union(*(each.certain for each in ranges))
    either = certain.union(*(each.risky for each in ranges))
    return [
        (pos, _tile(pos in certain, tuple(pos.shifted(*side) not in within for side in SIDES)))
        for pos in either
        for within in [certain if pos in certain else either]
    ]


@lru_cache(maxsize=32)
def _tile(certain: bool, edges: tuple[bool, ...]) -> pg.Surface:
    square, last, colour = pg.Surface((CELL, CELL), pg.SRCALPHA), CELL - 1, CERTAIN if certain else RISKY
    square.fill((*colour, 44 if certain else 20))
    if not certain:
        square.fill((*colour, 150), (CELL // 2, CELL // 2, 1, 1))
    sides = ((0, 0, 1, 0), (last, 0, 0, 1), (0, last, 1, 0), (0, 0, 0, 1))
    for x, y, dx, dy in compress(sides, edges):
        for along in range(CELL):
            if certain or along % 4 in (1, 2):
                square.set_at((x + dx * along, y + dy * along), (*colour, 230))
    return square


@lru_cache(maxsize=16)
def alertness_badge(alertness: str, zoom: int) -> pg.Surface:
    sign, ink, plate = BADGES[alertness]
    letters, side = font(4 * zoom, "Black").render(sign, True, ink), 5 * zoom
    letters = letters.subsurface(letters.get_bounding_rect())
    badge = pg.Surface((max(side, letters.width + 2 * zoom), side), pg.SRCALPHA)
    box, rounding = badge.get_rect(), 1 if alertness == "hunting" else side // 2
    pg.draw.rect(badge, plate, box, border_radius=rounding)
    pg.draw.rect(badge, ink, box, max(zoom // 3, 1), rounding)
    badge.blit(letters, letters.get_rect(center=box.center))
    return badge
