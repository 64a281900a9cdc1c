"""How large pictures and sounds are once decoded, which a small file's size does not tell.

Only headers are read here. `check` goes on to decode them.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from game.content import limits
from game.content.field_types import Source
from game.content.file_watcher import depend_on, stamp
from game.content.paths import ASSETS, is_inside, read_bytes
from game.content.problems import Fault

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

    from game.content.floors import Floor, Tile

CELL = 16  # pixels a side, as it is drawn
DENSEST = 2 * 48_000  # samples a second. A denser sound counts as longer, since it takes more memory
PNG = b"\x89PNG\r\n\x1a\n"
# Named, so that Pillow is imported only for a picture that needs it.
_READERS = {
    PNG: "PIL.PngImagePlugin:PngImageFile",
    b"\xff\xd8\xff": "PIL.JpegImagePlugin:JpegImageFile",
    b"GIF8": "PIL.GifImagePlugin:GifImageFile",
    b"BM": "PIL.BmpImagePlugin:BmpImageFile",
    b"RIFF": "PIL.WebPImagePlugin:WebPImageFile",
}


def open_picture(path: Path) -> "ImageFile":
    """Opens a picture by its first bytes, whatever its name. A damaged one may raise any error."""
    with path.open("rb") as file:
        start = file.read(len(PNG))
    reader = next(reader for mark, reader in _READERS.items() if start.startswith(mark))
    picture: ImageFile = resolve_name(reader)(path)
    return picture


def picture_size(path: Path, source: Source) -> tuple[int, int]:
    """Returns a picture's width and height. Raises `Fault` if it is no picture, or too large."""
    depend_on(path)
    if not (size := _measure_picture(path, stamp(path))):
        raise damaged_picture(path, source)
    if max(size) > limits.PICTURE_SIDE or prod(size) > limits.PICTURE_PIXELS:
        most = f"{limits.PICTURE_SIDE:,} pixels a side and {_millions(limits.PICTURE_PIXELS)} in all"
        raise Fault(source, f"the image '{path.name}' is {size[0]:,} x {size[1]:,}, over the limit of {most}")
    return size


def damaged_picture(path: Path, source: Source) -> Fault:
    return Fault(source, f"the image '{path.name}' is damaged, or not a picture. A PNG would do")


def damaged_sound(path: Path, source: Source) -> Fault:
    return Fault(source, f"'{path.name}' is damaged, or not a sound. Ogg, WAV, MP3 or FLAC would do")


def sound_seconds(path: Path) -> float | None:
    """Returns a sound's length as the limits count it, or None if its header does not say."""
    return _measure_sound(path, stamp(path))


def check_sprites(paths: Iterable[Path]) -> None:
    """Raises `Fault` if the packs' sprites and paintings are together too large."""
    own = (path for path in paths if not is_inside(path, ASSETS))
    pixels = {path: _pixels(path) for path in own}
    _check_total(pixels, limits.SPRITE_PIXELS, "sprites and paintings", _millions(limits.SPRITE_PIXELS))


def check_tiles(floors: Sequence["Floor"], source: Source) -> None:
    """Raises `Fault` if the maps' images, and the tiles that are cut from them, are together too large."""
    tiles = {tile for floor in floors for tile in floor.tiles if tile}
    pixels = sum(map(_pixels, set[Path]().union(*map(images_of, floors))))
    for tile in tiles:
        drawn = prod(max(cells * CELL, 1) for cells in tile.size)
        pixels += sum(round(max(prod(frame.rect[2:]), drawn)) for frame in _frames(tile))
    if pixels > limits.TILE_PIXELS:
        most = _millions(limits.TILE_PIXELS)
        raise Fault(source, f"the images and tiles of these maps are together over the limit of {most}")


def check_effects(sounds: Mapping[str, Path]) -> None:
    """Raises `Fault` if the packs' effects, which are all kept in memory, are together too long."""
    seconds = {path: sound_seconds(path) or 0 for key, path in sounds.items() if key.startswith("effects/")}
    most = limits.ALL_EFFECTS_SECONDS
    _check_total(seconds, most, "sound effects", f"{most // 60} minutes")


def images_of(floor: "Floor") -> set[Path]:
    return {frame.image for tile in filter(None, floor.tiles) for frame in _frames(tile)}


def _frames(tile: "Tile") -> list["Tile"]:
    return [frame for frame, _ in tile.frames] or [tile]


def _check_total(sizes: Mapping[Path, float], most: int, what: str, limit: str) -> None:
    if sum(sizes.values()) > most:
        largest = Source(str(max(sizes, key=sizes.__getitem__)))
        raise Fault(largest, f"the packs' {what} are together over the limit of {limit}. This is the largest")


def _pixels(path: Path) -> int:
    return prod(_measure_picture(path, stamp(path)) or (0,))


def _millions(pixels: int) -> str:
    return f"{pixels // 10**6} million pixels"


@lru_cache(maxsize=limits.PACK_FILES)
def _measure_picture(path: Path, _version: object) -> tuple[int, int] | None:
    data = read_bytes(path)
    if data.startswith(PNG):
        size = struct.unpack(">II", data[16:24]) if b"IEND" in data[24:] else (0, 0)
        return size if all(size) else None
    try:
        with open_picture(path) as picture:
            return picture.size
    except Exception:  # Each of Pillow's readers has errors of its own.
        return None


@lru_cache(maxsize=limits.PACK_FILES)
def _measure_sound(path: Path, _version: object) -> float | None:
    from game.content.sound_files import SoundReader

    try:
        with SoundReader(path) as sound:
            frames = sound.stated_frames
            return frames and float(frames / min(sound.samplerate, DENSEST / sound.channels))
    except (RuntimeError, OSError):
        return None
