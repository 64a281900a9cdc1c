"""Where the built-in content is, and which files a pack may read."""

import os
import struct
from dataclasses import dataclass
from pathlib import Path

from game.content import limits
from game.content.problems import Fault, advice
from game.content.values import Source

_PACKAGE = Path(__file__).resolve().parent.parent
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = DATA / "assets"
MAPS = DATA / "maps"

_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_PICTURES = (b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")


@dataclass(frozen=True)
class Fence:
    """The folders that links may lead into, besides the built-in ones. `None` is anywhere."""

    folders: tuple[Path, ...] | None

    def holds(self, path: Path) -> bool:
        return self.folders is None or any(map(path.is_relative_to, (*self.folders, ASSETS, MAPS)))

    def follow(self, link: str, source: Source, what: str) -> Path:
        """The file that `link` names, from the folder of the file that holds the link."""
        written = Path(link.replace("\\", "/").replace("\0", ""))
        path = Path(os.path.realpath(Path(source.file).parent / written))
        if self.holds(path) and is_file(path):
            return path
        if built_in := _built_in(written):
            return built_in
        if not self.holds(path):
            raise Fault(source, f"the {what} '{link}' is outside the pack. Copy it in, and link to the copy")
        try:
            beside = [each.name for each in path.parent.glob(f"*{path.suffix}")]
        except (OSError, ValueError):
            beside = []
        raise Fault(source, f"the {what} '{link}' is missing{advice(path.name, sorted(beside))}")


def _built_in(link: Path) -> Path | None:
    """The game is installed elsewhere on each machine, so any link through assets/ or maps/ finds it."""
    for index, part in enumerate(link.parts):
        if part in (ASSETS.name, MAPS.name) and ".." not in link.parts[index:]:
            path = DATA.joinpath(*link.parts[index:])
            if is_file(path):
                return path
    return None


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, false for a name that the system refuses."""
    return os.path.isfile(path)  # noqa: PTH113


def read_bytes(path: Path, most: int = limits.PACK_BYTES) -> bytes:
    source = Source(str(path))
    try:
        if path.stat().st_size > most:
            raise Fault(source, f"this file is over the limit of {most // limits.MEGABYTE} MB")
        return path.read_bytes()
    except OSError as error:
        raise Fault(source, f"this file cannot be read: {error.strerror}") from None


def picture_size(path: Path, source: Source) -> tuple[int, int] | None:
    """A PNG's width and height, or None for another kind of picture."""
    data = read_bytes(path)
    if data.startswith(_OTHER_PICTURES):
        return None
    if not data.startswith(_PNG) or b"IEND" not in data[24:]:
        raise Fault(source, f"the image '{path.name}' is damaged, or not a picture. A PNG would do")
    width, height = struct.unpack(">II", data[16:24])
    if max(width, height) > limits.PICTURE_SIDE:
        raise Fault(
            source, f"the image '{path.name}' is over the limit of {limits.PICTURE_SIDE:,} pixels a side"
        )
    return width, height
