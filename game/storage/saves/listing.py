"""The part of a save that a list shows. The title reads it, so it needs none of the engine."""

import struct
from dataclasses import dataclass
from pathlib import Path

from game.content.limits import MEGABYTE
from game.engine.model.serialization import Codec
from game.storage.game_records import safe_game_id
from game.storage.saves import container
from game.storage.saves.container import SaveSection
from game.storage.saves.errors import reading
from game.storage.saves.json_limits import parsed
from game.storage.saves.summary import Summary

WIDTH, HEIGHT = 256, 144  # of a thumbnail
_CODEC = Codec()


@dataclass(frozen=True)
class SaveListing:
    path: Path
    summary: Summary
    thumbnail: bytes  # a PNG, or empty

    @property
    def game_id(self) -> str:
        return safe_game_id(self.summary.game)


def read_listing(path: Path) -> SaveListing:
    """Reads only a save's summary and thumbnail. Raises `SaveError`."""
    with reading(path):
        return SaveListing(
            path, *listed({each.tag: each for each in container.read(path, listing_only=True)})
        )


def listed(sections: dict[str, SaveSection]) -> tuple[Summary, bytes]:
    """Returns the summary and the thumbnail that these sections hold."""
    png = sections["THMB"].data(MEGABYTE)
    return _CODEC.read(Summary, parsed(sections["SUMM"].data(MEGABYTE))), png if _is_thumbnail(png) else b""


def _is_thumbnail(png: bytes) -> bool:
    return png.startswith(b"\x89PNG") and png[12:24] == b"IHDR" + struct.pack(">II", WIDTH, HEIGHT)
