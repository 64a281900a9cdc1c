"""Opens the window and plays."""

from collections.abc import Sequence

import pygame as pg

from game.content.catalogue import Content
from game.storage.settings import load_settings, save_settings
from game.ui.app import App
from game.ui.display import Display, NoDisplay
from game.ui.screens.dungeon import descend
from game.ui.screens.notice import Notice
from game.ui.screens.title import Title

__all__ = ["NoDisplay", "launch", "play"]


def launch(content: Content, *, party: Sequence[str] | None = None, seed: int | None = None) -> App:
    """The program on its first screen: the title, or the dungeon if there is a party."""
    settings, trouble = load_settings()
    app = App(content, settings, Display(settings), seed, save_settings)
    app.open(Title(app))
    if party:
        descend(app, party)
    if trouble:
        app.open(Notice(app, "Settings", trouble))
    return app


def play(content: Content, *, party: Sequence[str] | None, seed: int | None) -> None:
    """Returns when the player quits. Raises NoDisplay if there is no screen."""
    try:
        launch(content, party=party, seed=seed).run()
    finally:
        pg.display.quit()
        pg.mixer.quit()
