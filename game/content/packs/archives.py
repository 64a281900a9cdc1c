"""Unpacks a zipped pack into a folder that lasts as long as the process."""

import atexit
import lzma
import shutil
import stat
import tempfile
import zipfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from game.content import limits
from game.content.field_types import Source
from game.content.file_names import is_system_file
from game.content.file_watcher import Stamp, stamp
from game.content.problems import Fault

MANIFEST_NAMES = ("pack.yaml", "pack.yml")
_UTF8_FLAG = 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError)


def unpacked(archive: Path) -> Path:
    """Unpacks a zip, and returns the folder that holds its pack.yaml, however deep that lies."""
    return _unpack(archive.absolute(), str(archive), stamp(archive))


@cache
def _unpack(archive: Path, typed: str, _version: Stamp) -> Path:
    source = Source(typed)
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = _members(zipped, source)
            heads = [name for name in members if name.name.lower() in MANIFEST_NAMES]
            if not heads:
                raise Fault(source, "this zip holds no pack.yaml")
            folder = Path(tempfile.mkdtemp(prefix="lanternfall-")).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for name, member in members.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except _DAMAGE as error:
        raise Fault(source, f"this zip cannot be unpacked: {error}") from None
    return folder / min(heads, key=lambda name: len(name.parts)).parent


def _members(zipped: zipfile.ZipFile, source: Source) -> dict[PurePosixPath, zipfile.ZipInfo]:
    check_size(len(zipped.infolist()), sum(member.file_size for member in zipped.infolist()), source)
    members = {}
    for member in zipped.infolist():
        written = _name_of(member).replace("\\", "/")
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts or ":" in written:
            raise Fault(source, f"the entry '{member.filename}' leads outside the pack")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise Fault(source, f"the entry '{member.filename}' is a link. Zip the file itself")
        if not written.endswith("/") and not any(map(is_system_file, name.parts)):
            members[name] = member
    return members


def _name_of(member: zipfile.ZipInfo) -> str:
    """Returns an entry's name. macOS writes UTF-8 without the flag that says so."""
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def check_size(files: int, size: int, source: Source) -> None:
    if size > limits.PACK_BYTES:
        raise Fault(
            source, f"unpacked, this pack is over the limit of {limits.PACK_BYTES // limits.MEGABYTE} MB"
        )
    if files > limits.PACK_FILES:
        raise Fault(source, f"this pack is over the limit of {limits.PACK_FILES:,} files")
