"""Reads files of letter grids: blocks parted by blank lines, each a line of names over its grids."""

from functools import cache
from pathlib import Path

from tools.art.pixels import Grid, sheet

FOLDER = Path(__file__).parent / "grids"
DELVES = ("mint", "unlit", "garden", "court", "deeps")


def read_grids(path: Path) -> dict[str, Grid]:
    found: dict[str, Grid] = {}
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        names, rows = block.split("\n", 1)
        found |= sheet(names, rows)
    return found


@cache
def grids(kind: str) -> dict[str, Grid]:
    return read_grids(FOLDER / f"{kind}.txt")


def in_delves(kind: str) -> dict[str, Grid]:
    """Returns the grids of one kind from each delve that has any."""
    files = (f"{delve}/{kind}" for delve in DELVES if (FOLDER / delve / f"{kind}.txt").exists())
    return {name: grid for file in files for name, grid in grids(file).items()}
