"""Writes the player's files safely: locks, atomic replacement, and setting damaged ones aside."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

DRAFTS = ".*.draft"
IN_USE_SECONDS = 2 if os.name == "nt" else 0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes other running copies wait, so that what is read here is still true when it is written back.

    A thread may take a lock that it already holds. Raises `OSError` if the folder cannot be written.
    """
    from filelock import FileLock  # here, as the title does not wait for it

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", is_singleton=True):
        yield


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Writes a file atomically: it has all of the new bytes or all of the old, whenever the process stops."""
    if path.is_fifo() or path.is_char_device():  # such as /dev/stdout, which a rename would destroy
        with path.open("wb") as stream:
            yield stream
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(DRAFTS.replace("*", secrets.token_hex(8)))
    try:
        with draft.open("xb") as file:
            yield file
            sync(file)
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def write_atomically(path: Path, text: str) -> None:
    """Writes a text file atomically."""
    with replacing(path) as file:
        file.write(text.encode())


def sync(file: BinaryIO) -> None:
    """Waits until what has been written is on the disk."""
    file.flush()
    os.fsync(file.fileno())


def set_aside(path: Path) -> Path:
    """Renames a damaged file, never over one that was set aside before."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    return rename(path, next(name for name in names if not name.exists()))


def rename(path: Path, target: Path) -> Path:
    """Moves a file or folder, over any file there. Windows refuses while a virus scanner is reading one."""
    import tenacity  # here, as the title does not wait for it

    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        stop=tenacity.stop_after_delay(IN_USE_SECONDS),
        wait=tenacity.wait_fixed(0.02),
        reraise=True,
    )(path.replace, target)


def _sync_folder(folder: Path) -> None:
    """Makes a rename last, on systems that can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
