"""Turns key and button events into presses, and knows which are held."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import pygame as pg

from game.storage.settings import Settings
from game.ui.input.commands import DIRECTIONS, Bindings, gamepad, keyboard
from game.ui.input.gamepads import Gamepads

Device = Literal["keyboard", "mouse", "gamepad"]
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07
WALK_AFTER = 0.17  # a key held for less was a tap
REPEATING = (*DIRECTIONS, "page_up", "page_down")


@dataclass(frozen=True, slots=True)
class Press:
    command: str  # one of COMMANDS, a digit, or "" for a key that means nothing
    name: str
    device: Device
    again: bool = False  # it is being held
    pad: int | None = None  # which gamepad


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.last: Device = "keyboard"
        self._gamepads = Gamepads()
        self.unplugged: set[int] = set()
        self._pad: int | None = None
        self._held: dict[tuple[int | None, str], Press] = {}
        self._held_for = 0.0
        self.bind(settings)

    def bind(self, settings: Settings) -> None:
        self.keys, self.buttons = keyboard(settings.keys), gamepad(settings.buttons)

    @property
    def bindings(self) -> Bindings:
        return self.buttons if self.last == "gamepad" else self.keys

    @property
    def holding(self) -> bool:
        return bool(self._held)

    @property
    def pad(self) -> int | None:
        """The gamepad last used, unless the keyboard or mouse has been since."""
        return self._pad if self.last == "gamepad" else None

    def heading(self, counts: Callable[[int | None], bool]) -> tuple[int, int] | None:
        """Where the held directions point, taken together, on the devices that count."""
        ways = [
            DIRECTIONS[p.command] for p in self._held.values() if p.command in DIRECTIONS and counts(p.pad)
        ]
        dx, dy = (max(-1, min(1, sum(way[axis] for way in ways))) for axis in (0, 1))
        return (dx, dy) if (dx or dy) and self._held_for >= WALK_AFTER else None

    def read(self, event: pg.Event) -> Iterator[Press]:
        if event.type == pg.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type in (pg.KEYDOWN, pg.KEYUP):
            name = pg.key.name(event.key, use_compat=False)
            press = Press(self._meaning(name, event.scancode), name, "keyboard")
            yield from self._moved(press, down=event.type == pg.KEYDOWN)
        elif event.type == pg.CONTROLLERDEVICEREMOVED:
            self.unplugged.add(event.instance_id)
        for name, down in self._gamepads.read(event):
            press = Press(self.buttons.command(name) or "", name, "gamepad", pad=event.instance_id)
            yield from self._moved(press, down=down)

    def repeats(self, dt: float) -> Iterator[Press]:
        before, self._held_for = self._held_for, self._held_for + dt
        if (
            self._held
            and self._held_for > REPEAT_AFTER
            and before // REPEAT_EVERY < self._held_for // REPEAT_EVERY
        ):
            yield replace(next(reversed(self._held.values())), again=True)

    def _moved(self, press: Press, *, down: bool) -> Iterator[Press]:
        if not down:
            self._held.pop((press.pad, press.name), None)
            return
        self.last, self._pad = press.device, press.pad
        if press.command in REPEATING:
            self._held[press.pad, press.name], self._held_for = press, 0
        yield press

    def _meaning(self, name: str, scancode: int) -> str:
        """The digit row counts by place, and so do the letters of an alphabet that is not Latin."""
        if command := self.keys.command(name):
            return command
        if pg.KSCAN_1 <= scancode <= pg.KSCAN_9:
            return str(scancode - pg.KSCAN_1 + 1)
        if pg.KSCAN_A <= scancode <= pg.KSCAN_Z and not name.isascii():
            return self.keys.command(chr(ord("A") + scancode - pg.KSCAN_A)) or ""
        return ""
