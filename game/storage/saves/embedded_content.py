"""Packs the content that a game is played on into its save, with every picture, tile and sound."""

import atexit
import re
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache, lru_cache
from math import prod
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from game.content import limits
from game.content.catalogue import Content
from game.content.engine_conditions import with_engine_conditions
from game.content.field_types import Source
from game.content.file_names import on_disk
from game.content.floors import Floor, Ground, Tile
from game.content.map_objects import CLASSES, MapObject
from game.content.media_limits import picture_size
from game.content.paths import ASSETS, built_in_sprites
from game.content.problems import Fault
from game.engine.model.serialization import Codec, Form, cells_in, expect
from game.storage.saves.container import MOST_FILE_BYTES, SaveSection, TooLarge
from game.storage.saves.json_limits import MOST_BYTES, dumped, fits, parsed

# A blob may unpack to this much, or to twice its size in the file: a small file never stands for more.
MOST_INFLATED_BYTES = 2 * limits.PACK_BYTES
MOST_FILES = 2 * limits.PACK_FILES
LARGEST_TILE = 256  # cells a side, as it is drawn
SOUND_MARKS = {rb"OggS": ".ogg", rb"(?s)RIFF....WAVE": ".wav", rb"fLaC": ".flac", rb"ID3|\xff[^\xd8]": ".mp3"}
_OBJECT_KINDS = {kind.stored_as: kind for kind in CLASSES.values()}
_packed: WeakKeyDictionary[Content, tuple[SaveSection, SaveSection]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Hands:
    """Where heroes' pictures hold things, from the hands.json beside them."""

    hands: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    grips: dict[str, tuple[int, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class EmbeddedContent:
    content: Content
    hands: Hands


def pack(content: Content) -> tuple[SaveSection, SaveSection]:
    """Returns the content's two sections. They are made once, so its files may change during play."""
    if content not in _packed:
        blobs = _Blobs(b"")
        carried = replace(content, warnings=(), pictures=_pictures_to_carry(content))
        plain = blobs.codec().write(EmbeddedContent, EmbeddedContent(carried, _hands_of(content)))
        if not fits(document := dumped(plain)):
            raise TooLarge
        _packed[content] = SaveSection.of("CONT", document), blobs.section()
    return _packed[content]


@lru_cache(maxsize=2)  # A game's saves and bookmarks all hold the same.
def unpack(document: SaveSection, blob: SaveSection) -> Content:
    """Returns the content that two sections hold, with its media in a temporary folder."""
    blobs = _Blobs(blob.data(max(MOST_INFLATED_BYTES, 2 * len(blob.packed))))
    embedded: EmbeddedContent = blobs.codec().read(EmbeddedContent, parsed(document.data(MOST_BYTES)))
    for floor in embedded.content.floors:
        _check_floor(floor)
    if blobs.folder:
        (blobs.folder / "hands.json").write_bytes(dumped(asdict(embedded.hands)))
    # The interface of a later release draws icons that the save never knew.
    content = replace(embedded.content, pictures={**built_in_sprites(), **embedded.content.pictures})
    content = with_engine_conditions(content)
    _packed[content] = document, blob
    return content


class _Blobs:
    """Lays pictures, sounds and arrays end to end in one blob. The JSON has [start, length] for each."""

    def __init__(self, data: bytes) -> None:
        self._added = bytearray()
        self.folder: Path | None = None
        self._data, self._taken = data, 0
        self._spans: dict[Path, list[int]] = {}
        self._files: dict[tuple[int, ...], Path] = {}
        self._cells = 0

    def codec(self) -> Codec:
        codec = Codec({Path: Form(self._add_file, self._file)})
        codec.forms[NDArray[np.uint8]] = self._grid("u1")
        codec.forms[NDArray[np.int32]] = self._grid("<i4")
        codec.forms[MapObject] = Form(self._add_object, self._object)
        return codec

    def section(self) -> SaveSection:
        # One too large to be inflated is left uncompressed, so that the file is as large as what it holds.
        return SaveSection.of("BLOB", self._added, 3 if len(self._added) <= MOST_INFLATED_BYTES else 0)

    def _add(self, data: bytes) -> list[int]:
        if len(self._added) + len(data) > MOST_FILE_BYTES or len(self._spans) >= MOST_FILES:
            raise TooLarge
        self._added += data
        return [len(self._added) - len(data), len(data)]

    def _take(self, span: Sequence[int]) -> memoryview:
        start, length = span
        self._taken += length
        # No byte is taken twice, so a small blob cannot stand for a great deal.
        if min(start, length) < 0 or max(start + length, self._taken) > len(self._data):
            raise ValueError("it points outside its pictures and maps")
        return memoryview(self._data)[start : start + length]

    def _grid(self, cell: str) -> Form:
        def read(plain: Any) -> Any:
            rows, columns = plain["shape"]
            if not 0 < min(rows, columns) <= max(rows, columns) <= limits.FLOOR_SIDE:
                raise ValueError("a floor is larger than a floor may be")
            return np.frombuffer(self._take(plain["cells"]), cell).reshape(rows, columns)

        return Form(lambda grid: {"shape": grid.shape, "cells": self._add(grid.astype(cell).tobytes())}, read)

    def _add_object(self, thing: MapObject) -> Any:
        plain = thing.model_dump(
            mode="json", by_alias=True, exclude_defaults=True, exclude={"source", "cells"}
        )
        return {thing.stored_as: plain | {"cells": self._add(np.array(thing.cells, "<i4").tobytes())}}

    def _object(self, plain: Any) -> MapObject:
        ((name, parts),) = plain.items()
        numbers = np.frombuffer(self._take(parts["cells"]), "<i4")
        self._cells += len(numbers) // 3
        if not len(numbers) or self._cells > 2 * limits.COVERED_CELLS:
            raise ValueError("its objects cover more than a map's may")
        thing: MapObject = _OBJECT_KINDS[name].model_validate(parts | {"cells": ()})
        return thing.model_copy(update={"cells": tuple(cells_in(numbers.tolist()))})

    def _add_file(self, path: Path) -> list[int]:
        if path not in self._spans:
            data = b""
            with suppress(OSError):  # One that has gone since loading is drawn as a default, as in play.
                data = path.read_bytes()
            self._spans[path] = self._add(data)
        return self._spans[path]

    def _file(self, span: Any) -> Path:
        key = tuple(expect(list, span))
        if key not in self._files:
            if len(self._files) > MOST_FILES:
                raise ValueError("it holds more files than a save may")
            data = bytes(self._take(key))
            self._files[key] = _built_in_files().get(data) or self._extract(data)
        return self._files[key]

    def _extract(self, data: bytes) -> Path:
        """Writes a temporary file under a name of our own: no name in a save reaches the file system."""
        if self.folder is None:
            self.folder = Path(tempfile.mkdtemp(prefix="lanternfall-"))
            atexit.register(shutil.rmtree, self.folder, ignore_errors=True)
            (self.folder / "files").mkdir()
        suffix = next((suffix for mark, suffix in SOUND_MARKS.items() if re.match(mark, data)), ".png")
        path = self.folder / "files" / f"{len(self._files)}{suffix}"
        path.write_bytes(data)
        try:
            if suffix == ".png":
                picture_size(path, Source(path.name))
        except Fault:  # Too large, or of no kind that a pack may hold: it is drawn as a default.
            path.write_bytes(b"")
        return path


def _check_floor(floor: Floor) -> None:
    """Raises `ValueError` for a floor that could not be drawn."""
    grids: list[NDArray[Any]] = [floor.ground, *floor.layers]
    for grid in grids:
        top = len(Ground) if grid is floor.ground else len(floor.tiles)
        if grid.shape != floor.ground.shape or not 0 <= grid.min() <= grid.max() < top:
            raise ValueError("a floor has tiles that are not there")
    for cell, stack in floor.stacks.items():
        drawable = (
            0 <= each.depth < len(floor.layers) and 0 < each.tile < len(floor.tiles) for each in stack
        )
        if not (floor.holds(cell) and all(drawable) and floor.layers_over(cell) <= floor.switches.keys()):
            raise ValueError("a floor has layers that are not there")
    tiles: list[Tile] = [tile for tile in floor.tiles if tile]
    for tile in (*tiles, *(frame for each in tiles for frame, _ in each.frames)):
        if max(tile.rect) > limits.PICTURE_SIDE or prod(max(n, 1) for n in tile.size) > LARGEST_TILE**2:
            raise ValueError("a tile is larger than a tile may be")


def _pictures_to_carry(content: Content) -> dict[str, Path]:
    """Leaves out the built-in paintings that this content never shows."""
    adventure = content.adventure
    shown = {adventure.painting, *(ending.painting for ending in adventure.endings)}
    shown |= {scene.painting for scene in content.scenes.values()}
    folders = [ASSETS / "sprites" / name for name in ("paintings", "pages", "towns")]
    return {key: path for key, path in content.pictures.items() if key in shown or path.parent not in folders}


def _hands_of(content: Content) -> Hands:
    merged = Hands()
    for folder in sorted({path.parent.parent for key, path in content.pictures.items() if "heroes/" in key}):
        with suppress(OSError, ValueError):
            table = Codec().read(Hands, parsed(on_disk(folder / "hands.json").read_bytes()))
            merged.hands.update(table.hands)
            merged.grips.update(table.grips)
    return merged


@cache
def _built_in_files() -> dict[bytes, Path]:
    """Returns the built-in pictures by their bytes, since those need not be unpacked."""
    paths = (*built_in_sprites().values(), *(ASSETS / "tilesets").glob("*.png"))
    return {path.read_bytes(): path for path in paths}
