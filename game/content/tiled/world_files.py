"""Which room maps make up a floor, and where each lies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.content import limits
from game.content.field_types import Source
from game.content.file_names import MAP_SUFFIXES, is_system_file, names_in
from game.content.file_watcher import depend_on
from game.content.paths import AllowedPaths
from game.content.problems import Fault, ProblemReport
from game.content.tiled.json_files import read_json
from game.content.tiled.world_patterns import matches
from game.content.tiled.xml_elements import number

Entry = dict[str, Any]


@dataclass(frozen=True)
class Placement:
    """Where a room lies. `x` and `y` are in pixels, and `source` is where they were given."""

    path: Path
    allowed: AllowedPaths
    x: float
    y: float
    source: Source


def placements(path: Path, allowed: AllowedPaths, source: Source, report: ProblemReport) -> list[Placement]:
    """Returns the rooms of a .world. A map counts as a world of one room."""
    if path.suffix.lower() != ".world":
        return [Placement(path, allowed, 0, 0, source)]
    world, text = read_json(path)
    rooms: list[Placement] = []
    errors = report.errors
    for entry, at in _entries(world, text, path, "maps", "fileName", report):
        with report.catching():
            room = allowed.follow(entry["fileName"], at, "map")
            rooms.append(Placement(room, allowed, _number(entry, "x", at), _number(entry, "y", at), at))
    patterns = []
    for entry, at in _entries(world, text, path, "patterns", "regexp", report):
        with report.catching():
            _check_pattern(entry["regexp"], at)
            patterns.append((entry, at))
    if patterns:
        rooms += _matched(patterns, path.parent, allowed)
    if not rooms and report.errors == errors:
        raise Fault(Source(str(path), 1), "this world has no maps")
    return rooms


def _entries(
    world: Entry, text: str, path: Path, key: str, marker: str, report: ProblemReport
) -> Iterator[tuple[Entry, Source]]:
    entries = world.get(key) or []
    lines = (n for n, line in enumerate(text.split("\n"), 1) for _ in range(line.count(f'"{marker}"')))
    for entry in entries if isinstance(entries, list) else [None]:
        at = Source(str(path), next(lines, 1))
        if isinstance(entry, dict) and isinstance(entry.get(marker), str):
            yield entry, at
        else:
            report.error(at, f"each of the world's {key} needs a '{marker}'")


def _check_pattern(pattern: str, at: Source) -> None:
    try:
        groups = re.compile(pattern).groups
    except (re.error, OverflowError, RecursionError) as error:
        raise Fault(at, f"this pattern cannot be read: {error}") from None
    if groups != 2:
        raise Fault(at, "a pattern must capture two numbers, x and y")


def _matched(
    patterns: list[tuple[Entry, Source]], folder: Path, allowed: AllowedPaths
) -> Iterator[Placement]:
    """Places the maps beside the world whose names match, by the two numbers in each name."""
    depend_on(folder)
    beside = [normalize("NFC", name) for name in names_in(folder) if not is_system_file(name)]
    names = tuple(name for suffix in MAP_SUFFIXES for name in beside if name.lower().endswith(suffix))
    found = matches(tuple(normalize("NFC", entry["regexp"]) for entry, _ in patterns), names)
    if found is None:
        slow = f"the patterns take more than the limit of {limits.PATTERN_SECONDS} seconds to match"
        raise Fault(patterns[0][1], f"{slow}. One such as room-(\\d+)-(\\d+) would do")
    for (entry, at), row in zip(patterns, found, strict=True):
        # A map and its export in another format are one room.
        for name, *captured in sorted({Path(each[0]).stem: each for each in reversed(row)}.values()):
            x, y = (
                number(text or "", f"{axis} in '{name}'", at) * _number(entry, f"multiplier{axis}", at, 1)
                + _number(entry, f"offset{axis}", at)
                for axis, text in zip("XY", captured, strict=True)
            )
            yield Placement(allowed.follow(name, at, "map"), allowed, x, y, at)


def _number(entry: Entry, key: str, at: Source, default: int = 0) -> float:
    return number(str(entry.get(key, default)), f"'{key}'", at)
