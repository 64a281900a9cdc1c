"""Picks the faces and tops of a built-in wall tileset, as Tiled's terrain brush would."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import parse

from game.content.floors import Tile
from game.content.paths import ASSETS
from game.ui.render.array_ops import Grid
from game.ui.render.coordinates import CELL

TILESETS = ASSETS / "tilesets"
MASONRY = TILESETS / "masonry.png"
COLUMNS = 16
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # as in a wang id
WEST_END, EAST_END = (tuple(side == joined for side in AROUND) for joined in ((1, 0), (-1, 0)))

Part = Literal["top", "upper face", "lower face", "low face", "thin wall"]


class Piece(NamedTuple):
    part: Part
    joins: tuple[bool, ...]  # on each side, clockwise from north


def piece_at(solid: Grid, x: int, y: int) -> Piece:
    """Returns the piece for a solid cell, which must lie three cells or more inside the grid."""
    part = _part_at(solid, x, y)
    if part == "top":
        joins = [
            bool(solid[y + dy, x + dx]) and _part_at(solid, x + dx, y + dy) == "top" for dx, dy in AROUND
        ]
        for corner in (1, 3, 5, 7):
            joins[corner] &= joins[corner - 1] and joins[(corner + 1) % 8]
        return Piece(part, tuple(joins))
    north, south = part == "lower face", part == "upper face"
    return Piece(
        part, (north, False, bool(solid[y, x + 1]), False, south, False, bool(solid[y, x - 1]), False)
    )


def _part_at(solid: Grid, x: int, y: int) -> Part:
    if not solid[y + 1, x]:
        return "thin wall" if not solid[y - 1, x] else "lower face" if solid[y - 2, x] else "low face"
    return "upper face" if solid[y - 1, x] and not solid[y + 2, x] else "top"


def tiles_of(piece: Piece, sheet: Path, variant: int) -> list[Tile]:
    """Returns a piece's tiles. A wall one cell thick has no room for a top, so its face gets a coping."""
    tops, faces = (_brushes(sheet)[name] for name in ("Wall top", "Wall face"))
    _, _, east, _, _, _, west, _ = piece.joins
    if piece.part == "top":
        return [_tile(sheet, tops, piece.joins, variant)]
    face = _tile(sheet, faces, piece.joins, variant)
    if piece.part != "thin wall":
        return [face]
    left, top, _, _ = _tile(sheet, tops, (False, False, east, False, False, False, west, False), 0).rect
    return [face, Tile(sheet, (left, top, CELL, 6), (1, 6 / CELL), (0, 6 / CELL - 1))]


@cache
def has_walls(sheet: Path) -> bool:
    return sheet.with_suffix(".tsx").is_file() and {"Wall top", "Wall face"} <= _brushes(sheet).keys()


def _tile(
    sheet: Path, brush: dict[tuple[bool, ...], list[int]], joins: tuple[bool, ...], variant: int
) -> Tile:
    # Tiled lists no tile that is joined to nothing. On the sheet, it follows the ends of a low wall.
    numbers = brush.get(joins) or [1 + max(brush[WEST_END] + brush[EAST_END])]
    row, column = divmod(numbers[variant % len(numbers)], COLUMNS)
    return Tile(sheet, (column * CELL, row * CELL, CELL, CELL))


@cache
def _brushes(sheet: Path) -> dict[str, dict[tuple[bool, ...], list[int]]]:
    """Returns the tiles of each terrain set of a built-in tileset, by the sides on which they join."""
    brushes: dict[str, dict[tuple[bool, ...], list[int]]] = defaultdict(dict)
    for wangset in parse(sheet.with_suffix(".tsx")).iter("wangset"):
        for tile in wangset.iter("wangtile"):
            joins = tuple(side != "0" for side in tile.attrib["wangid"].split(","))
            brushes[wangset.attrib["name"]].setdefault(joins, []).append(int(tile.attrib["tileid"]))
    return dict(brushes)
