"""Writes a theme's dressing into a pack's own maps, as ordinary layers."""

import shutil
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

import numpy as np

from game.content.floors import Cell
from game.content.load_result import LoadResult
from game.content.loading import read
from game.content.paths import is_inside
from game.content.problems import ContentError, ProblemReport
from game.content.themes.cell_arrays import Mask
from game.content.themes.dressing import DressedFloor
from game.content.tiled.rooms import RoomMap
from game.errors import Refused
from game.export.baked_map import BakedMap
from game.storage.files import rename, write_atomically


def bake(pack: Path) -> list[Path]:
    """Bakes each themed floor of a pack, and returns the maps that were changed."""
    report = ProblemReport()
    loaded = read(pack, (), report)
    if not (loaded and loaded.content):
        raise ContentError(report.problems())
    if not (pack.is_dir() and loaded.named):
        raise Refused(f"{pack} is not a pack's folder. Only the maps in one can be baked.")
    folder, texts = loaded.named[0], dict[Path, str]()
    for floor, dressed in loaded.dungeon.dressed.items():
        rooms = loaded.dungeon.placer.rooms[floor]
        for (room, corner), share in zip(rooms, _shares(rooms, dressed), strict=True):
            path = Path(room.source.file)
            if is_inside(path, folder.root) and any(layer[share].any() for layer in dressed.layers.values()):
                _refuse_unless_bakeable(path, texts, loaded.adventure.theme_of(floor))
                texts[path] = BakedMap(path, folder.root, folder.allowed, corner).text(dressed, share)
    if not texts:
        raise Refused(f"{pack} has nothing to bake: no theme dresses any of its own maps.")
    backups = {path: _back_up(path) for path in texts}
    for path, text in texts.items():
        write_atomically(path, text)
    if _grounds(read(pack, (), ProblemReport())) != _grounds(loaded):
        for path, backup in backups.items():
            rename(backup, path)
        raise Refused(
            "Baking would change where one can walk, so nothing was changed. In the theme's tilesets, "
            "mark each tile of wall, water or pit with that property, and no other tile."
        )
    return list(texts)


def _back_up(path: Path) -> Path:
    names = (Path(f"{path}{f'.{n}' if n else ''}.bak") for n in count())
    return Path(shutil.copyfile(path, next(each for each in names if not each.exists())))


def _grounds(loaded: LoadResult | None) -> list[list[list[int]]]:
    """Returns each floor's ground, without its empty rows and columns."""
    grounds = (floor.ground for floor in loaded.dungeon.floors) if loaded else ()
    return [ground[np.ix_(ground.any(axis=1), ground.any(axis=0))].tolist() for ground in grounds]


def _refuse_unless_bakeable(path: Path, done: Mapping[Path, str], theme: str | None) -> None:
    if path in done:
        raise Refused(f"{path} is used twice, and would be dressed in two ways. Give each use a copy.")
    if not theme:
        raise Refused(f"The floor of {path} names no theme. Give the adventure one, as in 'theme: masonry'.")


def _shares(rooms: list[tuple[RoomMap, Cell]], dressed: DressedFloor) -> Iterator[Mask]:
    """Yields the cells whose dressing goes into each room: those that it paints last, or is nearest to."""
    ys, xs = np.indices(dressed.floor.ground.shape)
    boxes = [room.bounds.shifted(*corner) for room, corner in rooms]
    owners, least = np.zeros(ys.shape, int), np.full(ys.shape, np.inf)
    for number, (left, top, right, bottom) in enumerate(boxes):
        gap = np.hypot(xs - xs.clip(left, right - 1), ys - ys.clip(top, bottom - 1))
        owners[gap < least], least = number, np.minimum(gap, least)
    for number, (room, corner) in enumerate(rooms):
        for patch in room.patches:
            painted = np.array([tile is not None for tile in patch.tiles])[patch.cells]
            owners[patch.box.shifted(*corner).slices][painted] = number
    return (owners == number for number in range(len(rooms)))
