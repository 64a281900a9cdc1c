"""Opens the window on the title, before the engine is imported or any content is read."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

import pygame as pg

from game.signals import on_termination
from game.storage.settings import load_settings, save_settings
from game.ui import collector
from game.ui.app import App
from game.ui.display import Display
from game.ui.loader import Loader
from game.ui.screens.notice import Notice
from game.ui.screens.saves.mishap import run_safely
from game.ui.screens.title import Title
from game.ui.sound import close_mixer

if TYPE_CHECKING:
    from game.storage.lineup import Lineup


def open_title(line_up: Callable[[], "Lineup"]) -> App:
    """`line_up` is called on another thread, once the title is on the screen."""
    settings, trouble = load_settings()
    app = App(None, settings, Display(settings), None, save_settings)
    app.loader = Loader(app, line_up)
    app.open(Title(app))
    if trouble:
        app.open(Notice(app, "Settings", trouble))
    return app


def run(opening: Callable[[], App]) -> None:
    """Returns when the player quits. Raises NoDisplay if there is no screen."""
    try:
        collector.hold_back()
        app = opening()
        # A window that outlives the video system would later free whatever has taken its place.
        with closing(app.display), on_termination(lambda _: pg.event.post(pg.Event(pg.QUIT))):
            run_safely(app)
    finally:
        pg.display.quit()
        close_mixer()
