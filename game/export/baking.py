"""Writes a theme's dressing into a pack's own maps, as ordinary layers."""

import os
import shutil
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import indent, tostring

import numpy as np

from game.content.floors import Tile
from game.content.load_result import LoadResult
from game.content.loading import read
from game.content.paths import ASSETS, AllowedPaths, is_inside
from game.content.problems import ContentError, ProblemReport
from game.content.themes.canvas import Layer
from game.content.themes.dressing import Dressed
from game.content.themes.pieces import PieceSheet
from game.content.themes.theme_loading import CLUTTER_DROP
from game.content.themes.wall_shapes import Mask
from game.content.tiled.json_files import read_either
from game.content.tiled.layer_data import Gids, read_layer
from game.content.tiled.object_shapes import Box, Cell
from game.content.tiled.rooms import RoomMap
from game.content.tiled.tilesets import GID, TilesetCache, is_marked
from game.content.tiled.xml_elements import Element, element
from game.errors import Refused
from game.storage.files import rename, write_atomically

MIRRORED = 0x80000000
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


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
                texts[path] = _BakedMap(path, folder.root, folder.allowed, corner).text(dressed, share)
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
    if path.suffix.lower() != ".tmx":
        raise Refused(f"{path} is not a .tmx. Save it as one in Tiled, and name that in the pack.")
    if path in done:
        raise Refused(f"{path} is used twice, and would be dressed in two ways. Give each use a copy.")
    if not theme:
        raise Refused(f"The floor of {path} names no theme. Give the adventure one, as in 'theme: masonry'.")


def _shares(rooms: list[tuple[RoomMap, Cell]], dressed: Dressed) -> Iterator[Mask]:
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


class _BakedMap:
    """One map's XML. `corner` is the cell of the floor on which its own cell (0, 0) lies."""

    def __init__(self, path: Path, pack: Path, allowed: AllowedPaths, corner: Cell) -> None:
        self._path, self._pack, self._corner = path, pack, corner
        self._root = read_either(path, "map")
        self._firsts: dict[Path, int] = {}  # the first gid of each linked tileset, by its file
        self._plain: list[int] = []
        self._next, library = 1, TilesetCache()
        for link in self._root.children("tileset"):
            tileset, first = library.tileset(link, allowed), link.whole("firstgid")
            self._next = max(self._next, first + tileset.size)
            self._plain += range(first, first + tileset.size) if is_marked(tileset.root, "plain") else ()

    def text(self, dressed: Dressed, share: Mask) -> str:
        for layer in self._root.children(".//layer"):
            if layer.shown:
                self._erase_plain(layer, dressed)
        sheets = [sheet for theme in dressed.themes for sheet in theme.sheets]
        made = {
            name: self._layer(name, np.where(share, layer, 0), dressed.floor.tiles, sheets)
            for name, layer in dressed.layers.items()
            if layer[share].any()
        }
        drawn = [at for at, each in enumerate(self._root) if each.tag in _LAYERS]
        last = max((at for at in drawn if self._root[at].tag != "objectgroup"), default=drawn[0] - 1)
        self._root[last + 1 : last + 1] = [made[name] for name in dressed.above if name in made]
        self._root[drawn[0] : drawn[0]] = [made[name] for name in dressed.below if name in made]
        if self._root.get("infinite") == "1":
            for layer in self._root.children(".//layer"):
                if found := read_layer(layer):
                    self._fill(layer, *found)
        indent(self._root, " ")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(self._root, "unicode")}\n'

    def _erase_plain(self, layer: Element, dressed: Dressed) -> None:
        """Erases the plain tiles, but for those under a switched layer, which the theme still draws."""
        if found := read_layer(layer):
            left, top, gids = found
            plain = np.isin(gids & GID, self._plain)
            box = Box(0, 0, *gids.shape[::-1]).shifted(left + self._corner[0], top + self._corner[1])
            for x, y in (cell for cell in dressed.floor.stacks if box.holds(*cell)):
                plain[y - box.top, x - box.left] = False
            if plain.any():
                self._fill(layer, left, top, np.where(plain, 0, gids))

    def _layer(
        self, name: str, cells: Layer, tiles: tuple[Tile | None, ...], sheets: list[PieceSheet]
    ) -> Element:
        gids = np.zeros(len(tiles), np.uint32)
        for number in np.unique(cells).tolist():
            if tile := tiles[number]:
                sheet = next(each for each in sheets if (tile.image, tile.rect) in each.numbers)
                gids[number] = (
                    self._first(sheet) + sheet.numbers[tile.image, tile.rect] + MIRRORED * tile.flip_x
                )
        id = self._root.whole("nextlayerid", 1000)
        self._root.set("nextlayerid", str(id + 1))
        size = {side: self._root.whole(side) for side in ("width", "height")}
        layer = element("layer", self._root.source, id=id, name=name, **size)
        if name == "Clutter":
            layer.set("offsety", f"{CLUTTER_DROP * self._root.whole('tileheight'):g}")
        ys, xs = np.nonzero(cells)
        used = cells[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        self._fill(layer, int(xs.min()) - self._corner[0], int(ys.min()) - self._corner[1], gids[used])
        return layer

    def _fill(self, layer: Element, left: int, top: int, gids: Gids) -> None:
        """Writes a layer's tiles. The map is made infinite if they do not fit in it."""
        width, height = self._root.whole("width"), self._root.whole("height")
        box = Box(left, top, left + gids.shape[1], top + gids.shape[0])
        if min(left, top) < 0 or box.right > width or box.bottom > height:
            self._root.set("infinite", "1")
        for old in layer.children("data"):
            layer.remove(old)
        layer.append(holder := element("data", layer.source, encoding="csv"))
        if self._root.get("infinite") == "1":
            holder.append(
                element("chunk", layer.source, x=left, y=top, width=gids.shape[1], height=gids.shape[0])
            )
            holder = holder.children()[0]
        else:
            gids = np.pad(gids, ((top, height - box.bottom), (left, width - box.right)))
        holder.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"

    def _first(self, sheet: PieceSheet) -> int:
        """Returns a tileset's first gid, linking to it if need be."""
        if sheet.path not in self._firsts:
            source = Path(os.path.relpath(self._in_pack(sheet), self._path.parent)).as_posix()
            links = self._root.children("tileset")
            link = next((each for each in links if each.get("source") == source), None)
            if link is None:
                link = element("tileset", self._root.source, firstgid=self._next, source=source)
                self._root.insert(list(self._root).index(links[-1]) + 1 if links else 0, link)
                self._next += sheet.size
            self._firsts[sheet.path] = link.whole("firstgid")
        return self._firsts[sheet.path]

    def _in_pack(self, sheet: PieceSheet) -> Path:
        """Returns a tileset's file. A built-in one is copied into the pack, so that Tiled can find it."""
        if not is_inside(sheet.path, ASSETS):
            return sheet.path
        for own in (*sheet.pictures, sheet.path):
            copy = self._pack / own.relative_to(ASSETS.parent)
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(own, copy)
            elif copy.read_bytes() != own.read_bytes():
                raise Refused(
                    f"{copy} differs from the game's own, which the theme uses. Rename or delete it."
                )
        return self._pack / sheet.path.relative_to(ASSETS.parent)
