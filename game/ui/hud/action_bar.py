"""The action bar, and the captions that float over the dungeon."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.gameplay.bar_action import BarAction
from game.ui.hud.hotbar import draw_gold_button, draw_slots
from game.ui.hud.layout import HudLayout
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FAINT, GOLD, LABEL, TEXT, PanelStyle, TextStyle

ICON = 38
NARROW = 0.42  # of the room for a caption


def draw_bar(
    canvas: Canvas,
    layout: HudLayout,
    offers: Sequence[BarAction],
    cap: Callable[[str], str],
    run: Callable[[str], object],
    *,
    answers: bool = False,
    chosen: str = "",
) -> None:
    """Draws the hotbar and the gold button, or else the `answers` to a question as wide buttons."""

    def cap_of(offer: BarAction) -> str:
        return cap("confirm") if offer.obvious else cap(offer.command) or cap(offer.stand_in)

    if answers:
        # The safe answer takes the places of both the gold button and Attack, so a stray click costs nothing.
        row = layout.slots.union(layout.gold)
        attack = row.move_to(w=row.h * 1.3)
        over = canvas.control("attack", offers[0].label, attack, partial(run, offers[0].command), stop=False)
        canvas.panel(attack, theme.FOCUSED if over else theme.CHOSEN)
        canvas.picture(offers[0].icon, attack)
        row = Box(attack.right + 3, row.y, row.w - attack.w - 3, row.h)
        canvas.section(_draw_buttons, row, offers, [*map(cap_of, offers)], run)
        return
    gold = next((offer for offer in offers if offer.obvious), offers[0])
    slots = [offer for offer in offers if offer is not gold]
    canvas.section(draw_gold_button, layout.gold, gold, cap_of(gold), run)
    canvas.section(draw_slots, layout.slots, slots, [*map(cap_of, slots)], run, chosen)


def _draw_buttons(
    canvas: Canvas, bar: Box, offers: Sequence[BarAction], caps: list[str], run: Callable[[str], object]
) -> None:
    """Draws buttons from the right. Where there is no room for every name, the later are icons alone."""
    gap, pen = (6, LABEL) if bar.h > 50 else (3, LABEL.sized(13))
    widths = [
        ICON + canvas.width(o.label, pen) + canvas.cap_width(key) + 16
        for o, key in zip(offers, caps, strict=True)
    ]
    named = len(offers)
    while named and sum(widths) + gap * (len(offers) - 1) > bar.w:
        named -= 1
        widths[named] = ICON + 2
    if max(widths) <= (bar.w + gap) / len(offers) - gap:
        widths = [0] * len(offers)  # so that all are alike
    spare = (bar.w - sum(widths) - gap * (len(offers) - 1)) / len(offers)
    x = bar.right
    for n, offer in enumerate(offers):
        box = Box(x - widths[n] - spare, bar.y, widths[n] + spare, bar.h)
        x = box.left - gap
        focused = canvas.control(("bar", offer.command), offer.label, box, partial(run, offer.command))
        plain = theme.CHOSEN if offer.obvious else theme.HINT if offer.highlighted else theme.BUTTON
        canvas.panel(box, theme.FOCUSED if focused else plain)
        icon = Box(box.x + 3, box.y + 2, ICON - 4, box.h - 4) if n < named else box
        canvas.picture(offer.icon, icon, grey=not offer.open)
        if n < named:
            colour = GOLD if focused or offer.obvious else TEXT
            canvas.text(
                offer.label, box.x + ICON + 1, box.centery, pen.inked(colour if offer.open else FAINT)
            )
            canvas.keycap(caps[n], box.right - 8, box.centery)


def draw_strip(canvas: Canvas, strip: Box, words: str, style: PanelStyle) -> Box:
    """Draws words in the narration's place, as tall as they need. Returns the panel."""
    pen = TextStyle(15 if strip.w > 700 else 13)
    box = Box(0, 0, strip.w, canvas.depth(words, strip.w - 24, pen) + 12)
    box.bottomleft = strip.left, strip.bottom - 2
    canvas.panel(box, style)
    canvas.prose(words, box.inflate(-24, -12), pen)
    return box


def draw_caption(
    canvas: Canvas,
    area: Box,
    words: str,
    style: PanelStyle,
    figures: Sequence[Box],
    *,
    top: bool,
    cap: str = "",
    needed: bool = True,
) -> Box:
    """Draws a caption at the top or foot of `area`, moved aside if that keeps it off the figures.

    One that is not `needed` is left out rather than cover a figure.
    """
    pen = TextStyle(15 if area.w > 450 else 13)
    inset = canvas.cap_width(cap) + 8 if cap else 0
    lines = canvas.wrap(words, area.w - 24 - inset, pen)
    box = _caption_box(canvas, area, lines, pen, inset, figures, top=top)
    if needed and box.collidelist(figures) >= 0:  # a narrower one may fit beside them
        short = canvas.wrap(words, area.w * NARROW - 24 - inset, pen)
        narrow = _caption_box(canvas, area, short, pen, inset, figures, top=top)
        if area.contains(narrow) and narrow.collidelist(figures) < 0:
            lines, box = short, narrow
    if not needed and box.collidelist(figures) >= 0:
        return Box()
    canvas.panel(box, style)
    canvas.keycap(cap, box.x + 2 + inset, box.centery)
    for n, line in enumerate(lines):
        canvas.text(line, box.centerx + inset / 2, box.y + 6 + (n + 0.5) * pen.leading, pen, 0.5)
    return box


def _caption_box(
    canvas: Canvas,
    area: Box,
    lines: Sequence[str],
    pen: TextStyle,
    inset: float,
    figures: Sequence[Box],
    *,
    top: bool,
) -> Box:
    box = Box(
        0, 0, max(canvas.width(line, pen) for line in lines) + 24 + inset, len(lines) * pen.leading + 12
    )
    box.midtop = area.centerx, area.top if top else area.bottom - box.h
    places = [
        box.move_to(left=left).clamp(area) for f in figures for left in (f.right + 8, f.left - box.w - 8)
    ]
    free = (place for place in (box, *places) if place.collidelist(figures) < 0)
    return min(free, key=lambda place: abs(place.centerx - area.centerx), default=box)
