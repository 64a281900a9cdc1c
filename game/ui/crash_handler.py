"""Runs the window's loop, and saves the game however that ends."""

import sys
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame as pg

from game.content.problems import ContentError
from game.storage.saves.errors import SaveError
from game.ui.application import App
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, paragraphs
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.app.autosave import Autosaver


class CrashScreen(Page):
    """Tells of an unexpected error. It stands alone, since the error may lie in any other screen."""

    def __init__(self, app: App, words: str) -> None:
        super().__init__(app)
        self._words = words

    def backdrop(self, surface: pg.Surface) -> None:
        surface.fill(theme.NIGHT)

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = [*paragraphs(self._words), Row("quit", "Quit", self.app.quit, "icons/leave")]
        self.card(canvas, "Something has gone wrong", blocks, 720)
        canvas.controls[0] = replace(canvas.controls[0], press=self.app.quit)  # the frame's way back

    def back(self) -> None:
        self.app.quit()


def run_safely(app: App) -> None:
    """Runs the window. Raises `Crashed` after an unexpected error, or `SaveError` if the game is unsaved."""
    try:
        app.run()
    except KeyboardInterrupt:
        if autosaver := _take_autosaver(app):
            print(autosaver.rescue(), end="", file=sys.stderr)
        raise
    except Exception as error:
        if app.loading and isinstance(error, ContentError):  # The game's own files are damaged.
            raise
        from game.app.crash_reports import Crashed  # it imports the engine

        crashed = Crashed(error, _take_autosaver(app))
        with suppress(Exception):  # If the window itself is broken, the terminal is still told.
            app.stack.clear()
            app.open(CrashScreen(app, str(crashed)))
            app.run()
        raise crashed from error
    if not app.loading and (trouble := app.state.flush()):
        raise SaveError(trouble)


def _take_autosaver(app: App) -> "Autosaver | None":
    """Closes the running session without saving it, since an action may be half done."""
    if app.loading or not (session := app.state.session):
        return None
    app.state.session = None
    return session.autosaver
