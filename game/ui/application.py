"""The running program: a stack of screens in a window, and the loop that feeds them."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import pygame as pg

from game.app.menu import Back, Message, Next
from game.app.requests import Quit
from game.app.settings_store import SettingsStore
from game.content.paths import built_in_sprites
from game.storage.settings import Settings
from game.ui.audio.player import SoundPlayer
from game.ui.background_loader import BackgroundLoader
from game.ui.display import Display
from game.ui.input.devices import Devices, Press
from game.ui.input.event_router import EventRouter
from game.ui.input.idle_wait import IdleWaiter
from game.ui.screens.menu import MenuScreen
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import painting
from game.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from game.app.state import AppState
    from game.content.catalogue import Content

FRAME_RATE = 60
BRIEF_SLEEP = 0.1  # while a sound fades, or files are read or watched
LONGEST_STEP = 0.25  # after a stall, animation goes on from where it was
LONGEST_NAP = 1.0  # of a still picture, between looks at anything but the input


class App:
    """Until `set_state` is called, it can show only the title and messages."""

    def __init__(self, store: SettingsStore) -> None:
        self.settings_store, settings = store, store.current
        store.on_change = self._apply_settings
        self.display = Display(settings)
        self.loader: BackgroundLoader[Any] | None = None
        self._pictures: WeakKeyDictionary[Content, SpriteCache] = WeakKeyDictionary()
        self.devices = Devices(settings)
        self.sound = SoundPlayer()
        self.stack: list[Screen] = []
        self.running = True
        self._canvas: Canvas | None = None
        self._on_show: Canvas | None = None
        self._painted, self._rest = False, 0.0
        self._flickering, self._idled = False, 0.0
        self.router = EventRouter(self, self._drop, self._takes_modder_key)
        self.sound.set_volumes(settings.effects, settings.ambience, settings.music)
        self.display.window.set_icon(painting("icon"))

    def set_state(self, state: "AppState") -> None:
        """Takes the loaded game, and adds the parts that import the engine."""
        from game.ui.autosave_driver import AutosaveDriver
        from game.ui.screens.mods.mod_controller import ModController

        self.state, self.loader = state, None
        self._autosave, self.modding = AutosaveDriver(self), ModController(self)

    @property
    def settings(self) -> Settings:
        return self.settings_store.current

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def content(self) -> "Content":
        """The content of the game on the screen, which a save brings with it, or else that for a new game."""
        return next((screen.content for screen in reversed(self.stack) if screen.content), self.state.content)

    @property
    def pictures(self) -> SpriteCache:
        if self.loader:
            return self._built_in_pictures
        if self.content not in self._pictures:
            self._pictures[self.content] = SpriteCache(self.content.pictures)
        return self._pictures[self.content]

    @cached_property
    def _built_in_pictures(self) -> SpriteCache:
        return SpriteCache(built_in_sprites())

    @property
    def loading(self) -> bool:
        """Whether the content is still being loaded. Until then, there is no `state`."""
        return self.loader is not None

    def follow(self, result: Next) -> None:
        """Goes wherever a menu's choice leads."""
        if isinstance(result, Back):
            self.close(self.screen)
            self.follow(result.then)
        elif isinstance(result, Quit):
            self.quit()
        elif result is not None and self._wait_for_loader():
            from game.ui.screens.routes import follow  # it imports the engine

            follow(self, result)

    def _wait_for_loader(self) -> bool:
        """Waits for the content. Returns False if it came with a warning, which is to be read first."""
        screen = self.screen
        if self.loader:
            with busy_indicator(self):
                self.loader.finish()
        return self.screen is screen

    def announce(self, news: Sequence[str]) -> None:
        """Tells of the mods that were left out, and of the games that were settled, at launch."""
        for message in self.state.mods.warnings(self.state.mods.loaded):
            self.follow(message)
        if news:
            self.follow(Message("Since you last played", "\n".join(news)))

    def _drop(self, path: Path) -> None:
        if self.loader:
            self.loader.finish()
        self.modding.drop(path)

    def _takes_modder_key(self, press: Press) -> bool:
        return not self.loader and self.modding.takes(press)

    def modder_rows(self) -> list[Row]:
        """Returns what `play --watch` adds to the pause menu."""
        return self.modding.menu_rows()

    def open(self, screen: Screen) -> None:
        screen.under = self.stack[-1] if self.stack else None
        self.stack.append(screen)
        self.touch()

    def close(self, screen: Screen) -> None:
        """Closes a screen, and any that lie over it."""
        if screen in self.stack[1:]:
            del self.stack[self.stack.index(screen) :]
            self.screen.uncover()
            self.touch()

    def start_over(self, screen: Screen) -> None:
        """Closes all but the title, and opens this."""
        del self.stack[1:]
        self.open(screen)

    def quit(self) -> None:
        self.running = False

    def change(self, **changes: object) -> None:
        """Changes settings, at once and for good."""
        if warning := self.settings_store.change(**changes):
            self.open(MenuScreen(self, warning))

    def _apply_settings(self) -> None:
        settings = self.settings
        self.devices.bind(settings)
        self.sound.set_volumes(settings.effects, settings.ambience, settings.music)
        self.display.fill_screen(settings.full_screen)
        self.touch()

    def cap(self, command: str) -> str:
        """Returns the key or button for a command, on the device last used."""
        return self.devices.bindings.cap(command)

    def touch(self) -> None:
        """Has the screen laid out again before it is next used."""
        self._canvas, self._painted, self._flickering = None, False, False

    def repaint(self) -> None:
        """Has the screen painted again, with the same layout."""
        self._painted = False

    @property
    def canvas(self) -> Canvas:
        """The layout as it is now. Input is always matched against this, never against an older frame."""
        screen = self.screen
        blank = partial(Canvas, self.display.size, self.settings.text_scale, self.pictures)
        for last_try in (False, True):
            if self._canvas is None:
                canvas = blank(screen.focus, self._on_show)
                screen.compose(canvas)
                if not self.loader:
                    self.modding.draw_over(canvas)
                screen.controls = canvas.controls
                self._canvas = None if screen.settle_focus() and not last_try else canvas
        assert self._canvas is not None
        return self._canvas

    def run(self) -> None:
        """Runs the main loop until the player quits, sleeping whenever the picture is still."""
        clock, waiter, nap = pg.Clock(), IdleWaiter(), LONGEST_STEP
        while self.running:
            brief = self.sound.fading or self.loader or self.modding.reloading
            rest = min(self.rest, BRIEF_SLEEP if brief else nap)
            events = waiter.wait(rest, self.display.hidden)
            # A clock that is given a rate sleeps even when the time is up, and each waking costs.
            dt = min(clock.tick(FRAME_RATE if events or not rest else 0) / 1000, nap)
            if self._flickering and not (events or brief or self.devices.holding) and self._idled < nap:
                self._idle(dt)
            else:
                self.step(events := [*events, *pg.event.get()], dt)
                still = (self._painted or self._flickering or self.display.hidden) and not events
                nap = min(2 * nap, LONGEST_NAP) if still else LONGEST_STEP
            self.paint()
        if not self.settings.full_screen and self.display.window.size != self.settings.window:
            self.change(window=self.display.window.size)

    def step(self, events: Sequence[pg.Event], dt: float) -> None:
        """Takes input and lets time pass."""
        if self.loader and self._painted:
            self.loader.update()
        if self._on_show:  # nothing is decoded until there is a picture
            self.sound.update(self._idled + dt)
        self._idled = 0
        for press in self.devices.repeats(dt):
            self.router.press(press)
        # The time went by before these events came, so what they set going starts from its beginning.
        self._rest = self.screen.update(dt)
        for event in events:
            self.router.take(event)
        if not self.loader:
            self._autosave.update()
            self.modding.update(dt)
        self.sound.pause(self.display.hidden)
        self.display.take_text(self.screen.takes_any_key)
        if events or self._canvas is None:
            self._flickering = False
            self._rest = self.screen.update(0)
        if self._rest <= 0:
            self.repaint()

    def _idle(self, dt: float) -> None:
        """Lets time pass for the flames alone."""
        self._idled += dt
        self._rest = self.screen.idle(dt)
        if self._rest <= 0:
            self.repaint()

    @property
    def rest(self) -> float:
        """Seconds for which nothing will happen without input."""
        if self.display.hidden:
            return inf
        if self.devices.holding or not self._painted:
            return 0
        return self._rest or self.screen.update(0)  # a picture that was due has been painted since

    def paint(self) -> None:
        if self._painted or self.display.hidden:
            return
        surface, canvas = self.display.surface, self.canvas
        if canvas is self._on_show:
            surface.set_clip(self.screen.stir(surface))
        else:
            self.screen.backdrop(surface)
            if not self.loader:
                self._autosave.photograph(surface)
        surface.blits(canvas.blits, doreturn=False)
        # Where only flames have moved, nothing has to be looked at again.
        self._rest = 0 if surface.get_clip() == surface.get_rect() else self.screen.rest
        self._flickering = self._rest > 0
        surface.set_clip(None)
        self.display.window.flip()
        self._painted, self._on_show = True, canvas
