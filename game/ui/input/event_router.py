"""Hands each event to whatever it is for: the window, the modder's tools or the screen on top."""

from collections.abc import Callable
from pathlib import Path

import pygame as pg

from game.ui.input.devices import ALT_ENTER, Press
from game.ui.widgets.focus import Control
from game.ui.widgets.screen import Host

REPAINTING = (pg.WINDOWEXPOSED, pg.WINDOWSHOWN, pg.WINDOWRESTORED, pg.WINDOWSIZECHANGED)


class EventRouter:
    def __init__(self, app: Host, drop: Callable[[Path], None], intercept: Callable[[Press], bool]) -> None:
        """`drop` takes a dropped file. `intercept` sees each press first, and returns whether it took it."""
        self._app, self._drop, self._intercept = app, drop, intercept
        self._dragged: Control | None = None
        self._scrolled = 0.0  # the part of a notch that a trackpad has gone

    def take(self, event: pg.Event) -> None:
        app = self._app
        app.display.watch(event)
        for press in app.devices.read(event):
            self.press(press)
        if event.type in (pg.QUIT, pg.WINDOWCLOSE):
            app.quit()
        elif event.type in REPAINTING:
            app.touch()
        elif event.type == pg.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pg.TEXTINPUT and not app.devices.is_shortcut_text(event.text):
            app.screen.typed(event.text)
            app.touch()
        elif event.type == pg.MOUSEBUTTONUP:
            self._dragged = None
        elif event.type == pg.MOUSEMOTION and not any(event.rel):
            pass  # the window has only opened under a pointer at rest, which must not take the focus
        elif event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEWHEEL):
            self._mouse(event)

    def press(self, press: Press) -> None:
        app = self._app
        _ = app.canvas
        if press == ALT_ENTER or (press.command == "full_screen" and not app.screen.takes_any_key):
            app.change(full_screen=not app.settings.full_screen)
        elif not (self._intercept(press) or app.screen.turns_away(press)):
            app.screen.press(press)
        app.touch()

    def _mouse(self, event: pg.Event) -> None:
        app = self._app
        x, y = (pixel / app.canvas.unit for pixel in app.display.pointer)
        app.devices.last = "mouse"
        if event.type == pg.MOUSEWHEEL:
            self._scrolled += event.precise_y
            if notches := int(self._scrolled):
                self._scrolled -= notches
                app.screen.wheel(x, y, notches)
        elif event.type == pg.MOUSEMOTION and self._dragged and self._dragged.point:
            self._dragged.point(x, y)
        else:
            app.screen.hover(x, y)
        if event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_RIGHT):
            control = app.screen.control_at(x, y)
            self._dragged = control if control and control.drags else None
            if not app.screen.turns_away(Press("confirm", "", "mouse")):
                app.screen.click(x, y, event.button)
        app.touch()
