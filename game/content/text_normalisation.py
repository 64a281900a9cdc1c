"""Text and names, however they were typed or saved."""

import re
import unicodedata
from functools import lru_cache
from json import detect_encoding
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from game.content.field_types import Source
from game.content.problems import Fault

_BRITISH = {"armor": "armour", "color": "colour", "behavior": "behaviour"}


def decode(data: bytes, file: Path) -> str:
    """Returns a file's text, with plain line ends. Raises `Fault` if it is not text."""
    readings = from_bytes(
        data, cp_isolation=[detect_encoding(data).removesuffix("-sig"), "cp1252"], threshold=inf
    )
    if not readings:
        raise Fault(Source(str(file), 1), "this is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8")
    # Valid Unicode wins: left to guess, `best()` takes "−1 SKILL" for Windows-1252, and "5€…" for UTF-16.
    text = str(min(readings, key=lambda reading: reading.encoding == "cp1252"))
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))


@lru_cache(maxsize=8192)
def as_id(text: str) -> str:
    """Returns text as an id: 'Magic Lore' and 'magic-lore' are both magic_lore."""
    folded = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return re.sub(r"[\W_]+", "_", folded).strip("_")


def as_name(text: str) -> str:
    """Returns a map's text as a pack's YAML would have it: accents composed, and no no-break spaces."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ")


def as_key(text: str) -> str:
    """Returns text as the name of a field or section, accepting American spellings."""
    key = as_id(text)
    return _BRITISH.get(key, key)


def place_name(area: str) -> str:
    """Returns an area's name for players, without the number that the map's author gave it."""
    number, _, name = area.partition(" ")
    return name if name and number.isdecimal() else area
