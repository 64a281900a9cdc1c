"""Saved games. docs/saves.md has their guarantees and their format."""

from typing import TYPE_CHECKING

from game.lazy import exports

if TYPE_CHECKING:
    from game.storage.saves.faults import SaveError
    from game.storage.saves.keeper import Keeper
    from game.storage.saves.listing import Listing
    from game.storage.saves.reader import Save, read_save
    from game.storage.saves.records import keep_record
    from game.storage.saves.reel import Reel
    from game.storage.saves.reports import Crashed
    from game.storage.saves.shelf import Unreadable, delete_save, find_save, latest, list_saves
    from game.storage.saves.verifying import verify
else:  # The title lists saves before the engine is imported.
    __getattr__, __dir__ = exports(
        __name__,
        {
            "faults": ["SaveError"],
            "keeper": ["Keeper"],
            "listing": ["Listing"],
            "reader": ["Save", "read_save"],
            "records": ["keep_record"],
            "reel": ["Reel"],
            "reports": ["Crashed"],
            "shelf": ["Unreadable", "delete_save", "find_save", "latest", "list_saves"],
            "verifying": ["verify"],
        },
    )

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
