"""Writes and reads actions, events and frames as one line of JSON each."""

from collections.abc import Iterable
from typing import Any

from game.engine.model.snapshot import CODEC
from game.storage.saves.json_limits import dumped, parsed


def as_lines(kind: type, values: Iterable[Any]) -> bytes:
    write = CODEC.form(kind).write
    return b"".join([dumped(write(value)) + b"\n" for value in values])


def from_lines(kind: type, data: bytes) -> tuple[Any, ...]:
    return tuple(map(CODEC.form(kind).read, parsed(b"[%b]" % data.rstrip().replace(b"\n", b","))))
