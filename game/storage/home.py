"""Where the player's files live, and how they are written."""

import os
from itertools import count
from pathlib import Path

from game.content.places import home

__all__ = ["home", "set_aside", "write_whole"]


def write_whole(path: Path, text: str) -> None:
    """The file ends up with all of the new text or all of the old, whenever the process stops."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a damaged file, never over one that was set aside before."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))
