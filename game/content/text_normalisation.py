"""Text and names, however they were typed or saved."""

import codecs
import re
import unicodedata
from functools import lru_cache

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BRITISH = {"armor": "armour", "color": "colour", "behavior": "behaviour"}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or failing those Windows-1252, with any kind of line end."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode(encoding or "cp1252", errors="replace")
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))


@lru_cache(maxsize=8192)
def as_id(text: str) -> str:
    """'Magic Lore' and 'magic-lore' are both magic_lore."""
    folded = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return re.sub(r"[\W_]+", "_", folded).strip("_")


def as_key(text: str) -> str:
    """The name of a field or section, which may also be spelled as in America."""
    key = as_id(text)
    return _BRITISH.get(key, key)


def place_name(area: str) -> str:
    """As players hear it, without the number that the map's author gave it."""
    number, _, name = area.partition(" ")
    return name if name and number.isdecimal() else area
