"""The named pieces and the terrain sets of a Tiled tileset, cut into tiles."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.field_types import Source
from game.content.floors import Tile
from game.content.paths import AllowedPaths
from game.content.problems import Fault, spelling_hint
from game.content.text_normalisation import as_id
from game.content.themes.wall_shapes import EAST, EVERY_SIDE, NORTH, SOUTH, WEST
from game.content.tiled.json_files import read_either
from game.content.tiled.layer_tree import colour
from game.content.tiled.tilesets import Tileset, is_marked, locate_image, properties_of, value_of
from game.content.tiled.xml_elements import Element, number

PICTURE_CELL = 16  # pixels to a cell, in a collection of images
SIDES = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_EDGES = NORTH | EAST | SOUTH | WEST
_COUNTED = {"edge": _EDGES, "corner": EVERY_SIDE - _EDGES}
BLOBS = tuple(
    joins
    for joins in range(256)
    if all(joins >> bit - 1 & joins >> (bit + 1) % 8 & 1 for bit in (1, 3, 5, 7) if joins >> bit & 1)
)
THIN = (0, EAST, WEST, EAST | WEST)
FACES = tuple(ends | row for row in (NORTH, SOUTH, 0) for ends in THIN)


@dataclass(frozen=True, eq=False)
class Piece:
    """A picture that is one tile or more, row by row."""

    tiles: tuple[Tile, ...]
    wide: int = 1

    @property
    def tall(self) -> int:
        return len(self.tiles) // self.wide

    def mirrored(self) -> "Piece":
        rows = (self.tiles[row * self.wide : (row + 1) * self.wide] for row in range(self.tall))
        return Piece(tuple(replace(tile, flip_x=True) for row in rows for tile in row[::-1]), self.wide)

    def lowered(self, cells: float) -> "Piece":
        return Piece(tuple(replace(tile, offset=(0, cells)) for tile in self.tiles), self.wide)


@dataclass(frozen=True, eq=False)
class TerrainSet:
    """Tiles by the sides on which they join. `first` and `count` say where those for each `joins` are."""

    tiles: tuple[Tile, ...]
    first: NDArray[np.intp]
    count: NDArray[np.intp]

    def pick(self, joins: NDArray[np.uint8], variants: NDArray[np.intp]) -> NDArray[np.intp]:
        return self.first[joins] + variants % self.count[joins]

    def tile(self, joins: int, variant: int) -> Tile:
        return self.tiles[int(self.first[joins] + variant % self.count[joins])]


class ThemeTileset:
    """One tileset, as a theme sees it. `numbers` holds the id of each tile that has been cut."""

    def __init__(self, path: Path, allowed: AllowedPaths) -> None:
        self.path, self._tileset = path, Tileset(read_either(path, "tileset"), allowed)
        self.numbers: dict[tuple[Path, tuple[int, int, int, int]], int] = {}
        self._terrains: dict[str, TerrainSet] = {}
        self._pieces: dict[str, Piece] = {}
        self._wang_sets = {
            as_id(each.get("name", "")): each for each in self._tileset.root.children("wangsets/wangset")
        }

    @property
    def size(self) -> int:
        return self._tileset.size

    @property
    def pictures(self) -> list[Path]:
        images = self._tileset.root.children(".//image")
        return [locate_image(image, self._tileset.allowed)[0] for image in images]

    def has_piece(self, name: str) -> bool:
        return as_id(name) in self._named

    def has_terrain(self, name: str) -> bool:
        return as_id(name) in self._wang_sets

    def piece(self, name: str, source: Source) -> Piece:
        if not self.has_piece(name):
            hint = spelling_hint(as_id(name), self._named) or ". Give its top left tile the property 'piece'"
            raise Fault(source, f"'{self.path.name}' has no piece '{name}'{hint}")
        if name not in self._pieces:
            self._pieces[name] = self._cut(self._named[as_id(name)])
        return self._pieces[name]

    def terrain(self, name: str, shapes: tuple[int, ...], source: Source) -> TerrainSet:
        """Returns a terrain set, which must have a tile for each of these ways of joining."""
        if not self.has_terrain(name):
            names = [each.get("name", "") for each in self._wang_sets.values()]
            raise Fault(source, f"'{self.path.name}' has no terrain set '{name}'{spelling_hint(name, names)}")
        if name not in self._terrains:
            self._terrains[name] = self._joined(self._wang_sets[as_id(name)], shapes, source)
        return self._terrains[name]

    @cached_property
    def _named(self) -> dict[str, Element]:
        named = {}
        for tile in self._tileset.tiles.values():
            if (held := properties_of(tile).get("piece")) is not None:
                named[as_id(value_of(held))] = tile
            elif (image := tile.child("image")) is not None:
                named[as_id(Path(image.get("source", "")).stem)] = tile
        return named

    def _cut(self, corner: Element) -> Piece:
        held = properties_of(corner)
        wide, tall = (
            int(number(value_of(held[side]), side, held[side].source)) if side in held else 1
            for side in ("wide", "tall")
        )
        first, columns = corner.whole("id"), self._columns
        fits = first % columns + wide <= columns and self._tileset.has(first + (tall - 1) * columns)
        if min(wide, tall) < 1 or not fits:
            raise Fault(corner.source, f"a piece of {wide} x {tall} tiles does not fit here in the tileset")
        return Piece(
            tuple(self._tile(first + y * columns + x) for y in range(tall) for x in range(wide)), wide
        )

    def _joined(self, wang_set: Element, shapes: tuple[int, ...], source: Source) -> TerrainSet:
        name, counted = wang_set.get("name", ""), _COUNTED.get(wang_set.get("type", ""), EVERY_SIDE)
        listed: dict[int, list[Tile]] = defaultdict(list)
        for each in wang_set.children("wangtile"):
            sides = each.get("wangid", "").split(",")[:8]
            joins = sum(1 << bit for bit, side in enumerate(sides) if side.strip() == "1")
            if self._tileset.has(each.whole("tileid")):
                listed[joins & counted].append(self._tile(each.whole("tileid")))
        if lacking := sorted({joins & counted for joins in shapes} - {0, *listed}):
            sides = [side for bit, side in enumerate(SIDES) if lacking[0] >> bit & 1]
            others = f", and lacks {len(lacking) - 1} more" if len(lacking) > 1 else ""
            raise Fault(
                source,
                f"the terrain set '{name}' of '{self.path.name}' has no tile that joins only on the "
                f"{', '.join(sides)}{others}",
            )
        # Tiled lists no tile that is joined to nothing.
        lone = f"{name} alone"
        stand_in = listed.get(EAST | WEST) or listed[max(listed)]
        listed[0] = list(self.piece(lone, source).tiles) if self.has_piece(lone) else stand_in
        tiles: list[Tile] = []
        first, count = np.zeros(256, np.intp), np.ones(256, np.intp)
        for joins in shapes:
            first[joins], count[joins] = len(tiles), len(listed[joins & counted])
            tiles += listed[joins & counted]
        return TerrainSet(tuple(tiles), first, count)

    @cached_property
    def _columns(self) -> int:
        root, image = self._tileset.root, self._tileset.image
        spacing = root.whole("spacing")
        return 1 if image is None else (image.whole("width") + spacing) // (root.whole("tilewidth") + spacing)

    def _tile(self, id: int) -> Tile:
        frames = tuple(
            (self._still(frame.whole("tileid")), frame.whole("duration"))
            for frame in self._tileset.frames(id)
            if frame.whole("duration")
        )
        flammable = id in self._tileset.tiles and is_marked(self._tileset.tiles[id], "flammable")
        tile = replace(self._still(id), frames=frames, flammable=flammable)
        self.numbers[tile.image, tile.rect] = id
        return tile

    def _still(self, id: int) -> Tile:
        root, image = self._tileset.root, self._tileset.image
        if image is None:
            own = self._tileset.tiles[id].children("image")[0]
            path, width, height = locate_image(own, self._tileset.allowed)
            return Tile(path, (0, 0, width, height), (width / PICTURE_CELL, height / PICTURE_CELL))
        width, height, margin, gap = map(root.whole, ("tilewidth", "tileheight", "margin", "spacing"))
        row, column = divmod(id, self._columns)
        rect = margin + column * (width + gap), margin + row * (height + gap), width, height
        key = colour(image.get("trans", ""), image) if image.get("trans") else None
        return Tile(self._image, rect, transparent=key)

    @cached_property
    def _image(self) -> Path:
        return Path(self._tileset.image.get("source", "")) if self._tileset.image is not None else self.path


@lru_cache(maxsize=128)
def built_in_sheet(path: Path) -> ThemeTileset:
    return ThemeTileset(path, AllowedPaths(()))
