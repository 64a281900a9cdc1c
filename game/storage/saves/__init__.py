"""Saved games. docs/saves.md has their guarantees and their format."""

from game.storage.saves.faults import SaveError
from game.storage.saves.keeper import Keeper
from game.storage.saves.reader import Listing, Save, read_save
from game.storage.saves.records import keep_record
from game.storage.saves.reel import Reel
from game.storage.saves.reports import Crashed
from game.storage.saves.shelf import Unreadable, delete_save, find_save, latest, list_saves
from game.storage.saves.verifying import verify

__all__ = [
    "Crashed",
    "Keeper",
    "Listing",
    "Reel",
    "Save",
    "SaveError",
    "Unreadable",
    "delete_save",
    "find_save",
    "keep_record",
    "latest",
    "list_saves",
    "read_save",
    "verify",
]
