"""Readies a floor's ground for a theme, before its objects are placed."""

from dataclasses import replace

import numpy as np

from game.content.floors import Ground, Tile
from game.content.paths import ASSETS
from game.content.text_normalisation import as_id
from game.content.themes.tile_palette import TilePalette
from game.content.tiled.object_shapes import Box
from game.content.tiled.room_layout import RoomLayout
from game.content.tiled.rooms import RoomMap

MARGIN = Box(-3, -6, 5, 3)  # round the rooms, for their walls
PLAIN_SHEET = ASSETS / "tilesets" / "plain.png"
_OPEN = (Ground.FLOOR, Ground.WATER, Ground.PIT, Ground.OBSTACLE)


def plain_tile(ground: Ground) -> Tile:
    return Tile(PLAIN_SHEET, (0, 0, 16, 16), stands_for=ground)


def needs_theme(room: RoomMap) -> bool:
    """Whether a room has plain tiles, or an area with a theme."""
    return any(tile and tile.stands_for for patch in room.patches for tile in patch.tiles) or any(
        "theme" in each.properties and as_id(each.kind) == "area" for each in room.objects
    )


def ready_for_theme(layout: RoomLayout) -> RoomLayout:
    """Takes away the floor that only an ornament makes, and lays floor under a door between two rooms."""
    is_footing = np.array([bool(tile and not tile.ornament) for tile in layout.tiles])
    footed = np.zeros(layout.ground.shape, bool)
    for layer in layout.layers:
        footed |= is_footing[layer]
    for x, y in layout.stacks:
        footed[y, x] = True
    ground = np.where(footed | (layout.ground != Ground.FLOOR), layout.ground, 0).astype(np.uint8)
    sills, palette = np.zeros(ground.shape, np.int32), TilePalette(layout.tiles)
    height, width = ground.shape
    for room, (left, top) in layout.rooms:
        for door in (each for each in room.objects if as_id(each.kind) == "door" and each.shown):
            x, y = door.shape.centre[0] + left, door.shape.centre[1] + top
            if Box(1, 1, width - 1, height - 1).holds(x, y) and ground[y, x] == Ground.NOTHING:
                ways = ((ground[y, x - 1], ground[y, x + 1]), (ground[y - 1, x], ground[y + 1, x]))
                if any(one in _OPEN and other in _OPEN for one, other in ways):
                    ground[y, x], sills[y, x] = Ground.FLOOR, palette.number(plain_tile(Ground.FLOOR))
    layers = (*layout.layers, sills) if sills.any() else layout.layers
    return replace(layout, ground=ground, layers=layers, tiles=palette.tiles)
