"""Drives text mode as a player does, who sees only what is printed and types only lines."""

import io
import re
from contextlib import redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from game.app.launch_request import LaunchRequest
from game.terminal.application import play

MOST_ANSWERS = 1500


@dataclass
class PrintedMenu:
    title: str
    labels: list[str]
    told: str  # all that was printed since the last answer

    def number(self, *patterns):
        """Returns the number of the first entry that the earliest of these patterns matches."""
        for pattern in patterns:
            for number, label in enumerate(self.labels, 1):
                if re.search(pattern, label):
                    return str(number)
        return None


class ScriptedInput(io.TextIOBase):
    """Asks `player` for each line. None is the end of input."""

    def __init__(self, screen, player):
        self.screen, self.player = screen, player
        self.read_to, self.answers, self.menu = 0, 0, None

    def readline(self):
        self.answers += 1
        self.screen.seek(self.read_to)
        told = self.screen.read()
        self.read_to = self.screen.tell()
        if shown := re.search(r"(.*)\n(1\. .*\n(?:\d+\. .*\n)*)Choice: $", told):
            self.menu = PrintedMenu(shown[1], re.findall(r"^[1-9]\d*\. (.*)", shown[2], re.MULTILINE), told)
        line = self.player(self.menu) if self.answers <= MOST_ANSWERS else None
        return "" if line is None else f"{line}\n"


def transcript(content, player, party=None, seed=1):
    screen = io.StringIO()
    with patch("sys.stdin", ScriptedInput(screen, player)), redirect_stdout(screen):
        play(LaunchRequest(content, party, seed))
    return screen.getvalue()


def choosing(*patterns):
    """Returns a player who picks these entries in turn, then ends the input."""
    left = list(patterns)

    def player(menu):
        if not left:
            return None
        pattern = left.pop(0)
        number = "0" if pattern == "Back" else menu.number(pattern)
        assert number, f"nothing like {pattern!r} in:\n{menu.told}"
        return number

    return player


def typing(*steps):
    """Returns a player who picks these entries, and types any that is in brackets as a line."""
    left = list(steps)

    def player(menu):
        if not left:
            return None
        step = left.pop(0)
        return step[0] if isinstance(step, list) else choosing(step)(menu)

    return player
