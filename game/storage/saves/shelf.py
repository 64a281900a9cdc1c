"""The player's folder of saves."""

import re
import secrets
import time
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.storage.home import home
from game.storage.saves.container import DRAFTS
from game.storage.saves.faults import SaveError
from game.storage.saves.listing import Listing, read_listing

SUFFIX = ".lanternfall"
STALE_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Unreadable:
    path: Path
    why: str


def saves_folder() -> Path:
    return home() / "saves"


def fresh_path(words: str, folder: Path | None = None, suffix: str = SUFFIX) -> Path:
    """A file that no other save and no other running copy has. `words` only help to know it by."""
    letters = unicodedata.normalize("NFKD", words[:200]).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-") or "save"
    return (folder or saves_folder()) / f"{slug}-{secrets.token_hex(6)}{suffix}"


def list_saves() -> tuple[list[Listing], list[Unreadable]]:
    """The newest first, and apart from them those that cannot be read."""
    listings, unreadable = [], []
    for path in _files(f"*{SUFFIX}"):
        try:
            listings.append(read_listing(path))
        except SaveError as error:
            unreadable.append(Unreadable(path, str(error)))
    return sorted(listings, key=lambda listing: -listing.summary.saved), unreadable


def latest() -> Listing | None:
    """What Continue opens: the newest save of a game that has not ended."""
    return next((listing for listing in list_saves()[0] if not listing.summary.result), None)


def find_save(typed: str) -> Path:
    """A file; or else the newest save with this name or file name, or `latest`."""
    with suppress(OSError, ValueError):
        if Path(typed).exists():
            return Path(typed)
    listings, unreadable = list_saves()
    paths = [each.path for each in listings] + [each.path for each in unreadable]
    found = [each.path for each in listings if typed and each.summary.name.casefold() == typed.casefold()]
    found += [path for path in paths if typed in (path.name, path.stem)]
    if typed == "latest" and listings:
        found.append((latest() or listings[0]).path)
    if not found:
        raise SaveError(f"There is no file '{typed}', and no save of that name in {saves_folder()}.")
    return found[0]


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"The save {path} could not be deleted: {error.strerror}.") from error


def sweep_drafts() -> None:
    """Of a process that was killed as it wrote. A recent one may be another running copy's."""
    for draft in _files(DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()


def _files(pattern: str) -> list[Path]:
    try:
        return sorted(saves_folder().glob(pattern))
    except OSError:
        return []
