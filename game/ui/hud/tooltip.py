"""Places a tooltip where it hides no figure, and draws it."""

from collections.abc import Sequence
from math import copysign, inf

from game.ui.hud.tooltip_content import Tooltip
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.scroll_pane import stack_height

WIDTHS, SLIM = (212, 132), 194
LEANING = 12  # more than a figure's outline changes as it breathes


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
    taken = [subject, *avoid]
    lefts = [subject.centerx - tip.w / 2, *(x for b in taken for x in (b.right + 8, b.left - tip.w - 8))]
    tops = [subject.centery - tip.h / 2, *(y for b in taken for y in (b.bottom + 8, b.top - tip.h - 8))]
    across = _by_distance(lefts, area.left, area.right - tip.w, subject.centerx - tip.w / 2 + lean)
    down = _by_distance(tops, area.top, area.bottom - tip.h, subject.top - tip.h / 2)
    best, least = None, inf
    for aside, left in across:
        for above, top in down:
            if aside + above >= least:
                break
            if (place := Box((left, top), tip.size)).collidelist(taken) < 0:
                best, least = place, aside + above
    return best


def _by_distance(values: list[float], low: float, high: float, ideal: float) -> list[tuple[float, float]]:
    """Clamps values to the bounds, and sorts them as (squared distance from `ideal`, value)."""
    return sorted(((kept - ideal) ** 2, kept) for kept in {min(max(value, low), high) for value in values})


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
