"""What a player can ask for, and the keys and buttons that ask for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Bound = Mapping[str, tuple[str, ...]]


class Command(NamedTuple):
    words: str
    keys: tuple[str, ...] = ()  # as SDL names them
    buttons: tuple[str, ...] = ()


COMMANDS = {
    "up": Command("Up", ("Up", "Keypad 8"), ("Up",)),
    "down": Command("Down", ("Down", "Keypad 2"), ("Down",)),
    "left": Command("Left", ("Left", "Keypad 4"), ("Left",)),
    "right": Command("Right", ("Right", "Keypad 6"), ("Right",)),
    "confirm": Command("Confirm", ("Return", "Space", "Keypad Enter"), ("A",)),
    "back": Command("Back, or to the action bar", ("Backspace",), ("B",)),
    "menu": Command("Menu, or back", ("Escape",), ("Start",)),
    "next": Command("Next target or control", ("Tab",), ("RB",)),
    "page_up": Command("Page up, or the roll before", ("PageUp",), ("LT",)),
    "page_down": Command("Page down, or the roll after", ("PageDown",), ("RT",)),
    "up_left": Command("Up and left", ("Keypad 7",)),
    "up_right": Command("Up and right", ("Keypad 9",)),
    "down_left": Command("Down and left", ("Keypad 1",)),
    "down_right": Command("Down and right", ("Keypad 3",)),
    "more": Command("Every action", ("Z",), ("X",)),
    "explore": Command("Explore", ("X",), ("LS",)),
    "use": Command("Use or take", ("E",)),
    "search": Command("Search", ("S",)),
    "wait": Command("Wait, or stand fast", ("W", "Keypad 5")),
    "lead": Command("Pass the lead", ("Q",)),
    "party": Command("Party: lead, trade and share", ("P",)),
    "lantern": Command("Lantern", ("O",)),
    "attack": Command("Attack", ("A",)),
    "shoot": Command("Shoot", ("T",)),
    "cast": Command("Spells", ("C",)),
    "defend": Command("Defend", ("D",)),
    "flee": Command("Flee, or escape", ("F",)),
    "luck": Command("Trust to luck, or test it", ("L",)),
    "undo": Command("Take back an order", ("U",)),
    "pack": Command("Pack", ("I",), ("Y",)),
    "look": Command("Look", ("V",), ("LB",)),
    "map": Command("Map", ("M",), ("View",)),
    "log": Command("Log", ("J",), ("RS",)),
    "sheet": Command("Hero sheets", ("H",)),
    "bestiary": Command("Bestiary", ("B",)),
    "rules": Command("Rules", ("F1",)),
    "house": Command("Special: what house rules allow", ("R",)),
    "full_screen": Command("Full screen", ("F11",)),
}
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

    def of(self, command: str) -> tuple[str, ...]:
        chosen = self.changed.get(command)
        return self.usual[command] if chosen is None or (not chosen and command in ESSENTIAL) else chosen

    def command(self, name: str) -> str | None:
        return next((command for command in self.usual if name in self.of(command)), None)

    def cap(self, command: str) -> str:
        """What to print on a picture of its key."""
        return next((CAPS.get(name, name) for name in (self.of(command) if command else ())), "")

    def rebound(self, command: str, name: str) -> dict[str, tuple[str, ...]]:
        """`changed`, with `name` first for `command`. Whatever had that key gets the old one in exchange."""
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
    return Bindings({name: command.keys for name, command in COMMANDS.items()}, changed)


def gamepad(changed: Bound) -> Bindings:
    return Bindings({name: command.buttons for name, command in COMMANDS.items()}, changed)
