import pygame as pg
import pytest

from game.app.content_loader import LoadRequest, load_with_mods
from game.app.launch_request import LaunchRequest
from game.ui.launch import launch


@pytest.fixture
def program(window):
    """Opens the window as `play` does. `window` has set the home, and closes the display."""
    opened = []

    def open_program(adventure=None, mods=(), *, party=None, watch=False):
        opened.append(
            app := launch(
                LaunchRequest(load_with_mods(LoadRequest(adventure, tuple(mods))), party, 1, watching=watch)
            )
        )
        app.change(speed=0, hints=False)
        app.step(pg.event.get(), 0)
        return app

    yield open_program
    for app in opened:
        app.display.close()
