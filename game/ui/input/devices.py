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
SYSTEM_MODIFIERS = pg.KMOD_CTRL | pg.KMOD_ALT | pg.KMOD_GUI | pg.KMOD_MODE  # the last is AltGr
MODIFIER_KEYS = {
    pg.K_LCTRL: pg.KMOD_LCTRL,
    pg.K_RCTRL: pg.KMOD_RCTRL,
    pg.K_LALT: pg.KMOD_LALT,
    pg.K_RALT: pg.KMOD_RALT,
    pg.K_LGUI: pg.KMOD_LGUI,
    pg.K_RGUI: pg.KMOD_RGUI,
    pg.K_MODE: pg.KMOD_MODE,
}


@dataclass(frozen=True, slots=True)
class Press:
    command: str  # one of COMMANDS, a digit, or "" for a key that means nothing
    name: str
    device: Device
    again: bool = False  # it is being held
    pad: int | None = None  # which gamepad


ALT_ENTER = Press("full_screen", "Alt+Enter", "keyboard")


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.last: Device = "keyboard"
        self._gamepads = Gamepads()
        self.unplugged: set[int] = set()
        self._pad: int | None = None
        self._held: dict[tuple[int | None, str], Press] = {}
        self._held_for = 0.0
        self._shortcut: int | None = None  # the key last pressed, if a system modifier was down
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
        """Returns the gamepad last used, unless the keyboard or mouse has been used since."""
        return self._pad if self.last == "gamepad" else None

    def heading(self, counts: Callable[[int | None], bool]) -> tuple[int, int] | None:
        """Returns the sum of the directions that are held on the devices that count."""
        ways = [
            DIRECTIONS[p.command] for p in self._held.values() if p.command in DIRECTIONS and counts(p.pad)
        ]
        dx, dy = (max(-1, min(1, sum(way[axis] for way in ways))) for axis in (0, 1))
        return (dx, dy) if (dx or dy) and self._held_for >= WALK_AFTER else None

    def read(self, event: pg.Event) -> Iterator[Press]:
        if event.type == pg.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type in (pg.KEYDOWN, pg.KEYUP):
            yield from self._key(event)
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

    def is_shortcut_text(self, text: str) -> bool:
        """Returns whether this is the bare letter that X11 types for Alt+F, not an AltGr letter."""
        return len(text) == 1 and ord(text.lower()[0]) == self._shortcut

    def _key(self, event: pg.Event) -> Iterator[Press]:
        """Yields a key's press, unless it is the system's: with Ctrl, Alt or Cmd, or one of those unbound."""
        name = pg.key.name(event.key, use_compat=False)
        press = Press(self._meaning(name, event.scancode), name, "keyboard")
        if event.type == pg.KEYUP:
            yield from self._moved(press, down=False)
            return
        modifiers = event.mod & SYSTEM_MODIFIERS & ~MODIFIER_KEYS.get(event.key, 0)
        self._shortcut = event.key if modifiers else None
        if modifiers or (event.key in MODIFIER_KEYS and not press.command):
            self._held = {key: held for key, held in self._held.items() if held.device != "keyboard"}
            if event.key in (pg.K_RETURN, pg.K_KP_ENTER) and not modifiers & ~pg.KMOD_ALT:
                yield ALT_ENTER
        else:
            yield from self._moved(press, down=True)

    def _moved(self, press: Press, *, down: bool) -> Iterator[Press]:
        if not down:
            self._held.pop((press.pad, press.name), None)
            return
        self.last, self._pad = press.device, press.pad
        if press.command in REPEATING:
            self._held[press.pad, press.name], self._held_for = press, 0
        yield press

    def _meaning(self, name: str, scancode: int) -> str:
        """Returns a key's command. Digits, and letters that are not Latin, count by their position."""
        if command := self.keys.command(name):
            return command
        if pg.KSCAN_1 <= scancode <= pg.KSCAN_9:
            return str(scancode - pg.KSCAN_1 + 1)
        if pg.KSCAN_A <= scancode <= pg.KSCAN_Z and not name.isascii():
            return self.keys.command(chr(ord("A") + scancode - pg.KSCAN_A)) or ""
        return ""
