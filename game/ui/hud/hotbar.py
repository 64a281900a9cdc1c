"""Draws the action bar of a fight as a row of slots: icon, name, key and uses left."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.gameplay.bar_action import BarAction
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import CAPTION, DIM, FAINT, GOLD, TEXT

GAP, ICON, NAME = 3, 28, 15


def draw_slots(
    canvas: Canvas, bar: Box, offers: Sequence[BarAction], caps: list[str], run: Callable[[str], object]
) -> None:
    """Draws the slots. Where names do not fit, only the caption of the one in focus gives its name."""
    pen = CAPTION.sized(12.5)
    corners = [
        ICON + 8 + 2 * max(canvas.width(cap, pen), canvas.width(offer.count, pen))
        for offer, cap in zip(offers, caps, strict=True)
    ]
    widths = [max(canvas.width(o.label, pen) + 10, least) for o, least in zip(offers, corners, strict=True)]
    room = bar.w - GAP * (len(offers) - 1)
    named = sum(widths) <= room and bar.h >= ICON + NAME
    if not named:
        widths = [ICON + canvas.width(cap, pen) for cap in caps]
    spare, x = (room - sum(widths)) / len(offers), bar.x
    for offer, cap, width in zip(offers, caps, widths, strict=True):
        box = Box(x, bar.y, width + spare, bar.h)
        x = box.right + GAP
        focused = canvas.control(("bar", offer.command), offer.label, box, partial(run, offer.command))
        canvas.panel(box, theme.FOCUSED if focused else _style(offer))
        if named:
            canvas.picture(
                offer.icon, Box(box.centerx - ICON / 2, box.y + 1, ICON, ICON), grey=not offer.open
            )
            colour = GOLD if focused or offer.obvious else TEXT if offer.open else FAINT
            canvas.text(offer.label, box.centerx, box.bottom - NAME / 2 - 2, pen.inked(colour), 0.5)
            canvas.text(offer.count, box.right - 5, box.y + 11, pen.inked(GOLD if offer.open else FAINT), 1)
        else:
            inset = canvas.width(cap, pen) + 2 if spare >= 0 else 0
            canvas.picture(offer.icon, Box(box.x + inset, box.y, box.w - inset, box.h), grey=not offer.open)
        if cap and (named or spare >= 0):
            canvas.text(cap, box.x + (6 if named else 3), box.y + 11, pen.inked(DIM if offer.open else FAINT))


def _style(offer: BarAction) -> theme.PanelStyle:
    if offer.obvious:
        return theme.TARGET if offer.highlighted else theme.CHOSEN
    return theme.HINT if offer.highlighted else theme.BUTTON if offer.open else theme.SLOT
