"""Players who work the real window through SDL's event queue, each with one device and nothing else."""

from collections import deque

import pygame as pg

from game.ui.input.commands import DIRECTIONS
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.illustrated_page import TOO_SOON
from game.ui.widgets.focus import neighbour

FRAME = 1 / 20
ARROWS = {way: name for name, way in DIRECTIONS.items() if 0 in way}


class Player:
    def __init__(self, app):
        self.app = app
        self.wait()

    @property
    def dungeon(self):
        return next(screen for screen in self.app.stack if isinstance(screen, DungeonScreen))

    @property
    def presenter(self):
        return self.dungeon.presenter

    @property
    def on(self):
        """Returns the name of the menu on the screen, or else of the screen."""
        return type(getattr(self.app.screen, "menu", self.app.screen)).__name__

    @property
    def focused(self):
        controls = self.app.canvas.controls
        return next((control for control in controls if control.key == self.app.screen.focus), None)

    @property
    def words(self):
        return " ".join(writing.words for writing in self.app.canvas.drawn_texts)

    def sees_path(self, text):
        """Returns whether a path is shown, however it is wrapped and whatever its separators."""
        return text.replace(" ", "") in self.words.replace(" ", "").replace("\\", "/")

    def send(self, kind, **fields):
        pg.event.post(pg.Event(kind, fields))
        self.app.step(pg.event.get(), 0)

    def wait(self, seconds=FRAME):
        for _ in range(round(seconds / FRAME)):
            self.app.step(pg.event.get(), FRAME)

    def settle(self, *, reading=True):
        """Watches until nothing more happens by itself, and turns any pages."""
        for _ in range(5000):
            self.wait()
            if not any(isinstance(screen, DungeonScreen) for screen in self.app.stack):
                return
            presenter = self.presenter
            if presenter.renderer.busy or presenter.rolls.tumbling or self.dungeon.controller.walk:
                continue
            if reading and self.on == "IllustratedPage":
                self.wait(TOO_SOON + FRAME)
                self.choose("continue")
                continue
            if not (reading and "MORE ▼" in self.words):
                return
            self.turn_page()
        raise AssertionError("the game never came to rest")

    def find(self, wanted):
        """Returns the control with this key, or the first whose label has these words."""
        controls = self.app.canvas.controls
        keyed = (control for control in controls if control.key == wanted)
        named = (c for c in controls if isinstance(wanted, str) and wanted in c.label and c.stop)
        return next(keyed, None) or next(named, None)

    def choose(self, wanted):
        self.reach(wanted)
        self.confirm()

    def order(self, command):
        """Presses a button of the action bar."""
        self.choose(("bar", command))


class ButtonPlayer(Player):
    """A player who has only the four directions, confirm and back."""

    def press(self, name):
        self.hold(name, True)
        self.hold(name, False)

    def confirm(self):
        self.press("confirm")

    turn_page = confirm

    def back(self):
        self.press("back")

    def step(self, dx, dy):
        self.press(ARROWS[dx, dy])

    def reach(self, wanted):
        if self.on == "DungeonScreen" and self.dungeon.focus is None:
            self.back()
        if self.on == "ScenePanel" and self.focused is None:
            self.press("down")
        if self.on == "WishScreen" and self.focused is None:
            self.press("left")
        for _ in range(200):
            goal, here = self.find(wanted), self.focused
            if goal and goal.key == here.key:
                return
            self.press(ARROWS[self._way(here, goal) if goal else self._hunt(here)])
        raise AssertionError(f"the arrows never reached {wanted!r} on {self.on}: {self.words}")

    def _hunt(self, here):
        """Returns the way to look for what is out of sight: down the list, and from its end back up."""
        if neighbour(self.app.canvas.controls, here, 0, 1) is None:
            self._looking = (0, -1)
        elif neighbour(self.app.canvas.controls, here, 0, -1) is None:
            self._looking = (0, 1)
        return getattr(self, "_looking", (0, 1))

    def _way(self, here, goal):
        queue, seen = deque([(here, None)]), {here.key}
        while queue:
            control, first = queue.popleft()
            if control.key == goal.key:
                return first
            for way in ARROWS:
                other = (
                    None if control.steer and way[0] else neighbour(self.app.canvas.controls, control, *way)
                )
                strays = other and here.pane == goal.pane != other.pane and here.pane
                if other and other.key not in seen and not strays:
                    seen.add(other.key)
                    queue.append((other, first or way))
        raise AssertionError(f"no arrows lead from {here.key!r} to {goal.key!r} on {self.on}")


KEYS = {
    "up": pg.K_UP,
    "down": pg.K_DOWN,
    "left": pg.K_LEFT,
    "right": pg.K_RIGHT,
    "confirm": pg.K_RETURN,
    "back": pg.K_BACKSPACE,
}
BUTTONS = {
    "up": pg.CONTROLLER_BUTTON_DPAD_UP,
    "down": pg.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pg.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pg.CONTROLLER_BUTTON_DPAD_RIGHT,
    "confirm": pg.CONTROLLER_BUTTON_A,
    "back": pg.CONTROLLER_BUTTON_B,
}


class Keyboard(ButtonPlayer):
    def hold(self, key, down, scancode=0):
        """Presses or releases a key, which is one of the six or any of pygame's key codes."""
        self.send(pg.KEYDOWN if down else pg.KEYUP, key=KEYS.get(key, key), scancode=scancode, mod=0)


class Gamepad(ButtonPlayer):
    def __init__(self, app, number=0):
        self.number = number
        super().__init__(app)

    def hold(self, button, down):
        kind = pg.CONTROLLERBUTTONDOWN if down else pg.CONTROLLERBUTTONUP
        self.send(kind, button=BUTTONS.get(button, button), instance_id=self.number)


class Mouse(Player):
    """A player who has a left button, and no wheel."""

    def point(self, pixel):
        self._pixel = round(pixel[0]), round(pixel[1])
        self.send(pg.MOUSEMOTION, pos=self._pixel, rel=(1, 1), buttons=(0, 0, 0))

    def click(self, pixel=None, button=pg.BUTTON_LEFT):
        if pixel:
            self.point(pixel)
        self.send(pg.MOUSEBUTTONDOWN, pos=self._pixel, button=button)
        self.send(pg.MOUSEBUTTONUP, pos=self._pixel, button=button)

    confirm = click

    def turn_page(self):
        self.choose("parchment")

    def back(self):
        self.choose("close")

    def pixel_of(self, what):
        """Returns where a cell, a figure or a thing is drawn."""
        self.app.touch()
        self.app.paint()
        return self.presenter.renderer.rect_of(what).center

    def step(self, dx, dy):
        self.click(self.pixel_of(self.presenter.view.focus.shifted(dx, dy)))

    def reach(self, wanted):
        bars = [control for control in self.app.canvas.controls if control.drags]
        slides = (
            (bar.rect.centerx, bar.rect.y + bar.rect.h * (n + 0.5) / 16) for bar in bars for n in range(16)
        )
        while not ((control := self.find(wanted)) and control.shown.h > 12):
            slide = next(slides, None)
            assert slide, f"the mouse never found {wanted!r} on {self.on}: {self.words}"
            self.click(pg.Vector2(slide) * self.app.canvas.unit)
        x, y, wide, tall = control.shown
        self.point(pg.Vector2(x + min(wide / 2, 60), y + tall / 2) * self.app.canvas.unit)
