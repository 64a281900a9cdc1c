"""Which files a load depends on, and whether any has changed since."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[object, ...] | None
_recording: ContextVar["FileWatcher | None"] = ContextVar("recording", default=None)


class FileWatcher:
    """Watches the files that a load reads while it is `recording`, missing and faulty ones too.

    watch = FileWatcher()
    with watch.recording():
        content = load(adventure, mods)
    if watch.changed(): ...
    """

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Starts afresh, and notes the files of every load that is made inside the block."""
        self._stamps = {}
        token = _recording.set(self)
        try:
            yield
        finally:
            _recording.reset(token)

    @property
    def files(self) -> list[Path]:
        """The watched paths. Folders are among them where a new file would change the load."""
        return list(self._stamps)

    def changed(self) -> list[Path]:
        return list(self.changes())

    def changes(self) -> dict[Path, Stamp]:
        """Returns the new stamp of each changed path. It reads no file, so it is cheap to call often."""
        return {path: now for path, was in self._stamps.items() if (now := stamp(path)) != was}


def depend_on(*paths: Path) -> None:
    """Tells the recording watcher of these paths. Call it before reading, to catch a save meanwhile."""
    if watch := _recording.get():
        watch._stamps |= {path: stamp(path) for path in paths if path not in watch._stamps}


def is_missing_or_empty(facts: Stamp) -> bool:
    """Whether a file is missing or empty, as it is between the two steps of some editors' saving."""
    return not facts or facts[0] == 0


def stamp(path: Path) -> Stamp:
    """Returns a value that changes whenever the file, or the folder's list of names, does."""
    try:
        if path.is_dir():  # by its names, since an editor's swap files change its time
            return tuple(sorted(name for name in os.listdir(path) if name[0] not in ".#" and name[-1] != "~"))  # noqa: PTH208
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_size, facts.st_mtime_ns, facts.st_ino
