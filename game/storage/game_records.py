"""Stores a record of each game that has ended, so that it is settled once.

The title screen reads these before the engine is loaded, so this module must not import it.
"""

import hashlib
import re
import secrets
from typing import Literal

from game.storage.json_store import Document, JsonStore, StoredModel

State = Literal["paid", "lost", "abandoned", "reopened"]


class Account(StoredModel):
    """What became of one hero."""

    name: str
    portrait: str
    words: str
    member: str = ""  # their id, if they have a file on the roster
    joined: bool = False  # they were ready-made, and this game put them on it


class GameRecord(Document):
    """How a game was settled. `paid` is final, but one from which no one came out may be reopened."""

    state: State
    ending: str = ""  # the one that counts
    seen: tuple[str, ...] = ()  # every ending that has been dealt with
    accounts: tuple[Account, ...] = ()
    origin: str = ""  # its adventure and seed, if release 0.1 ended it


RECORDS = JsonStore("games", GameRecord)


def new_game_id() -> str:
    return secrets.token_hex(16)


def safe_game_id(stored: str) -> str:
    """Returns a game id that is safe as a file name, since a stranger's save may hold anything."""
    if re.fullmatch("[0-9a-f]{16,32}", stored):
        return stored
    return hashlib.sha256(stored.encode(errors="replace")).hexdigest()[:32]


def ending_key(result: str, actions: int, clock: int) -> str:
    """Tells one game's endings apart, by what a list of saves shows of them."""
    return f"{result}/{actions}/{clock}"
