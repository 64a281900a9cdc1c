"""Lays a floor's rooms on one grid."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content import limits
from game.content.floors import Tile
from game.content.problems import Fault
from game.content.tiled.layer_data import check_sides
from game.content.tiled.normaliser import check_layer_cells
from game.content.tiled.object_shapes import Cell, box_round
from game.content.tiled.rooms import RoomMap
from game.content.tiled.world_files import Placement


@dataclass(frozen=True, eq=False)
class RoomLayout:
    """A floor's rooms on one grid, each with the cell on which its own cell (0, 0) lies."""

    rooms: list[tuple[RoomMap, Cell]]
    ground: NDArray[np.uint8]
    layers: tuple[NDArray[np.int32], ...]
    tiles: tuple[Tile | None, ...]


def lay_out(placed: list[tuple[Placement, RoomMap]]) -> RoomLayout:
    first, last = placed[0], placed[-1][0].source
    rooms = [(room, _corner(place, room, *first)) for place, room in placed]
    bounds = box_round([room.bounds.shifted(*corner) for room, corner in rooms])
    width, height = bounds.right - bounds.left, bounds.bottom - bounds.top
    depth = max(len(room.patches) for room, _ in rooms)
    check_sides(width, height, last)
    check_layer_cells(depth * bounds.area, last)
    if sum(len(room.objects) for room, _ in rooms) > limits.FLOOR_OBJECTS:
        raise Fault(last, f"this floor is over the limit of {limits.FLOOR_OBJECTS:,} objects")
    rooms = [(room, (x - bounds.left, y - bounds.top)) for room, (x, y) in rooms]
    ground, layers = np.zeros((height, width), np.uint8), np.zeros((depth, height, width), np.int32)
    numbers: dict[Tile | None, int] = {None: 0}
    for room, corner in rooms:
        rows, columns = room.bounds.shifted(*corner).slices
        _paint(room, ground[rows, columns], layers[:, rows, columns], numbers)
    ground.flags.writeable = layers.flags.writeable = False
    return RoomLayout(rooms, ground, tuple(layers), tuple(numbers))


def _corner(place: Placement, room: RoomMap, first_place: Placement, first: RoomMap) -> Cell:
    """Returns a room's top left corner in cells, counted from the first room's."""
    width, height = room.tile_size
    if room.tile_size != first.tile_size:
        sizes = f"tiles of {width} x {height}, unlike '{first_place.path.name}'"
        raise Fault(place.source, f"'{place.path.name}' has {sizes}. The rooms of a floor need one size")
    x, y = (place.x - first_place.x) / width, (place.y - first_place.y) / height
    if not (x.is_integer() and y.is_integer()):
        where = (
            f"'{place.path.name}' at {place.x:g}, {place.y:g} is off the grid of '{first_place.path.name}'"
        )
        raise Fault(place.source, f"{where}. x and y are in pixels, in steps of {width} and {height}")
    return int(x), int(y)


def _paint(
    room: RoomMap, ground: NDArray[np.uint8], layers: NDArray[np.int32], numbers: dict[Tile | None, int]
) -> None:
    """Paints a room on the floor. Its ground replaces all beneath, and elsewhere it only adds scenery."""
    own_ground, own_layers = np.zeros_like(ground), np.zeros_like(layers)
    for layer, patch in zip(own_layers, room.patches, strict=False):
        area = patch.box.shifted(-room.bounds.left, -room.bounds.top).slices
        layer[area] = np.array([numbers.setdefault(tile, len(numbers)) for tile in patch.tiles])[patch.cells]
        own_ground[area] = np.maximum(own_ground[area], np.array(patch.grounds, np.uint8)[patch.cells])
    wins = (own_ground > 0) | (ground == 0) & own_layers.any(axis=0)
    np.copyto(ground, own_ground, where=wins)
    np.copyto(layers, own_layers, where=wins)
