"""Opens the window on the title, before the engine is imported or any content is read."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

import pygame as pg

from game.app.menu import Message
from game.signals import on_termination
from game.storage.settings import load_settings, save_settings
from game.ui import garbage_collection
from game.ui.application import App
from game.ui.audio import close_mixer
from game.ui.background_loader import BackgroundLoader
from game.ui.crash_handler import run_safely
from game.ui.display import Display
from game.ui.screens.menu import MenuScreen
from game.ui.screens.title import Title

if TYPE_CHECKING:
    from game.app.content_loader import LoadedContent


def open_title(line_up: Callable[[], "LoadedContent"]) -> App:
    """`line_up` is called on another thread, once the title is on the screen."""
    settings, trouble = load_settings()
    app = App(None, settings, Display(settings), None, save_settings)
    app.loader = BackgroundLoader(app, line_up)
    app.open(Title(app))
    if trouble:
        app.open(MenuScreen(app, Message("Settings", trouble)))
    return app


def run(opening: Callable[[], App]) -> None:
    """Returns when the player quits. Raises NoDisplay if there is no screen."""
    try:
        garbage_collection.hold_back()
        app = opening()
        # A window that outlives the video system would later free whatever has taken its place.
        with closing(app.display), on_termination(lambda _: pg.event.post(pg.Event(pg.QUIT))):
            run_safely(app)
    finally:
        pg.display.quit()
        close_mixer()
