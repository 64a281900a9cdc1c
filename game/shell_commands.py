"""Writes the commands that the game suggests, as this system's shell takes them."""

import os
import shlex
import subprocess
import sys


def program() -> str:
    """Returns what runs the game. A download is not on the PATH, so it is named in full."""
    return sys.executable if getattr(sys, "frozen", False) else "lanternfall"


def command_line(*arguments: object) -> str:
    """Returns the line that runs the game with these arguments. cmd.exe knows no single quotes."""
    words = [program(), *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
