"""Matches a world's patterns in a process of their own, since nothing else can stop a regular expression."""

import json
import subprocess
import sys
from functools import lru_cache

from game.content import limits
from game.content.tiled import pattern_matcher

Match = tuple[str, str | None, str | None]

_ARGUMENTS = (
    [pattern_matcher.FLAG] if getattr(sys, "frozen", False) else ["-I", "-S", pattern_matcher.__file__]
)


@lru_cache(maxsize=64)
def matches(patterns: tuple[str, ...], names: tuple[str, ...]) -> list[list[Match]] | None:
    """Returns the names that each pattern finds, with its captures, or None if that takes too long."""
    try:
        done = subprocess.run(
            [sys.executable, *_ARGUMENTS],
            input=json.dumps([patterns, names]).encode(),
            capture_output=True,
            timeout=limits.PATTERN_SECONDS,
            check=True,
        )
    except (subprocess.SubprocessError, OSError):
        return None
    return [[(name, x, y) for name, x, y in row] for row in json.loads(done.stdout)]
