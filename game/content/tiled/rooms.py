"""One map, read by pytmx, in its own cells."""

import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import prod
from pathlib import Path
from typing import Any, ClassVar

from game.content import limits
from game.content.field_types import Source
from game.content.file_watcher import depend_on
from game.content.paths import ASSETS, MAPS, AllowedPaths, is_file
from game.content.problems import Fault, ProblemReport
from game.content.tiled.layer_data import check_sides
from game.content.tiled.layer_tree import Switch
from game.content.tiled.normaliser import PlainMap, check_layer_cells, normalise
from game.content.tiled.object_shapes import Box, Shape, box_round
from game.content.tiled.tile_layers import Patch, Scenery, tile_patch
from game.content.tiled.tile_lookup import TileLookup
from game.content.tiled.tilesets import TilesetCache
from game.content.tiled.xml_elements import OWN, Element

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame, which prints a banner
import pytmx


@dataclass(frozen=True)
class PlacedObject:
    """An object as it was drawn in Tiled, before its class gives it a meaning."""

    id: int
    kind: str
    name: str
    shown: bool
    shape: Shape
    properties: dict[str, str]
    source: Source
    unread: dict[str, str] = field(default_factory=dict)  # properties that give no value, each with why


@dataclass(frozen=True, eq=False)
class RoomMap:
    source: Source
    tile_size: tuple[int, int]
    bounds: Box
    patches: list[Patch]
    objects: list[PlacedObject]
    layer_names: tuple[str, ...]
    properties: dict[str, str] = field(default_factory=dict)

    @property
    def switches(self) -> list[Switch]:
        return [switch for patch in self.patches for switch in patch.switches]


class RoomReader:
    """Reads the rooms of one load. A faultless built-in room is cached until its files change."""

    _kept: ClassVar[dict[Path, tuple[object, RoomMap]]] = {}

    def __init__(self, report: ProblemReport, switched: frozenset[str]) -> None:
        self._library, self._report, self._switched = TilesetCache(), report, switched

    def read(self, path: Path, allowed: AllowedPaths) -> RoomMap:
        if path in self._kept and self._kept[path][0] == (self._version, self._switched):
            depend_on(*self._version)
            return self._kept[path][1]
        version = self._version if path.is_relative_to(MAPS) else None
        problems = self._report.count
        room = _read(path, allowed, self._library, self._report, self._switched)
        if version and self._report.count == problems:
            self._kept[path] = (version, self._switched), room
        return room

    @cached_property
    def _version(self) -> dict[Path, int]:
        files = (path for folder in (MAPS, ASSETS / "tilesets") for path in folder.rglob("*.*"))
        return {path: path.stat().st_mtime_ns for path in files if is_file(path)}


def _read(
    path: Path, allowed: AllowedPaths, library: TilesetCache, report: ProblemReport, switched: frozenset[str]
) -> RoomMap:
    plain = normalise(path, allowed, library, report, switched)
    tmx = pytmx.TiledMap(load_all=False, invert_y=False)
    tmx.filename = str(path)
    tmx.parse_xml(plain.root)
    palette = TileLookup(tmx, plain.root)
    parsed = {layer.id: layer for layer in tmx.layers}
    room = RoomMap(
        plain.root.source,
        (tmx.tilewidth, tmx.tileheight),
        _bounds(plain),
        [],
        [],
        plain.layer_names,
        plain.properties,
    )
    scenery = Scenery(room.bounds, room.tile_size, report)
    for id, (layer, setting) in enumerate(plain.layers):
        if layer.tag == "layer":
            patches = iter([tile_patch(parsed[id], setting, palette)])
        elif layer.tag == "imagelayer":
            patches = scenery.image(layer, setting, allowed)
        else:
            pairs = zip(parsed[id], layer.children(), strict=True)
            room.objects.extend(_drawn(each, written, room.tile_size) for each, written in pairs)
            pictures = [each for each in parsed[id] if each.gid and int(each.showable) and not each.type]
            if parsed[id].draworder == "topdown":
                pictures.sort(key=lambda each: each.y + each.height)
            patches = scenery.objects(pictures, layer, setting, palette)
        for patch in patches:
            _check_tiles(patch, layer.source)
            room.patches.append(replace(patch, switches=setting.switches, layer=setting.name))
            check_layer_cells(len(room.patches) * room.bounds.area, layer.source)
    return room


def _check_tiles(patch: Patch, source: Source) -> None:
    for tile in filter(None, patch.tiles):
        for each in (tile, *(frame for frame, _ in tile.frames)):
            if max(each.size) > limits.TILE_SIDE or max(each.rect) > limits.PICTURE_SIDE:
                most = f"{limits.TILE_SIDE} cells, or {limits.PICTURE_SIDE:,} pixels, a side"
                raise Fault(source, f"a picture in this layer is over the limit of {most}")
            if prod(each.rect[2:]) > limits.PICTURE_PIXELS:
                raise Fault(source, f"a tile in this layer is over {limits.PICTURE_PIXELS:,} pixels in all")


def _bounds(plain: PlainMap) -> Box:
    boxes = [] if plain.infinite else [Box(0, 0, plain.root.whole("width"), plain.root.whole("height"))]
    for layer in plain.root.children("layer"):
        box = Box(0, 0, layer.whole("width"), layer.whole("height"))
        boxes.append(box.shifted(int(layer.number("left")), int(layer.number("top"))))
    bounds = box_round(boxes)
    check_sides(bounds.right - bounds.left, bounds.bottom - bounds.top, plain.root.source)
    return bounds


def _drawn(parsed: Any, written: Element, tile_size: tuple[int, int]) -> PlacedObject:
    points = tuple((x / tile_size[0], y / tile_size[1]) for x, y in parsed.apply_transformations())
    own = {key.removeprefix(OWN): value for key, value in parsed.properties.items() if key.startswith(OWN)}
    unread = {each.get("name", ""): each.get("why", "") for each in written.children("unread")}
    shape = Shape(parsed.shape, points)
    return PlacedObject(
        parsed.id, parsed.type, parsed.name, parsed.visible, shape, own, written.source, unread
    )
