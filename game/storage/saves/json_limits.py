"""Encodes and parses a save's JSON, within limits on its size."""

import json
from typing import Any, NoReturn

from game.content.limits import MEGABYTE

MOST_BYTES = 64 * MEGABYTE  # in one document, or in all the lines of one journal
MOST_VALUES = 8_000_000  # likewise. A list or an object counts as four, as it takes that much more memory


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a number")


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(parse_constant=_refuse)


def dumped(plain: Any) -> bytes:
    return _ENCODER.encode(plain).encode()


def parsed(data: bytes) -> Any:
    if weight(data) > MOST_VALUES:
        raise ValueError("it holds more than a save may")
    return _DECODER.decode(data.decode())


def fits(data: bytes) -> bool:
    """Whether a document of this size would be read."""
    return len(data) <= MOST_BYTES and weight(data) <= MOST_VALUES


def weight(data: bytes) -> int:
    """Estimates how many values a document holds, without parsing it."""
    return data.count(b",") + data.count(b"\n") + 4 * (data.count(b"[") + data.count(b"{"))
