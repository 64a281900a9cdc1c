"""A room's pictures, as patches of tiles: its tile layers, and the scenery that is not on the grid."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content import limits
from game.content.floors import Cell, Ground, Tile
from game.content.paths import AllowedPaths
from game.content.problems import Fault, ProblemReport
from game.content.tiled.layer_tree import InheritedAttributes, Switch, colour
from game.content.tiled.object_shapes import Box, box_round
from game.content.tiled.tile_lookup import TileLookup, restyled
from game.content.tiled.tilesets import locate_image
from game.content.tiled.xml_elements import Element


@dataclass(frozen=True, eq=False)
class Patch:
    """A rectangle of tiles, whose `cells` index `tiles` and `grounds`. Scenery has no ground."""

    box: Box
    cells: NDArray[np.intp]
    tiles: list[Tile | None]
    grounds: list[Ground]
    switches: tuple[Switch, ...] = ()
    layer: str = ""  # its name in Tiled


def tile_patch(layer: Any, setting: InheritedAttributes, palette: TileLookup) -> Patch:
    gids, cells = np.unique(np.array(layer.data, np.int32), return_inverse=True)
    dx, dy = float(layer.across), float(layer.down)

    def shown(tile: Tile) -> Tile:
        offset = tile.offset[0] + dx, tile.offset[1] + dy
        return replace(tile, offset=offset, opacity=setting.opacity, tint=setting.tint)

    return Patch(
        Box(0, 0, layer.width, layer.height).shifted(int(layer.left), int(layer.top)),
        cells.reshape(layer.height, layer.width),
        [restyled(palette.tile(gid), shown) if gid else None for gid in gids.tolist()],
        [palette.ground(gid) if gid else Ground.NOTHING for gid in gids.tolist()],
    )


class Scenery:
    """Image layers and tile objects with no class. They are drawn, inside the room, and do nothing."""

    def __init__(self, bounds: Box, tile_size: tuple[int, int], report: ProblemReport) -> None:
        self._bounds, self._report = bounds, report
        self._width, self._height = tile_size

    def image(self, layer: Element, setting: InheritedAttributes, allowed: AllowedPaths) -> Iterator[Patch]:
        """Cuts an image layer along the grid, so that each piece is seen and lit with its cell."""
        image = layer.child("image")
        if image is None or not image.get("source"):
            return
        if "1" in (layer.get("repeatx"), layer.get("repeaty")):
            self._report.warn(layer.source, "a repeating image layer is not supported: it is drawn once")
        path, width, height = locate_image(image, allowed)
        key = colour(image.get("trans", ""), image) if image.get("trans") else None
        columns = _cuts(round(setting.x), width, self._width, range(self._bounds.left, self._bounds.right))
        rows = _cuts(round(setting.y), height, self._height, range(self._bounds.top, self._bounds.bottom))
        if len(columns) * len(rows) > limits.TILESET_TILES:
            raise Fault(layer.source, f"this image layer is over the limit of {limits.TILESET_TILES:,} cells")
        pieces = {}
        for (x, left, wide, inset), (y, top, tall, drop) in product(columns, rows):
            size = wide / self._width, tall / self._height
            tile = Tile(path, (left, top, wide, tall), size, (inset, drop + size[1] - 1), transparent=key)
            pieces[x, y] = replace(tile, opacity=setting.opacity, tint=setting.tint)
        yield from [_patch(pieces)] if pieces else []

    def objects(
        self, objects: list[Any], layer: Element, setting: InheritedAttributes, palette: TileLookup
    ) -> Iterator[Patch]:
        """Turns tile objects into patches. Those that share a cell go on separate ones."""
        stacks: list[dict[Cell, Tile]] = []
        heights: Counter[Cell] = Counter()
        for each in objects:
            if each.rotation % 90:
                self._report.warn(layer.source, f"object {each.id} is drawn at the nearest quarter turn")
            cell, tile = self._placed(each, palette.tile(each.gid), setting)
            if not self._bounds.holds(*cell):
                continue
            if heights[cell] == len(stacks):
                stacks.append({})
            stacks[heights[cell]][cell] = tile
            heights[cell] += 1
        return map(_patch, stacks)

    def _placed(self, placed: Any, tile: Tile, setting: InheritedAttributes) -> tuple[Cell, Tile]:
        turns = round(placed.rotation / 90) % 4
        xs, ys = zip(*placed.apply_transformations(), strict=True)
        x, y = sum(xs) / 4 / self._width, sum(ys) / 4 / self._height
        wide, tall = (placed.height, placed.width) if turns % 2 else (placed.width, placed.height)
        size = abs(wide) / self._width, abs(tall) / self._height
        cell = math.floor(x), math.floor(y)
        offset = x - size[0] / 2 - cell[0], y + size[1] / 2 - cell[1] - 1

        def shown(tile: Tile) -> Tile:
            for _ in range(turns):
                tile = replace(tile, diagonal=not tile.diagonal, flip_x=not tile.flip_y, flip_y=tile.flip_x)
            opacity = setting.opacity * float(placed.opacity)
            return replace(tile, size=size, offset=offset, opacity=opacity, tint=setting.tint)

        return cell, restyled(tile, shown)


def _cuts(start: int, length: int, step: int, cells: range) -> list[tuple[int, int, int, float]]:
    """Cuts along one axis into each cell, its piece's start in the image, its length and its inset."""
    spans = ((cell, max(cell * step, start), min((cell + 1) * step, start + length)) for cell in cells)
    return [(cell, low - start, high - low, low / step - cell) for cell, low, high in spans if low < high]


def _patch(tiles: dict[Cell, Tile]) -> Patch:
    box = box_round([Box(x, y, x + 1, y + 1) for x, y in tiles])
    cells = np.zeros((box.bottom - box.top, box.right - box.left), np.intp)
    for number, (x, y) in enumerate(tiles, 1):
        cells[y - box.top, x - box.left] = number
    return Patch(box, cells, [None, *tiles.values()], [Ground.NOTHING] * (len(tiles) + 1))
