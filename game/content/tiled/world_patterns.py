"""Matches a world's patterns in a process of their own, since nothing else can stop a regular expression."""

import json
import subprocess
import sys
from functools import lru_cache

from game.content import limits

Match = tuple[str, str | None, str | None]

_SCRIPT = """
import json, re, sys
patterns, names = json.load(sys.stdin)
found = ([re.search(pattern, name) for name in names] for pattern in patterns)
print(json.dumps([[(each.string, *each.groups()) for each in row if each] for row in found]))
"""


@lru_cache(maxsize=64)
def matches(patterns: tuple[str, ...], names: tuple[str, ...]) -> list[list[Match]] | None:
    """Returns the names that each pattern finds, with its captures, or None if that takes too long."""
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _SCRIPT],
            input=json.dumps([patterns, names]).encode(),
            capture_output=True,
            timeout=limits.PATTERN_SECONDS,
            check=True,
        )
    except (subprocess.SubprocessError, OSError):
        return None
    return [[(name, x, y) for name, x, y in row] for row in json.loads(done.stdout)]
