"""Adds a theme's layers and tilesets to one Tiled map, and erases its plain tiles."""

import os
import shutil
from pathlib import Path

import numpy as np

from game.content.floors import Cell, Tile
from game.content.paths import ASSETS, AllowedPaths, is_inside
from game.content.themes.cell_arrays import Mask
from game.content.themes.dressing import DressedFloor
from game.content.themes.theme_loading import CLUTTER_DROP
from game.content.themes.theme_tileset import ThemeTileset
from game.content.themes.tile_palette import Layer
from game.content.tiled.layer_data import Gids, read_layer
from game.content.tiled.object_shapes import Box
from game.content.tiled.tilesets import GID, TilesetCache, is_marked
from game.content.tiled.xml_elements import Element, element
from game.errors import Refused
from game.export.map_file import LAYER_TAGS, MapFile

MIRRORED = 0x80000000


class BakedMap:
    """One map. `corner` is the cell of the floor on which its own cell (0, 0) lies."""

    def __init__(self, path: Path, pack: Path, allowed: AllowedPaths, corner: Cell) -> None:
        self._path, self._pack, self._corner = path, pack, corner
        self._file = MapFile(path)
        self._root = self._file.root
        self._firsts: dict[Path, int] = {}  # the first gid of each linked tileset, by its file
        self._plain: list[int] = []
        self._next, library = 1, TilesetCache()
        for link in self._root.children("tileset"):
            tileset, first = library.tileset(link, allowed), link.whole("firstgid")
            self._next = max(self._next, first + tileset.size)
            self._plain += range(first, first + tileset.size) if is_marked(tileset.root, "plain") else ()

    def text(self, dressed: DressedFloor, share: Mask) -> str:
        for layer in self._root.children(".//layer"):
            if layer.shown:
                self._erase_plain(layer, dressed)
        sheets = [sheet for theme in dressed.themes for sheet in theme.sheets]
        made = {
            name: self._layer(name, np.where(share, layer, 0), dressed.floor.tiles, sheets)
            for name, layer in dressed.layers.items()
            if layer[share].any()
        }
        drawn = [at for at, each in enumerate(self._root) if each.tag in LAYER_TAGS]
        last = max((at for at in drawn if self._root[at].tag != "objectgroup"), default=drawn[0] - 1)
        self._root[last + 1 : last + 1] = [made[name] for name in dressed.above if name in made]
        self._root[drawn[0] : drawn[0]] = [made[name] for name in dressed.below if name in made]
        if self._root.get("infinite") == "1":
            for layer in self._root.children(".//layer"):
                if found := read_layer(layer):
                    self._fill(layer, *found)
        return self._file.text()

    def _erase_plain(self, layer: Element, dressed: DressedFloor) -> None:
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
        self, name: str, cells: Layer, tiles: tuple[Tile | None, ...], sheets: list[ThemeTileset]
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

    def _first(self, sheet: ThemeTileset) -> int:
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

    def _in_pack(self, sheet: ThemeTileset) -> Path:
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
