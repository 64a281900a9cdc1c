"""Finds a place for a lesson where it covers no one."""

from collections.abc import Sequence

from game.ui.hud.action_bar import draw_caption
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas

COLUMN = 300
ROW = 40
FOOT = 130  # the lesson's own height, and the captions under it


def draw_lesson(canvas: Canvas, clear: Box, words: str, figures: Sequence[Box]) -> Box:
    """Draws a lesson across the top, or else down either side. With no free place, the box is empty."""
    width = min(COLUMN, clear.w)
    columns = (
        Box(x, y, width, clear.bottom - y)
        for y in range(int(clear.top), int(clear.bottom - FOOT), ROW)
        for x in (clear.left, clear.right - width)
    )
    for area in (clear, *columns):
        if box := draw_caption(canvas, area, words, theme.HINT, figures, top=True, needed=False):
            return box
    return Box()
