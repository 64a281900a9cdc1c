"""Places a tooltip where it hides no figure, and draws it."""

from collections.abc import Sequence
from math import copysign, inf

import numpy as np
from numpy.typing import NDArray

from game.ui.hud.tooltip_content import Tooltip
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.scroll_pane import stack_height

WIDTHS, SLIM = (212, 132), 194
LEANING = 12  # more than a figure's outline changes as it breathes
GRID = 5  # points between the places that are tried, and the least gap to anything

Floats = NDArray[np.float64]


def place_tooltip(
    canvas: Canvas, tooltip: Tooltip, subject: Box, area: Box, avoid: Sequence[Box], lean: float
) -> Box | None:
    """Returns the free place nearest to `subject`: for the whole tooltip, or else for a narrow one.

    Of two that are about as near, it takes the one on the side that has the sign of `lean`.
    """
    widths = WIDTHS if len(tooltip.blocks) > 2 else (SLIM, WIDTHS[1])
    for wide, blocks in zip(widths, (tooltip.blocks, tooltip.blocks[:2]), strict=True):
        tip = Box(0, 0, wide, stack_height(canvas, blocks, wide - 22) + 16)
        if place := _nearest_free(tip, subject, area, avoid, copysign(LEANING, lean)):
            return place
    return None


def _nearest_free(tip: Box, subject: Box, area: Box, avoid: Sequence[Box], lean: float) -> Box | None:
    if tip.w > area.w or tip.h > area.h:
        return None
    taken = np.array([(b.left, b.top, b.right, b.bottom) for b in (subject, *avoid)])
    ideal = subject.centerx - tip.w / 2 + lean, subject.top - tip.h / 2
    lefts, across = _starts(taken[:, 0], taken[:, 2], tip.w, area.left, area.right, subject.centerx)
    tops, down = _starts(taken[:, 1], taken[:, 3], tip.h, area.top, area.bottom, subject.centery)
    distances = np.add.outer((lefts - ideal[0]) ** 2, (tops - ideal[1]) ** 2)
    distances[across @ down.T > 0] = inf  # some box is in the way on both axes
    column, row = np.unravel_index(distances.argmin(), distances.shape)
    return Box((float(lefts[column]), float(tops[row])), tip.size) if distances[column, row] < inf else None


def _starts(
    firsts: Floats, lasts: Floats, length: float, low: float, high: float, middle: float
) -> tuple[Floats, NDArray[np.float32]]:
    """Returns where a tooltip might start on one axis, and for each start, which boxes it would overlap."""
    beside = np.concatenate((np.ceil(lasts / GRID + 1), np.floor((firsts - length) / GRID - 1))) * GRID
    starts = np.unique(np.clip(np.append(beside, middle - length / 2), low, high - length))
    return starts, ((starts[:, None] < lasts) & (starts[:, None] + length > firsts)).astype(np.float32)


def draw_tooltip(canvas: Canvas, tooltip: Tooltip, box: Box) -> None:
    blocks = tooltip.blocks
    while len(blocks) > 1 and stack_height(canvas, blocks, box.w - 22) + 16 > box.h + 0.5:
        blocks = blocks[:-1]
    box = Box(box.x, box.y, box.w, stack_height(canvas, blocks, box.w - 22) + 16)
    canvas.panel(box, theme.WARNING if tooltip.hostile else theme.HINT)
    y = box.y + 9
    for block in blocks:
        height = block.height(canvas, box.w - 22)
        block.draw(canvas, Box(box.x + 11, y, box.w - 22, height))
        y += height + GAP
