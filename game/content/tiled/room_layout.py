"""Lays a floor's rooms on one grid."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content import limits
from game.content.floors import Cell, StackedTile, Tile, ground_of
from game.content.problems import Fault
from game.content.tiled.layer_data import check_sides
from game.content.tiled.normaliser import check_layer_cells
from game.content.tiled.object_shapes import Box, box_round
from game.content.tiled.rooms import RoomMap
from game.content.tiled.world_files import Placement

Stacks = dict[Cell, tuple[StackedTile, ...]]


@dataclass(frozen=True, eq=False)
class RoomLayout:
    """A floor's rooms on one grid, each with the cell on which its own cell (0, 0) lies."""

    rooms: list[tuple[RoomMap, Cell]]
    ground: NDArray[np.uint8]
    layers: tuple[NDArray[np.int32], ...]
    tiles: tuple[Tile | None, ...]
    switches: dict[str, bool]
    stacks: Stacks


def lay_out(placed: list[tuple[Placement, RoomMap]], margin: Box | None = None) -> RoomLayout:
    """Lays rooms out. Each side of `margin` is added to that side of the box round them."""
    first, last = placed[0], placed[-1][0].source
    rooms = [(room, _corner(place, room, *first)) for place, room in placed]
    bounds = box_round([room.bounds.shifted(*corner) for room, corner in rooms])
    if margin:
        bounds = Box(*(side + extra for side, extra in zip(bounds, margin, strict=True)))
    width, height = bounds.right - bounds.left, bounds.bottom - bounds.top
    depth = max(len(room.patches) for room, _ in rooms)
    check_sides(width, height, last)
    check_layer_cells(depth * bounds.area, last)
    if sum(len(room.objects) for room, _ in rooms) > limits.FLOOR_OBJECTS:
        raise Fault(last, f"this floor is over the limit of {limits.FLOOR_OBJECTS:,} objects")
    rooms = [(room, (x - bounds.left, y - bounds.top)) for room, (x, y) in rooms]
    ground, layers = np.zeros((height, width), np.uint8), np.zeros((depth, height, width), np.int32)
    numbers: dict[Tile | None, int] = {None: 0}
    stacks: Stacks = {}
    for room, corner in rooms:
        box = room.bounds.shifted(*corner)
        rows, columns = box.slices
        own = _stacks(room, numbers, limits.SWITCHED_CELLS - len(stacks))
        won = _paint(room, own, ground[rows, columns], layers[:, rows, columns], numbers)
        for x, y in [cell for cell in stacks if box.holds(*cell)]:
            if won[y - box.top, x - box.left]:
                del stacks[x, y]
        stacks |= {(x + box.left, y + box.top): stack for (x, y), stack in own.items() if won[y, x]}
    switches = {switch.name: switch.shown for room, _ in rooms for switch in room.switches}
    ground.flags.writeable = layers.flags.writeable = False
    return RoomLayout(rooms, ground, tuple(layers), tuple(numbers), switches, stacks)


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


def _stacks(room: RoomMap, numbers: dict[Tile | None, int], most: int) -> Stacks:
    """Returns all the tiles on each cell that a switched layer covers, counted from the room's corner."""
    if not room.switches:
        return {}
    covered = np.zeros((room.bounds.bottom - room.bounds.top, room.bounds.right - room.bounds.left), bool)
    boxes = [patch.box.shifted(-room.bounds.left, -room.bounds.top) for patch in room.patches]
    filled = [np.array([tile is not None for tile in patch.tiles])[patch.cells] for patch in room.patches]
    for patch, box, has_tile in zip(room.patches, boxes, filled, strict=True):
        if patch.switches:
            covered[box.slices] |= has_tile
            if covered.sum() > most:
                limit = f"the limit of {limits.SWITCHED_CELLS:,} cells for a floor"
                raise Fault(
                    patch.switches[-1].source, f"the layers that effects show or hide are over {limit}"
                )
    stacks: Stacks = {}
    for depth, (patch, box, has_tile) in enumerate(zip(room.patches, boxes, filled, strict=True)):
        names = tuple(switch.name for switch in patch.switches)
        kinds = [
            StackedTile(depth, numbers.setdefault(tile, len(numbers)), ground, names)
            for tile, ground in zip(patch.tiles, patch.grounds, strict=True)
        ]
        for y, x in np.argwhere(covered[box.slices] & has_tile).tolist():
            cell = x + box.left, y + box.top
            stacks[cell] = (*stacks.get(cell, ()), kinds[patch.cells[y, x]])
    return stacks


def _paint(
    room: RoomMap,
    stacks: Stacks,
    ground: NDArray[np.uint8],
    layers: NDArray[np.int32],
    numbers: dict[Tile | None, int],
) -> NDArray[np.bool]:
    """Paints a room as it begins, and returns the cells that it takes.

    Its ground replaces all beneath, and elsewhere it only adds scenery.
    """
    hidden = {switch.name for switch in room.switches if not switch.shown}
    own_ground, own_layers = np.zeros_like(ground), np.zeros_like(layers)
    for layer, patch in zip(own_layers, room.patches, strict=False):
        if not all(switch.shown for switch in patch.switches):
            continue
        area = patch.box.shifted(-room.bounds.left, -room.bounds.top).slices
        layer[area] = np.array([numbers.setdefault(tile, len(numbers)) for tile in patch.tiles])[patch.cells]
        own_ground[area] = np.maximum(own_ground[area], np.array(patch.grounds, np.uint8)[patch.cells])
    drawn = np.asarray(own_layers.any(axis=0))
    for (x, y), stack in stacks.items():
        own_ground[y, x] = ground_of(each for each in stack if hidden.isdisjoint(each.switches))
        drawn[y, x] = True
    wins: NDArray[np.bool] = (own_ground > 0) | (ground == 0) & drawn
    np.copyto(ground, own_ground, where=wins)
    np.copyto(layers, own_layers, where=wins)
    return wins
