"""Cuts a style of stonework into wall tiles: tops seen from above, faces seen from the south, and bevels."""

from itertools import product
from random import Random

import pygame as pg

from tools.art.pixels import PALETTE, shade
from tools.art.terrain import blob
from tools.art.terrain.canvas import Ink, TileCanvas, mirrored, mix, veil
from tools.art.terrain.stonework import WallStyle
from tools.art.terrain.textures import TilingNoise, colour_at
from tools.art.terrain.tileset import CELL, TilesetBuilder

COPING = 6
STRAIGHT_VARIANTS = 4
WANDERINGS = [TilingNoise(Random(variant), CELL, CELL, 4) for variant in range(STRAIGHT_VARIANTS)]
CREVICE = (22, 18, 28)


def tileset(style: WallStyle) -> TilesetBuilder:
    tiles = TilesetBuilder(style.name)
    tall, low = _face(style, 2 * CELL), _face(style, CELL)
    _add_faces(tiles, "face", tall)
    _add_faces(tiles, "low face", low)
    for name, picture in (("north", _north_bevel(style, tall)), ("south", _south_bevel(style))):
        tiles.add(f"bevel {name} west", picture, "wall")
        tiles.add(f"bevel {name} east", mirrored(picture), "wall")
    for joined in blob.shapes():
        for variant in range(STRAIGHT_VARIANTS if sum(joined) == 5 else 1):
            (tile,) = tiles.add(f"top {blob.label(joined)} {variant}", _top(style, joined, variant), "wall")
            tiles.join("Wall top", "mixed", tile, joined)
    for west, east in product((True, False), repeat=2):
        sides = [False, False, east, False, False, False, west, False]
        (tile,) = tiles.add(f"thin wall {blob.label(sides)}", _thin(style, low, sides), "wall")
        tiles.join("Thin wall", "edge", tile, sides)
    return tiles


def _add_faces(tiles: TilesetBuilder, name: str, face: pg.Surface) -> None:
    for west, east in product((True, False), repeat=2):
        piece = face if west and east else _ended(face, west, east)
        tiles.add(f"{name} {blob.label([west, east])}", piece, "wall")
        rows = tiles.stamps[f"{name} {blob.label([west, east])}"]
        for y, row in enumerate(rows):
            for tile in row:
                sides = [y > 0, False, east, False, y < len(rows) - 1, False, west, False]
                tiles.join("Wall face", "edge", tile, sides)


def _from_above(style: WallStyle, depth: float, x: int, y: int) -> Ink:
    """Draws a wall's top: a lip, the coping, then a core that fades so that two walls can share a cell."""
    if depth < 0:
        return CREVICE
    if depth < 1.5:
        return mix(colour_at(style.coping, x, y), PALETTE["I"], 0.22 if style.roughness else 0.42)
    if depth < COPING:
        return colour_at(style.coping, x, y)
    return (*colour_at(style.core, x, y), max(0, 4 - int(min(depth, CELL) - COPING) // 2) * 36)


def _wander(style: WallStyle, variant: int, x: int, y: int) -> float:
    """Returns how far the edge strays. All variants agree at a cell's corners, so that any two meet."""
    noise = WANDERINGS[variant]
    from_corner = max(min(x, CELL - 1 - x), min(y, CELL - 1 - y))
    return style.roughness * (0.3 + (noise(x, y) - 0.3) * min(from_corner / 4, 1))


def _top(style: WallStyle, joined: list[bool], variant: int) -> TileCanvas:
    top = TileCanvas(CELL, CELL)
    if all(joined):  # solid, because Tiled's brush lays it across a narrow passage, where it must be seen
        top.fill((0, 0, 0))
        return top
    for x, y in top.points():
        depth = blob.depth(joined, x, y, style.roughness * 2) - _wander(style, variant, x, y)
        top.box(_from_above(style, depth, x + variant * CELL, y + variant * CELL), x, y)
    return top


def _face(style: WallStyle, height: int) -> TileCanvas:
    """Draws a wall's face, darker under the coping and at the foot."""
    face = TileCanvas(style.face.width, height, style.name)
    ragged = TilingNoise(face.dice, face.width, 8, 4)
    for x, y in face.points():
        margin = min(y, height - 1 - y) - style.roughness * ragged(x, y // CELL * 4)
        light = 0.55 if margin < 2 else 0.8 if margin < 4 else 1
        face.box(shade(colour_at(style.face, x, y), light), x, y)
    return face


def _ended(face: pg.Surface, west: bool, east: bool) -> TileCanvas:
    """Draws one cell of face, with a corner on each side that does not carry on."""
    piece = TileCanvas(CELL, face.height)
    piece.blit(face, (-CELL * (1 + west + 2 * east), 0))
    corners = ([] if west else [(0, 0.5), (1, 1.3)]) + ([] if east else [(CELL - 1, 0.5), (CELL - 2, 0.8)])
    for (x, light), y in product(corners, range(piece.height)):
        piece.box(shade(colour_at(piece, x, y), light), x, y)
    return piece


def _thin(style: WallStyle, face: pg.Surface, sides: list[bool]) -> TileCanvas:
    """Draws a wall one cell thick, which has no room for a top: a low face under a coping."""
    wall = _ended(face, sides[6], sides[2])
    wall.blit(_top(style, sides, 0), (0, 0), (0, 0, CELL, COPING))
    return wall


def _floor_shadow(gap: float) -> tuple[int, int, int, int]:
    return veil("k", 0.62 - gap * 0.12)


def _north_bevel(style: WallStyle, face: pg.Surface) -> TileCanvas:
    """Draws a face that runs from south-west to north-east. Lay floor under its lowest cell."""
    bevel = TileCanvas(CELL, 3 * CELL)
    for x, y in bevel.points():
        row = y - (CELL - 1 - x)
        if row >= face.height:
            bevel.box(_floor_shadow(row - face.height), x, y)
        elif row >= 0:
            bevel.box(shade(colour_at(face, x, row), 0.85), x, y)
        else:
            bevel.box(_from_above(style, (-1 - row) * 0.75 - _wander(style, 0, x, y), x, y), x, y)
    return bevel


def _south_bevel(style: WallStyle) -> TileCanvas:
    """Draws a bevel that is solid behind its coping, to hide the floor that is laid under it."""
    bevel, top = TileCanvas(CELL, CELL), TileCanvas(CELL, CELL)
    for x, y in bevel.points():
        depth = (y - x) * 0.75 - _wander(style, 0, x, y)
        if depth < 0:
            bevel.box(_floor_shadow(-depth - 1), x, y)
        else:
            bevel.box((0, 0, 0), x, y)
            top.box(_from_above(style, depth, x, y), x, y)
    bevel.put(top, 0, 0)
    return bevel
