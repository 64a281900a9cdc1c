"""Shows "One moment" during work that holds the window up, such as reading an adventure."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame as pg

from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

WORDS = "One moment…"
PRESSES = (pg.KEYDOWN, pg.MOUSEBUTTONDOWN, pg.CONTROLLERBUTTONDOWN)
NOTCHES = 20


@contextmanager
def busy_indicator(app: Host) -> Iterator[Callable[[float], None]]:
    """Shows the message, and drops presses made in the block, which would answer an unseen screen.

    It gives a function that shows what share of the work is done.
    """
    shown = 0

    def advance(share: float) -> None:
        nonlocal shown
        if (notches := int(share * NOTCHES)) > shown:
            pg.event.pump()  # or the system would take the window for dead
            _draw(app, shown := notches)

    _draw(app, shown)
    try:
        yield advance
    finally:
        pg.event.clear(PRESSES)
        app.touch()


def _draw(app: Host, notches: int) -> None:
    canvas = Canvas(app.display.size, app.settings.text_scale, app.pictures, None)
    box = Box(0, 0, canvas.width(WORDS, theme.LABEL) + 40, 36)
    box.midbottom = canvas.box.centerx, canvas.box.bottom - 24
    canvas.panel(box, theme.PANEL)
    canvas.text(WORDS, *box.center, theme.LABEL, 0.5)
    if notches:
        canvas.gauge(Box(box.x, box.bottom + 3, box.w, 9), notches, NOTCHES, theme.GOLD)
    app.display.surface.blits(canvas.blits, doreturn=False)
    app.display.window.flip()
