"""Saved games. docs/saves.md has their guarantees and their format."""

from typing import TYPE_CHECKING

from game.lazy_imports import exports

if TYPE_CHECKING:
    from game.storage.saves.errors import SaveError
    from game.storage.saves.listing import Listing
    from game.storage.saves.reader import Save, read_save
    from game.storage.saves.replay import Replay
    from game.storage.saves.save_folder import Unreadable, delete_save, find_save, latest, list_saves
    from game.storage.saves.sim_records import write_record
    from game.storage.saves.verification import verify
else:  # The title lists saves before the engine is imported.
    __getattr__, __dir__ = exports(
        __name__,
        {
            "errors": ["SaveError"],
            "listing": ["Listing"],
            "reader": ["Save", "read_save"],
            "sim_records": ["write_record"],
            "replay": ["Replay"],
            "save_folder": ["Unreadable", "delete_save", "find_save", "latest", "list_saves"],
            "verification": ["verify"],
        },
    )

__all__ = [
    "Listing",
    "Replay",
    "Save",
    "SaveError",
    "Unreadable",
    "delete_save",
    "find_save",
    "latest",
    "list_saves",
    "read_save",
    "verify",
    "write_record",
]
