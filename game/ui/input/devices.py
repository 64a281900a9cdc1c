"""Turns key and button events into presses, and knows which are held."""

from collections.abc import Iterator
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


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.last: Device = "keyboard"
        self._gamepads = Gamepads()
        self._held: dict[tuple[Device, str], Press] = {}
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
    def heading(self) -> tuple[int, int] | None:
        """Where the held directions point, taken together."""
        ways = [DIRECTIONS[press.command] for press in self._held.values() if press.command in DIRECTIONS]
        dx, dy = (max(-1, min(1, sum(way[axis] for way in ways))) for axis in (0, 1))
        return (dx, dy) if (dx or dy) and self._held_for >= WALK_AFTER else None

    def read(self, event: pg.Event) -> Iterator[Press]:
        if event.type == pg.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type in (pg.KEYDOWN, pg.KEYUP):
            name = pg.key.name(event.key, use_compat=False)
            press = Press(self._meaning(name, event.scancode), name, "keyboard")
            yield from self._moved(press, down=event.type == pg.KEYDOWN)
        for name, down in self._gamepads.read(event):
            yield from self._moved(Press(self.buttons.command(name) or "", name, "gamepad"), down=down)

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
            self._held.pop((press.device, press.name), None)
            return
        self.last = press.device
        if press.command in REPEATING:
            self._held[press.device, press.name], self._held_for = press, 0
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
