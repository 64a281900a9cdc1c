"""The order in which saves were last written here. A clock can be set back, so it is kept as a list."""

import json
from contextlib import suppress
from pathlib import Path

from game.content.paths import home
from game.storage.files import locked, write_atomically

LONGEST = 1000


def play_order() -> list[str]:
    """Returns file names, the most recent first, or none if the list is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(_path().read_bytes()):
            case {"format": 1, "saves": list(names)}:
                return [name for name in names if isinstance(name, str)]
    return []


def note_written(save: Path) -> None:
    """Moves a save to the head of the list."""
    if play_order()[:1] == [save.name]:
        return
    with suppress(OSError), locked(home()):  # If nothing can be written, the save itself will say so.
        names = list(dict.fromkeys((save.name, *play_order())))[:LONGEST]
        write_atomically(_path(), json.dumps({"format": 1, "saves": names}, indent=2) + "\n")


def _path() -> Path:
    return home() / "played.json"
