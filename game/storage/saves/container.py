"""A save file: a header, then checked and compressed sections. It knows nothing of what they hold.

Sections are only ever added at the end, and count once the header points past them. So a write that
stops half way leaves the file as it was, while a file that is cut short is known to be damaged.
"""

import os
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.content.limits import MEGABYTE
from game.storage.files import replacing, sync
from game.storage.saves.errors import NewerFormat

FORMAT = 1
MAGIC = b"Lanternfall save\r\n\x1a\n"
_OPENING = struct.Struct(f">{len(MAGIC)}sI")  # the same in every format
_POINTER = struct.Struct(">QQ")  # where the newest listing starts, and where the file ends
_CHECK = struct.Struct(">I")
_SECTION = struct.Struct(">4sII")  # tag, bytes stored, and the CRC-32 of the tag and those bytes
HEADER_BYTES = _OPENING.size + _POINTER.size + _CHECK.size
MOST_FILE_BYTES = 4096 * MEGABYTE - 1  # so that any section's size fits its four bytes
MOST_SECTIONS = 200_000


class TooLarge(ValueError):
    """What was to be written would be over a limit on what is read."""


class SaveSection(NamedTuple):
    """One tagged and compressed part of a save."""

    tag: str
    packed: bytes

    @classmethod
    def of(cls, tag: str, data: bytes | bytearray, level: int = 3) -> "SaveSection":
        return cls(tag, zlib.compress(data, level))

    def data(self, most: int) -> bytes:
        """Returns the unpacked bytes. Raises `ValueError` if there are more than `most`."""
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(self.packed, most + 1)
        if len(data) > most:
            raise ValueError(f"its {self.tag} part is larger than a save's may be")
        if not unpacker.eof:
            raise ValueError(f"its {self.tag} part is cut short")
        return data


def write(path: Path, sections: Sequence[SaveSection], listing: Sequence[SaveSection]) -> None:
    """Writes the whole file atomically. `listing` is the sections that can be read without the rest."""
    with replacing(path) as file:
        file.write(_OPENING.pack(MAGIC, FORMAT).ljust(HEADER_BYTES, b"\0"))
        _write_pointers(file, *_write_sections(file, sections, listing))


def append(path: Path, sections: Sequence[SaveSection], listing: Sequence[SaveSection]) -> None:
    """Adds sections to a file, which count only once all are on the disk."""
    with path.open("r+b") as file:
        file.seek(_read_header(file)[1])
        places = _write_sections(file, sections, listing)
        sync(file)  # or the header could reach the disk before what it points to
        _write_pointers(file, *places)
        sync(file)


def read(path: Path, *, listing_only: bool = False) -> Iterator[SaveSection]:
    """Yields a file's sections. Raises `ValueError` if it is damaged."""
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        listing, end = _read_header(file)
        place = file.seek(listing if listing_only else HEADER_BYTES)
        for _ in range(MOST_SECTIONS):
            if place == end:
                return
            tag, size, check = _SECTION.unpack(file.read(_SECTION.size).ljust(_SECTION.size, b"\0"))
            place += _SECTION.size + size
            if place > end or zlib.crc32(packed := file.read(size), zlib.crc32(tag)) != check:
                raise ValueError("part of it fails its checksum")
            yield SaveSection(tag.decode("ascii"), packed)
        raise ValueError("it has more parts than a save may")


def _read_header(file: BinaryIO) -> tuple[int, int]:
    """Checks the header, and returns where the newest listing starts and where the file ends."""
    header = file.read(HEADER_BYTES)
    if not header.startswith(MAGIC) or len(header) < _OPENING.size:
        raise ValueError("it does not begin as a save does" if header else "it is empty")
    if (format := _OPENING.unpack_from(header)[1]) > FORMAT:
        raise NewerFormat(f"it is of format {format}, and this one reads up to {FORMAT}")
    pointer, check = header[_OPENING.size : -_CHECK.size], header[-_CHECK.size :]
    if not format or len(header) < HEADER_BYTES or _CHECK.pack(zlib.crc32(pointer)) != check:
        raise ValueError("its header fails its checksum")
    listing, end = _POINTER.unpack(pointer)
    if end > os.fstat(file.fileno()).st_size:
        raise ValueError("it is cut short")
    if not HEADER_BYTES <= listing < end <= MOST_FILE_BYTES:
        raise ValueError("it is not of a size that a save may be")
    return listing, end


def _write_sections(file: BinaryIO, *groups: Iterable[SaveSection]) -> list[int]:
    """Writes groups of sections, and returns where each group ends."""
    ends = []
    for group in groups:
        for name, packed in group:
            if file.tell() + _SECTION.size + len(packed) > MOST_FILE_BYTES:
                raise TooLarge
            tag = name.encode("ascii")
            file.write(_SECTION.pack(tag, len(packed), zlib.crc32(packed, zlib.crc32(tag))))
            file.write(packed)
        ends.append(file.tell())
    return ends


def _write_pointers(file: BinaryIO, listing: int, end: int) -> None:
    """Sets the header's pointers in one small write, which a disk makes whole or not at all."""
    pointer = _POINTER.pack(listing, end)
    file.seek(_OPENING.size)
    file.write(pointer + _CHECK.pack(zlib.crc32(pointer)))
