"""Opens the operating system's window, and tracks its size, pointer and visibility."""

import os
import sys

import pygame as pg

from game.errors import Refused
from game.shell_commands import command_line
from game.storage.settings import Settings
from game.ui.widgets.surfaces import forget_sizes

SMALLEST = (1024, 600)
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Refused):
    """There is no screen to open a window on."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"There is no display to open a window on ({cause}). "
            f"Run this on a desktop, or play in the terminal with '{command_line('play', '--text')}'."
        )


class Display:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or a window at 150% is two thirds the size
        try:
            _start_video()
            desktop = pg.display.get_desktop_sizes()[0]
            size = [
                max(least, min(wish, most))
                for least, wish, most in zip(SMALLEST, settings.window, desktop, strict=True)
            ]
            self.window = pg.Window("Lanternfall", size, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = SMALLEST
            self.window.get_surface()
        except pg.error as error:
            raise NoDisplay(str(error)) from None
        # In the surface's pixels, of which a dense screen has several to the mouse's one.
        self.pointer = (0, 0)
        self.hidden = False
        self._full, self._typing = False, True
        self.fill_screen(settings.full_screen)

    @property
    def surface(self) -> pg.Surface:
        return self.window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def fill_screen(self, full: bool) -> None:
        if full and not self._full:
            self.window.set_fullscreen(desktop=True)
        elif self._full and not full:
            self.window.set_windowed()
        self._full = full

    def take_text(self, typing: bool) -> None:
        """Turns text input on or off. Left on, an input method would swallow command keys."""
        if typing != self._typing:
            (pg.key.start_text_input if typing else pg.key.stop_text_input)()
        self._typing = typing

    def watch(self, event: pg.Event) -> None:
        if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN):
            (x, y), (wide, tall) = event.pos, self.window.size
            self.pointer = x * self.size[0] // wide, y * self.size[1] // tall
        elif event.type in (pg.WINDOWMINIMIZED, pg.WINDOWHIDDEN):
            self.hidden = True
        elif event.type in (pg.WINDOWRESTORED, pg.WINDOWSHOWN, pg.WINDOWMAXIMIZED, pg.WINDOWEXPOSED):
            self.hidden = False
        elif event.type == pg.WINDOWSIZECHANGED:
            forget_sizes()

    def close(self) -> None:
        self.window.destroy()


def _start_video() -> None:
    """Starts SDL's video, and refuses the invisible driver that it falls back to with no desktop."""
    asked = os.environ.get("SDL_VIDEODRIVER", "").lower()
    # Wayland's library prints an error of its own if it is tried with this unset.
    lacking = sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ
    if lacking:
        os.environ["XDG_RUNTIME_DIR"] = os.devnull
    try:
        pg.display.init()
    finally:
        if lacking:
            del os.environ["XDG_RUNTIME_DIR"]
    driver = pg.display.get_driver()
    if driver in UNSEEN_DRIVERS and driver not in asked:
        pg.display.quit()
        raise NoDisplay("no desktop was found")
