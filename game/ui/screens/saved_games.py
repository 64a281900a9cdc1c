"""Draws the menu for saving, and the list of saved games with each one's thumbnail."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame as pg

from game.app.menu import Item, Menu
from game.app.menus.saved_games import SaveDescription
from game.storage.saves.listing import HEIGHT, WIDTH
from game.ui.screens.reference_pages import ReferenceScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host


class SavedGamesScreen(ReferenceScreen):
    def __init__(self, app: Host, menu: Menu) -> None:
        super().__init__(app, menu, "", (1000, 600))

    def block(self, item: Item) -> Block:
        if isinstance(item, SaveDescription):
            name, *facts = item.words.split("\n")
            return SavePreview(item.png, name, facts)
        return super().block(item)


@dataclass
class SavePreview(Block):
    """A save's thumbnail, with a few lines beside it."""

    png: bytes
    name: str
    facts: Sequence[str]

    def _frame(self, width: float) -> Box:
        wide = min(1.25 * WIDTH, width * 0.48)
        return Box(0, 0, wide, wide * HEIGHT / WIDTH)

    def _depth(self, canvas: Canvas, room: float) -> float:
        lines = sum(canvas.depth(fact, room, theme.NOTE) + 3 for fact in self.facts)
        return canvas.depth(self.name, room, theme.NAME) + lines

    def height(self, canvas: Canvas, width: float) -> float:
        frame = self._frame(width)
        return max(frame.h, self._depth(canvas, width - frame.w - 14)) + 6

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame = self._frame(box.w).move(box.topleft)
        canvas.panel(frame, theme.SLOT)
        inside = canvas.pixels(frame.inflate(-6, -6))
        if picture := _decoded(self.png, inside.size):
            canvas.put(picture, inside)
        words = Box(frame.right + 14, box.y, box.w - frame.w - 14, 0)
        words.y += (box.h - 6 - self._depth(canvas, words.w)) / 2
        words.y = canvas.prose(self.name, words, theme.NAME.inked(theme.GOLD))
        for fact in self.facts:
            words.y = canvas.prose(fact, words.move(0, 3), theme.NOTE)


@lru_cache(maxsize=8)
def _decoded(png: bytes, size: tuple[int, int]) -> pg.Surface | None:
    try:
        picture = pg.Surface((WIDTH, HEIGHT))
        picture.blit(pg.image.load(io.BytesIO(png), "png"))
    except pg.error:
        return None
    return pg.transform.smoothscale(picture, size)
