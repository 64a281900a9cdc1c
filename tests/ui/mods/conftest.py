import pygame as pg
import pytest

from game.storage.lineup import Bill, line_up
from game.ui.window import launch


@pytest.fixture
def program(window):
    """Opens the window as `play` does. `window` has set the home, and closes the display."""
    opened = []

    def open_program(adventure=None, mods=(), *, party=None, watch=False):
        opened.append(
            app := launch(line_up(Bill(adventure, tuple(mods))), party=party, seed=1, watching=watch)
        )
        app.change(speed=0, hints=False)
        app.step(pg.event.get(), 0)
        return app

    yield open_program
    for app in opened:
        app.display.close()
