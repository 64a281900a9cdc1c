"""What every screen has: a layout, a focus, and the usual meaning of each press and click."""

from collections.abc import Callable, Hashable
from math import inf
from typing import TYPE_CHECKING, Protocol

import pygame as pg

from game.app.menu import Next
from game.storage.settings import Settings
from game.ui.audio.player import SoundPlayer
from game.ui.display import Display
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Devices, Press
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, neighbour
from game.ui.widgets.scroll_pane import LINE, ScrollPane

if TYPE_CHECKING:
    from game.app.state import AppState
    from game.content.catalogue import Content


class Host(Protocol):
    """What a screen may ask of the program that shows it."""

    devices: Devices
    sound: SoundPlayer
    display: Display
    stack: list["Screen"]
    state: "AppState"

    @property
    def settings(self) -> Settings: ...
    @property
    def content(self) -> "Content": ...
    @property
    def loading(self) -> bool: ...
    @property
    def screen(self) -> "Screen": ...
    @property
    def pictures(self) -> SpriteCache: ...
    @property
    def canvas(self) -> Canvas: ...
    def follow(self, result: Next) -> None: ...
    def open(self, screen: "Screen") -> None: ...
    def close(self, screen: "Screen") -> None: ...
    def start_over(self, screen: "Screen") -> None: ...
    def change(self, **changes: object) -> None: ...
    def modder_rows(self) -> list[Row]: ...
    def cap(self, command: str) -> str: ...
    def touch(self) -> None: ...
    def quit(self) -> None: ...


class Screen:
    """One layer of the window. It lies over the screen that opened it, and back returns there."""

    needs_focus = True
    takes_any_key = False
    decides = False  # it can answer the game's question, so it is for the asked player's device alone
    content: "Content | None" = None  # for a screen that shows a game

    def __init__(self, app: Host) -> None:
        self.app = app
        self.under: Screen | None = None
        self.focus: Hashable = None
        self.controls: list[Control] = []
        self.panes: dict[str, ScrollPane] = {}

    def compose(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def backdrop(self, surface: pg.Surface) -> None:
        """Paints what lies behind the layout."""
        if self.under:
            self.under.backdrop(surface)

    def stir(self, surface: pg.Surface) -> pg.Rect:
        """Repaints what has moved since the last frame of the same layout, and returns that part."""
        self.backdrop(surface)
        return surface.get_rect()

    def update(self, dt: float) -> float:
        """Lets time pass. Returns the seconds until the picture next changes by itself."""
        return self.under.update(dt) if self.under else inf

    def idle(self, dt: float) -> float:
        """Lets time pass more cheaply than `update`, while there is no input and only a part is stirring."""
        return self.update(dt)

    @property
    def rest(self) -> float:
        """What `update` would return after a `stir`, or 0 if only `update` can tell."""
        return 0

    def close_then(self, action: Callable[..., object], *given: object) -> None:
        """Closes this screen, and then does what was chosen on it."""
        self.app.close(self)
        action(*given)

    def pane(self, name: str) -> ScrollPane:
        return self.panes.setdefault(name, ScrollPane(name))

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.controls if control.key == self.focus), None)

    def control_at(self, x: float, y: float) -> Control | None:
        return next(
            (control for control in reversed(self.controls) if control.shown.collidepoint(x, y)), None
        )

    def settle_focus(self) -> bool:
        """Moves a focus that is on nothing to the first control. Returns whether it had to."""
        first = next((control for control in self.controls if control.stop and control.shown), None)
        if self.focused or first is None or not self.needs_focus:
            return False
        self.focus = first.key
        return True

    def arrive(self, key: Hashable) -> None:
        """Moves the focus as a key or a button does, as opposed to a passing mouse."""
        self.focus = key
        self.app.sound.cue("move")

    def back(self) -> None:
        self.app.sound.cue("back")
        self.app.close(self)

    def uncover(self) -> None:
        """Called when the screens that lay over this one have closed."""

    def typed(self, text: str) -> None:
        """Takes characters from the keyboard."""

    def turns_away(self, press: Press) -> bool:
        """Returns whether a press or click is from someone whose screen this is not."""
        return self.decides and self.under is not None and self.under.turns_away(press)

    def press(self, press: Press) -> None:
        command, focused = press.command, self.focused
        stops = [control.key for control in self.controls if control.stop]
        if command in ("back", "menu"):
            self.back()
        elif command in ("up", "down", "left", "right") and focused:
            self._steer(focused, *DIRECTIONS[command])
        elif command == "confirm" and focused:
            self.activate(focused)
        elif command == "next" and stops:
            self.arrive(
                stops[(stops.index(self.focus) + 1) % len(stops)] if self.focus in stops else stops[0]
            )
        elif command in ("page_up", "page_down") and (pane := self._scrollable()):
            pane.page(1 if command == "page_down" else -1)

    def activate(self, control: Control) -> None:
        if not control.shown:
            self.pane(control.pane).stay(None)  # it was scrolled away: show it before it can be pressed
        elif control.press:
            self.app.sound.cue("confirm")
            control.press()

    def hover(self, x: float, y: float) -> None:
        control = self.control_at(x, y)
        if control or not self.needs_focus:
            self.focus = control.key if control else None
            for pane in self.panes.values():
                pane.stay(self.focus)

    def click(self, x: float, y: float, button: int) -> None:
        control = self.control_at(x, y)
        if button == pg.BUTTON_RIGHT:
            self.back()
        elif control and control.point:
            control.point(x, y)
        elif control:
            self.activate(control)

    def wheel(self, x: float, y: float, notches: float) -> None:
        under = (pane for pane in self.panes.values() if pane.most and pane.box.collidepoint(x, y))
        if pane := next(under, None) or self._scrollable():
            pane.scroll(-notches * LINE)

    def _scrollable(self) -> ScrollPane | None:
        own = self.focused.pane if self.focused else ""
        return min((p for p in self.panes.values() if p.most), key=lambda p: p.name != own, default=None)

    def _steer(self, focused: Control, dx: int, dy: int) -> None:
        if focused.steer and focused.steer(dx, dy):
            return
        onward = neighbour(self.controls, focused, dx, dy)
        if not focused.shown:
            # The list has been scrolled away from its focus, so go on from what is in sight.
            seen = [c for c in self.controls if c.pane == focused.pane and c.stop and c.shown]
            onward = seen[-(dy < 0)] if seen else onward
        if dy and focused.pane and self.pane(focused.pane).read_on(dy, onward):
            return
        if onward:
            self.arrive(onward.key)
