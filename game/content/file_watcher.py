"""Which files a load depends on, and whether any has changed since."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[object, ...] | None
_recording: ContextVar["FileWatcher | None"] = ContextVar("recording", default=None)


class FileWatcher:
    """Loads made while it is `recording` tell it of their files, those that are missing or faulty too.

    watch = Watch()
    with watch.recording():
        content = load(adventure, mods)
    if watch.changed(): ...
    """

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Forgets what it knew."""
        self._stamps = {}
        token = _recording.set(self)
        try:
            yield
        finally:
            _recording.reset(token)

    @property
    def files(self) -> list[Path]:
        """Folders are among them where a new file would change the load."""
        return list(self._stamps)

    def changed(self) -> list[Path]:
        return list(self.changes())

    def changes(self) -> dict[Path, Stamp]:
        """Each as it now is. It reads no file, so it may be asked several times a second."""
        return {path: now for path, was in self._stamps.items() if (now := stamp(path)) != was}


def depend_on(*paths: Path) -> None:
    """Call it before reading, so that a file that is saved during the load counts as changed."""
    if watch := _recording.get():
        watch._stamps |= {path: stamp(path) for path in paths if path not in watch._stamps}


def is_hollow(facts: Stamp) -> bool:
    """Missing or empty, as a file is between the two steps of some editors' saving."""
    return not facts or facts[0] == 0


def stamp(path: Path) -> Stamp:
    try:
        if path.is_dir():  # by its names, since an editor's swap files change its time
            return tuple(sorted(name for name in os.listdir(path) if name[0] not in ".#" and name[-1] != "~"))  # noqa: PTH208
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_size, facts.st_mtime_ns, facts.st_ino
