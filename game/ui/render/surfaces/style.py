"""All that a surface's picture depends on."""

from typing import NamedTuple

import pygame as pg

from game.content.definitions.surfaces import Surface
from game.ui.render.coordinates import Colour
from game.ui.sprite_cache import SpriteCache

DARK = 70  # of 255. A darker liquid hides the floor and has a sheen, and a lighter one is clear


class Style(NamedTuple):
    look: str
    colour: Colour
    air: bool = False
    dense: bool = False
    texture: pg.Surface | None = None

    @property
    def dark(self) -> bool:
        return pg.Color(self.colour).grayscale().r < DARK


SCORCH = Style("scorch", (20, 14, 16))


def style_of(row: Surface, pictures: SpriteCache) -> Style:
    texture = pictures.get(row.sprite) if row.sprite in pictures else None
    return Style(row.look, row.colour, row.air, row.blocks_sight, texture)


def scatter(x: int, y: int, count: int) -> int:
    """Returns a number below `count` that is always the same for one cell, and makes no pattern."""
    return hash((x * 73, y * 151, x * y)) // 7 % count
