"""The commands that a player can give, and the keys and buttons that are bound to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Bound = Mapping[str, tuple[str, ...]]


class InputCommand(NamedTuple):
    words: str
    keys: tuple[str, ...] = ()  # as SDL names them
    buttons: tuple[str, ...] = ()


COMMANDS = {
    "up": InputCommand("Up", ("Up", "Keypad 8"), ("Up",)),
    "down": InputCommand("Down", ("Down", "Keypad 2"), ("Down",)),
    "left": InputCommand("Left", ("Left", "Keypad 4"), ("Left",)),
    "right": InputCommand("Right", ("Right", "Keypad 6"), ("Right",)),
    "confirm": InputCommand("Confirm", ("Return", "Space", "Keypad Enter"), ("A",)),
    "back": InputCommand("Back, or to the action bar", ("Backspace",), ("B",)),
    "menu": InputCommand("Menu, or back", ("Escape",), ("Start",)),
    "next": InputCommand("Next target or control", ("Tab",), ("RB",)),
    "page_up": InputCommand("Page up, or the roll before", ("PageUp",), ("LT",)),
    "page_down": InputCommand("Page down, or the roll after", ("PageDown",), ("RT",)),
    "up_left": InputCommand("Up and left", ("Keypad 7",)),
    "up_right": InputCommand("Up and right", ("Keypad 9",)),
    "down_left": InputCommand("Down and left", ("Keypad 1",)),
    "down_right": InputCommand("Down and right", ("Keypad 3",)),
    "more": InputCommand("Every action", ("Z",), ("X",)),
    "explore": InputCommand("Explore", ("X",), ("LS",)),
    "use": InputCommand("Use or take", ("E",)),
    "search": InputCommand("Search", ("S",)),
    "wait": InputCommand("Wait, or stand fast", ("W", "Keypad 5")),
    "lead": InputCommand("Pass the lead", ("Q",)),
    "party": InputCommand("Party: lead, trade and share", ("P",)),
    "lantern": InputCommand("Lantern: bright, low or shuttered", ("O",)),
    "attack": InputCommand("Attack", ("A",)),
    "shoot": InputCommand("Shoot", ("T",)),
    "cast": InputCommand("Spells", ("C",)),
    "defend": InputCommand("Defend, or heal between fights", ("D",)),
    "flee": InputCommand("Flee, or escape", ("F",)),
    "luck": InputCommand("Trust to luck, or test it", ("L",)),
    "undo": InputCommand("Take back an order", ("U",)),
    "pack": InputCommand("Pack", ("I",), ("Y",)),
    "look": InputCommand("Look", ("V",), ("LB",)),
    "map": InputCommand("Map", ("M",), ("View",)),
    "log": InputCommand("Log", ("J",), ("RS",)),
    "sheet": InputCommand("Hero sheets", ("H",)),
    "bestiary": InputCommand("Bestiary", ("B",)),
    "rules": InputCommand("Rules", ("F1",)),
    "house": InputCommand("Special: what house rules allow", ("R",)),
    "full_screen": InputCommand("Full screen", ("F11",)),
    "move": InputCommand("Move, in a fight", ("N",)),
    "push": InputCommand("Push", ("K",)),
    "guard": InputCommand("Guard", ("G",)),
    "throw": InputCommand("Throw", ("Y",)),
    "zoom_in": InputCommand("Zoom in", ("=", "+", "Keypad +")),
    "zoom_out": InputCommand("Zoom out", ("-", "Keypad -")),
}
ZOOMS = {"zoom_in": 1, "zoom_out": -1}
DIRECTIONS = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "up_left": (-1, -1),
    "up_right": (1, -1),
    "down_left": (-1, 1),
    "down_right": (1, 1),
}
ESSENTIAL = ("up", "down", "left", "right", "confirm", "back", "menu")
CAPS = {
    "Return": "Enter",
    "Escape": "Esc",
    "Backspace": "Bksp",
    "Up": "↑",
    "Down": "↓",
    "Left": "←",
    "Right": "→",
}


@dataclass(frozen=True)
class Bindings:
    """The keys of the keyboard, or the buttons of a gamepad."""

    usual: Bound
    changed: Bound
    digits: bool = False  # the device has them, and each is a command of its own

    def of(self, command: str) -> tuple[str, ...]:
        chosen = self.changed.get(command)
        if chosen is None and command not in ESSENTIAL:
            # Settings from before a command existed may have given its key to another.
            taken = {name for names in self.changed.values() for name in names}
            return tuple(name for name in self.usual[command] if name not in taken)
        return self.usual[command] if chosen is None or (not chosen and command in ESSENTIAL) else chosen

    def command(self, name: str) -> str | None:
        return next((command for command in self.usual if name in self.of(command)), None)

    def cap(self, command: str) -> str:
        """Returns the text for a picture of a command's key."""
        if command.isdigit():
            return command if self.digits else ""
        return next((CAPS.get(name, name) for name in (self.of(command) if command else ())), "")

    def rebound(self, command: str, name: str) -> dict[str, tuple[str, ...]]:
        """Returns `changed` with `name` bound to `command`. Whatever had that key gets the old one."""
        old, rival = self.of(command), self.command(name)
        if rival == command:
            return {**self.changed, command: (name, *(other for other in old if other != name))}
        changed = {**self.changed, command: (name, *old[1:])}
        if rival:
            changed[rival] = (*old[:1], *(other for other in self.of(rival) if other != name))
            if not changed[rival] and rival in ESSENTIAL:
                raise ValueError(
                    f"{name} is all that “{COMMANDS[rival].words}” has. Give that another first."
                )
        return changed


def keyboard(changed: Bound) -> Bindings:
    return Bindings({name: command.keys for name, command in COMMANDS.items()}, changed, digits=True)


def gamepad(changed: Bound) -> Bindings:
    return Bindings({name: command.buttons for name, command in COMMANDS.items()}, changed)
