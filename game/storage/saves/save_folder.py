"""Lists, finds and deletes the saves in the player's folder."""

import re
import secrets
import time
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.paths import home
from game.errors import Refused
from game.storage.files import DRAFTS
from game.storage.game_records import RECORDS
from game.storage.saves.errors import SaveError
from game.storage.saves.listing import SaveListing, read_listing
from game.storage.saves.recent_saves import play_order

SUFFIX = ".lanternfall"
STALE_SECONDS = 24 * 3600


@dataclass(frozen=True)
class UnreadableSave:
    path: Path
    why: str


def saves_folder() -> Path:
    return home() / "saves"


def fresh_path(words: str, folder: Path | None = None, suffix: str = SUFFIX) -> Path:
    """Returns a path that no other save or running copy has. `words` only help to know it by."""
    letters = unicodedata.normalize("NFKD", words[:200]).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-") or "save"
    return (folder or saves_folder()) / f"{slug}-{secrets.token_hex(6)}{suffix}"


def list_saves() -> tuple[list[SaveListing], list[UnreadableSave]]:
    """Returns the saves, the last written first, and apart from them those that cannot be read."""
    listings, unreadable = [], []
    for path in _files(f"*{SUFFIX}"):
        try:
            listings.append(read_listing(path))
        except SaveError as error:
            unreadable.append(UnreadableSave(path, str(error)))
    # Those that were written elsewhere, or by release 0.1, have only their own time to go by.
    places = {name: place for place, name in enumerate(play_order())}
    listings.sort(key=lambda each: (places.get(each.path.name, len(places)), -each.summary.saved))
    return listings, unreadable


def games_in(listings: Sequence[SaveListing]) -> list[SaveListing]:
    """Returns one save for each game, in order: its last autosave, or its last save if it has none."""
    games: dict[str, SaveListing] = {}
    for each in listings:
        first = games.setdefault(each.game_id, each)
        if first.summary.kind != "autosave" and each.summary.kind == "autosave":
            games[each.game_id] = each
    return list(games.values())


def unfinished(listings: Sequence[SaveListing]) -> list[SaveListing]:
    """Returns the games that have neither ended nor been given up, which Continue may open."""
    return [each for each in games_in(listings) if not each.summary.result and not _left_behind(each)]


def _left_behind(save: SaveListing) -> bool:
    """Whether its game is settled and not being played on, or had its heroes called home."""
    try:
        record = RECORDS.get(save.game_id)
    except Refused:
        return False
    if record is None or record.state == "reopened":
        return False
    return record.state == "abandoned" or save.summary.kind != "autosave"


def latest() -> SaveListing | None:
    """Returns the game last played, whether or not it has ended."""
    return next(iter(games_in(list_saves()[0])), None)


def find_save(typed: str) -> Path:
    """Returns the save that is meant by `latest`, a path, a name or a file name. Raises `SaveError`."""
    if typed == "latest":
        return _latest_path()
    with suppress(SaveError):
        return read_listing(Path(typed)).path
    listings, unreadable = list_saves()
    paths = [each.path for each in listings] + [each.path for each in unreadable]
    found = [each.path for each in listings if typed and each.summary.name.casefold() == typed.casefold()]
    found += [path for path in paths if typed in (path.name, path.stem)]
    if found:
        return found[0]
    missing = f"There is no file '{typed}'"
    with suppress(OSError, ValueError):
        if typed and Path(typed).is_dir():
            missing = f"'{typed}' is a folder, not a file"
        elif typed and Path(typed).exists():
            return Path(typed)  # Opening it will say what is wrong with it.
    raise SaveError(f"{missing}, and there is no save of that name in {saves_folder()}.")


def _latest_path() -> Path:
    """Returns the last save. If that is damaged it raises, so that no other game opens in its place."""
    listings, unreadable = list_saves()
    written = next((path for name in play_order() if (path := saves_folder() / name).is_file()), None)
    if damaged := next((each for each in unreadable if each.path == written), None):
        raise SaveError(damaged.why)
    if not listings:
        raise SaveError(f"There is no saved game in {saves_folder()}.")
    return games_in(listings)[0].path


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"The save {path} could not be deleted: {error.strerror}.") from error


def sweep_drafts() -> None:
    """Deletes the temporary files of killed processes. A recent one may be another running copy's."""
    for draft in _files(DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()


def _files(pattern: str) -> list[Path]:
    try:
        return sorted(saves_folder().glob(pattern))
    except OSError:
        return []
