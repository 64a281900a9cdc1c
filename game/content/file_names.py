"""File names, compared as Windows and macOS compare them, so that a pack reads the same everywhere."""

import os
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_LEFT_BEHIND = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")


def folded(name: str) -> str:
    """Returns a name without what some systems ignore: its letter case, and how its accents are stored."""
    return normalize("NFC", name).lower()


def is_system_file(name: str) -> bool:
    """Whether the name is of a file that an editor, version control, macOS or Windows left behind."""
    return name.startswith(".") or name.lower() in _LEFT_BEHIND


def names_in(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return sorted(os.listdir(folder))  # noqa: PTH208
    return []


def on_disk(path: Path) -> Path:
    """Returns the real path of what this one names. A part that is missing stays as it is written."""
    path = Path(os.path.realpath(path))
    if os.path.exists(path):  # noqa: PTH110
        return path
    found = Path(path.anchor)
    for at, part in enumerate(path.parts[1:], 1):
        alike = (name for name in names_in(found) if folded(name) == folded(part))
        name = part if os.path.exists(found / part) else next(alike, None)  # noqa: PTH110
        if name is None:
            return Path(os.path.realpath(found)).joinpath(*path.parts[at:])
        found /= name
    return Path(os.path.realpath(found))


def path_within(path: Path, root: Path, folder: str) -> tuple[str, ...]:
    """Returns the parts of a path after `root / folder`, in whatever case that folder is, or else none."""
    top, *rest = path.parts[len(root.parts) :]
    return tuple(normalize("NFC", part) for part in rest) if top.lower() == folder else ()
