"""However the window's loop ends, the game is saved."""

import sys
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame as pg

from game.content.problems import ContentError
from game.storage.saves import SaveError
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, paragraphs
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.application import App


class CrashScreen(Page):
    """It stands alone, since the error may lie in any other screen."""

    def __init__(self, app: "App", words: str) -> None:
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


def run_safely(app: "App") -> None:
    """Raises `Crashed` after an unexpected error, and `SaveError` if the game was left unsaved."""
    try:
        app.run()
    except KeyboardInterrupt:
        if not app.loader and (keeper := app.keeping.let_go()):
            print(keeper.rescue(), end="", file=sys.stderr)
        raise
    except Exception as error:
        if app.loader and isinstance(error, ContentError):  # The game's own files are damaged.
            raise
        from game.app.crash_reports import Crashed  # it imports the engine

        crashed = Crashed(error, None if app.loader else app.keeping.let_go())
        with suppress(Exception):  # If the window itself is broken, the terminal is still told.
            app.stack.clear()
            app.open(CrashScreen(app, str(crashed)))
            app.run()
        raise crashed from error
    if not app.loader and (trouble := app.keeping.flush()):
        raise SaveError(trouble)
