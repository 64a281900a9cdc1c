"""Changes several of the player's files together, so that a kill half way leaves all changed or none.

The changes are first written whole to one journal. Whoever next finds that journal carries it out.
"""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from game.content.paths import home
from game.errors import Refused
from game.storage.files import locked, write_atomically

Name = Annotated[str, Field(pattern=r"^[a-z]+/[a-z0-9-]+\.json$")]
Changes = dict[Name, str | None]  # each file's new text, or None to remove it


@contextmanager
def transaction() -> Iterator[Changes]:
    """Holds other running copies back, and commits what is put in the dictionary. Raises `Refused`."""
    with _writing(), locked(home()):
        finish_interrupted()
        changes: Changes = {}
        yield changes
        if len(changes) > 1:
            for folder in {(home() / name).parent for name in changes}:
                _check_writable(folder)
            write_atomically(_journal(), TypeAdapter(Changes).dump_json(changes).decode())
        _apply(changes)


def finish_interrupted() -> None:
    """Carries out a journal that a killed process left. Raises `Refused` if it cannot."""
    with _writing():
        if not _journal().exists():
            return
        with locked(home()):
            if _journal().exists():  # or else its writer was alive, and has finished
                _apply(_read_journal())


def _check_writable(folder: Path) -> None:
    """Raises `OSError` for a read-only folder. A journal that could not be applied would block readers."""
    folder.mkdir(exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), folder)


def _journal() -> Path:
    return home() / "journal.json"


def _read_journal() -> Changes:
    try:
        return TypeAdapter(Changes).validate_json(_journal().read_bytes())
    except ValidationError:
        raise Refused(f"{_journal()} is damaged. Remove it to go on without its changes.") from None


def _apply(changes: Mapping[str, str | None]) -> None:
    for name, text in changes.items():
        if text is None:
            (home() / name).unlink(missing_ok=True)
        else:
            write_atomically(home() / name, text)
    _journal().unlink(missing_ok=True)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = Path(error.filename or home())
        place = place.parent if place.suffix else place
        raise Refused(f"Nothing could be written in {place} ({error.strerror}).") from None
