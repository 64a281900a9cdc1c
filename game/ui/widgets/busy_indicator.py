"""Shows "One moment" during work that holds the window up, such as reading an adventure."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame as pg

from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

WORDS = "One moment…"
PRESSES = (pg.KEYDOWN, pg.MOUSEBUTTONDOWN, pg.CONTROLLERBUTTONDOWN)


@contextmanager
def busy_indicator(app: Host) -> Iterator[None]:
    """Shows the message, and drops presses made in the block, which would answer an unseen screen."""
    canvas = Canvas(app.display.size, app.settings.text_scale, app.pictures, None)
    box = Box(0, 0, canvas.width(WORDS, theme.LABEL) + 40, 36)
    box.midbottom = canvas.box.centerx, canvas.box.bottom - 24
    canvas.panel(box, theme.PANEL)
    canvas.text(WORDS, *box.center, theme.LABEL, 0.5)
    app.display.surface.blits(canvas.blits, doreturn=False)
    app.display.window.flip()
    try:
        yield
    finally:
        pg.event.clear(PRESSES)
        app.touch()
