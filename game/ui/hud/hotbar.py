"""Draws the hotbar: a row of slots with icon, name, key and uses left, and the gold button."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.gameplay.bar_action import BarAction
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import CAPTION, DIM, FAINT, GOLD, INK, TEXT, PanelStyle, TextStyle

GAP, NAME, NARROWEST, WIDEST = 3, 16, 44, 78
GOLD_BUTTON = PanelStyle((30, 78, 58), GOLD, studs=True)
GOLD_WARNING = PanelStyle((92, 34, 34), GOLD, studs=True)
SUBTITLE = TextStyle(12.5)


def draw_slots(
    canvas: Canvas,
    bar: Box,
    offers: Sequence[BarAction],
    caps: list[str],
    run: Callable[[str], object],
    chosen: str,
) -> None:
    """Draws the slots, with `chosen` lit. Where names do not all fit, the longest are cut or dropped."""
    pen = CAPTION.sized(13 if bar.h > 50 else 12)
    names = [offer.label if bar.h > 40 else "" for offer in offers]
    room = bar.w - GAP * (len(offers) - 1)
    while True:
        widths = [max(canvas.width(name, pen) + 8, NARROWEST) for name in names]
        if sum(widths) <= room or not any(names):
            break
        longest = max(names, key=partial(canvas.width, pen=pen))
        names[names.index(longest)] = _one_word(longest, names)
    if max(widths, default=0) <= (even := min(room / max(len(offers), 1), WIDEST)):
        widths = [even] * len(offers)
    spare, x = min((room - sum(widths)) / max(len(offers), 1), WIDEST - even + 12), bar.x
    for offer, cap, name, width in zip(offers, caps, names, widths, strict=True):
        box = Box(x, bar.y, width + spare, bar.h)
        x = box.right + GAP
        lit = canvas.control(("bar", offer.command), offer.label, box, partial(run, offer.command))
        lit |= offer.command == chosen
        plain = theme.HINT if offer.highlighted else theme.BUTTON if offer.open else theme.SLOT
        canvas.panel(box, theme.FOCUSED if lit else plain)
        icon = Box(box.x + 2, box.y + 2, box.w - 4, box.h - 4 - (NAME if name else 0))
        canvas.picture(offer.icon, icon.move(0, 2 if bar.h > 50 else 0), grey=not offer.open)
        if name:
            ink = GOLD if lit else TEXT if offer.open else FAINT
            canvas.text(name, box.centerx, box.bottom - NAME / 2 - 3, pen.inked(ink), 0.5)
        _draw_corners(canvas, box, cap, offer)


def _one_word(name: str, taken: Sequence[str]) -> str:
    """Returns the last word of a name, if it has several and no other slot has that one."""
    *before, last = name.split()
    word = last[0].upper() + last[1:]
    return word if before and word not in taken else ""


def _draw_corners(canvas: Canvas, slot: Box, cap: str, offer: BarAction) -> None:
    """Draws a slot's key at its top left, and what is left of it at its top right."""
    pen = TextStyle(11.5, INK, "Bold")
    key = Box(slot.x + 2, slot.y + 2, max(14, canvas.width(cap, pen) + 5) if cap else 0, 14)
    if cap and key.w < slot.w - 4:
        canvas.fill(key, (214, 200, 170) if offer.open else FAINT, 3)
        canvas.text(cap, *key.center, pen, 0.5)
    pen = TextStyle(12.5, GOLD if offer.open else DIM, "Bold")
    count = Box(0, key.y, canvas.width(offer.count, pen) + 3, 14).move_to(right=slot.right - 2)
    if offer.count and count.left > key.right:
        canvas.fill(count, theme.NIGHT, 3, 190)
        canvas.text(offer.count, *count.center, pen, 0.5)


def says_it_all(canvas: Canvas, gold: Box, offer: BarAction) -> bool:
    """Returns whether the gold button has room for the words on what it does."""
    return gold.h > 50 and len(canvas.wrap(offer.words, gold.w - 16, SUBTITLE)) <= 2


def draw_gold_button(
    canvas: Canvas, box: Box, offer: BarAction, cap: str, run: Callable[[str], object]
) -> None:
    focused = canvas.control(("bar", offer.command), offer.label, box, partial(run, offer.command))
    plain = GOLD_WARNING if offer.highlighted else GOLD_BUTTON if offer.open else theme.SLOT
    canvas.panel(box, theme.FOCUSED if focused else plain)
    lines = canvas.wrap(offer.words, box.w - 16, SUBTITLE) if says_it_all(canvas, box, offer) else ()
    y = box.centery - len(lines) * 7.5 + (len(lines) > 1)
    pen = TextStyle(19 if box.h > 50 else 15, GOLD if offer.open else FAINT, "Bold")
    if canvas.width(offer.label, pen) * 0.9 > box.w - 20 - canvas.cap_width(cap):
        cap = ""
    right = canvas.keycap(cap, box.right - 8, y)
    canvas.text(offer.label, (box.x + 4 + right) / 2, y, pen, 0.5, right - box.x - 12)
    for n, line in enumerate(lines):
        canvas.text(line, box.centerx, y + 19 + n * 14 - (len(lines) > 1), SUBTITLE, 0.5)
