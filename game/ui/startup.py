"""Opens the window on the title, before the engine is imported or any content is read."""

from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from typing import TYPE_CHECKING

import pygame as pg

from game.app.menu import Message
from game.app.settings_store import SettingsStore
from game.os_signals import on_termination
from game.storage.settings import load_settings
from game.ui import garbage_collection
from game.ui.application import App
from game.ui.audio.player import close_mixer
from game.ui.background_loader import BackgroundLoader
from game.ui.crash_handler import run_safely
from game.ui.screens.menu import MenuScreen
from game.ui.screens.title import Title

if TYPE_CHECKING:
    from game.app.content_loader import LoadedContent
    from game.app.state import AppState


def open_title(load: Callable[[], "LoadedContent"]) -> App:
    """Opens the window. `load` is called on another thread, once the title is on the screen."""

    def load_game() -> tuple["AppState", list[str]]:
        from game.app.mod_manager import ModManager
        from game.app.settlement.recovery import settle_missed_endings
        from game.app.state import AppState

        news, mods = settle_missed_endings(), ModManager(load())
        import_module("game.ui.screens.routes")
        return AppState(app.settings_store, mods), news

    def take_game(loaded: tuple["AppState", list[str]]) -> None:
        state, news = loaded
        app.set_state(state)
        app.announce(news)

    settings, trouble = load_settings()
    app = App(SettingsStore(settings))
    app.loader = BackgroundLoader(load_game, take_game)
    app.open(Title(app))
    if trouble:
        app.open(MenuScreen(app, Message("Settings", trouble)))
    return app


def run(opening: Callable[[], App]) -> None:
    """Runs the window until the player quits. Raises `NoDisplay` if there is no screen."""
    try:
        garbage_collection.defer_full_collections()
        app = opening()
        # A window that outlives the video system would later free whatever has taken its place.
        with closing(app.display), on_termination(lambda _: pg.event.post(pg.Event(pg.QUIT))):
            run_safely(app)
    finally:
        pg.display.quit()
        close_mixer()
