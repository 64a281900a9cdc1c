"""Which room maps make up a floor, and where each lies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.places import Fence
from game.content.problems import Fault, Report
from game.content.tiled.elements import number
from game.content.tiled.json_files import read_json
from game.content.values import Source


@dataclass(frozen=True)
class Placement:
    """`x` and `y` are in pixels, as in a .world. `source` is where they were given."""

    path: Path
    fence: Fence
    x: float
    y: float
    source: Source


def placements(path: Path, fence: Fence, source: Source, report: Report) -> list[Placement]:
    """A .tmx is a world of one room."""
    if path.suffix.lower() != ".world":
        return [Placement(path, fence, 0, 0, source)]
    world, text = read_json(path)
    rooms: list[Placement] = []
    errors = report.errors
    for key, marker, read in (("maps", "fileName", _listed), ("patterns", "regexp", _matched)):
        entries = world.get(key) or []
        lines = (n for n, line in enumerate(text.split("\n"), 1) for _ in range(line.count(f'"{marker}"')))
        for entry in entries if isinstance(entries, list) else [None]:
            at = Source(str(path), next(lines, 1))
            with report.catching():
                if not isinstance(entry, dict) or not isinstance(entry.get(marker), str):
                    raise Fault(at, f"each of the world's {key} needs a '{marker}'")
                rooms += read(entry, fence, at)
    if not rooms and report.errors == errors:
        raise Fault(Source(str(path), 1), "this world has no maps")
    return rooms


def _listed(entry: dict[str, Any], fence: Fence, at: Source) -> Iterator[Placement]:
    path = fence.follow(entry["fileName"], at, "map")
    yield Placement(path, fence, _number(entry, "x", at), _number(entry, "y", at), at)


def _matched(entry: dict[str, Any], fence: Fence, at: Source) -> Iterator[Placement]:
    """The maps beside the world whose names match, placed by the two numbers in each name."""
    try:
        pattern = re.compile(entry["regexp"])
    except (re.error, OverflowError, RecursionError) as error:
        raise Fault(at, f"this pattern cannot be read: {error}") from None
    if pattern.groups != 2:
        raise Fault(at, "a pattern must capture two numbers, x and y")
    for path in sorted(Path(at.file).parent.glob("*.tmx")):
        if found := pattern.search(path.name):
            x, y = (
                number(text or "", f"{axis} in '{path.name}'", at)
                * _number(entry, f"multiplier{axis}", at, 1)
                + _number(entry, f"offset{axis}", at)
                for axis, text in zip("XY", found.groups(), strict=True)
            )
            yield Placement(fence.follow(path.name, at, "map"), fence, x, y, at)


def _number(entry: dict[str, Any], key: str, at: Source, default: int = 0) -> float:
    return number(str(entry.get(key, default)), f"'{key}'", at)
