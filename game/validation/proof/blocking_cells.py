"""Finds the cell that parts something from all the floor that can be reached."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.dungeon_builder import DungeonBuilder
from game.content.floors import Ground
from game.content.map_objects import DoorObject, MapObject, StairsObject
from game.content.tiled.rooms import RoomMap
from game.rules.grid import Pos
from game.validation.proof.inference import Known
from game.validation.proof.regions import NOWHERE, Regions

Mask = NDArray[np.bool]
THICKEST = 16  # cells of rock that are searched through
_WORDS = {
    Ground.NOTHING: "a gap with no floor",
    Ground.WATER: "water with no way across",
    Ground.PIT: "a pit with no way across",
    Ground.OBSTACLE: "an obstacle",
    Ground.WALL: "a wall",
}


class BlockingCells:
    def __init__(self, dungeon: DungeonBuilder, regions: Sequence[Regions], known: Known) -> None:
        self._dungeon, self._regions, self._known = dungeon, regions, known
        self._survey = cache(self._surveyed)

    def on_the_way_to(self, thing: MapObject) -> str:
        """Returns a sentence that names the cell in the way, or nothing if the ground is not to blame."""
        if not self._survey(thing.pos.floor)[1].any():
            thing = self._stairs_to(thing.pos.floor) or thing
        if not (cell := self._barrier(thing)):
            return ""
        ground = Ground(self._dungeon.floors[cell.floor].ground[cell.y, cell.x])
        return f"The way is blocked by {_WORDS[ground]} at {self.place(cell, ground)}. "

    def place(self, cell: Pos, ground: Ground = Ground.NOTHING) -> str:
        """Returns a cell as Tiled numbers it, with its map and the layer that makes it this ground."""
        holding = []
        for room, (left, top) in self._dungeon.placer.rooms.get(cell.floor, ()):
            if room.bounds.holds(x := cell.x - left, y := cell.y - top):
                layer = _layer_making(room, x, y, ground) if ground else None
                words = f"cell ({x}, {y}) of {Path(room.source.file).name}"
                holding.append((layer is not None, words + (f", in the layer '{layer}'" if layer else "")))
        return (
            max(reversed(holding), key=lambda each: each[0])[1] if holding else f"cell ({cell.x}, {cell.y})"
        )

    def _surveyed(self, number: int) -> tuple[NDArray[np.int64], Mask]:
        """Returns a floor's stretches with every door open, and the cells that can be reached."""
        floor = self._dungeon.floors[number]
        ground = floor.ground.copy()
        for door in (each for each in floor.objects if isinstance(each, DoorObject)):
            ground[door.pos.y, door.pos.x] = Ground.FLOOR
        places = [fact.name for fact in self._known if fact.kind == "place"]
        return Regions(ground, (), (), 0).grid, np.isin(self._regions[number].grid, places)

    def _stairs_to(self, floor: int) -> MapObject | None:
        things = (each for own in self._dungeon.floors for each in own.objects)
        stairs = [each for each in things if isinstance(each, StairsObject)]
        there = {each.name for each in stairs if each.pos.floor == floor}
        return next(
            (each for each in stairs if each.to in there and self._survey(each.pos.floor)[1].any()), None
        )

    def _barrier(self, thing: MapObject) -> Pos | None:
        """Spreads from the thing, freely over floor and a cell at a time through all else, to the party."""
        stretches, reached = self._survey(thing.pos.floor)
        floor, shore = stretches != NOWHERE, _spread(reached)
        spread = np.zeros_like(reached)
        spread[[cell.y for cell in thing.cells], [cell.x for cell in thing.cells]] = True
        for _ in range(THICKEST):
            spread |= np.isin(stretches, np.unique(stretches[spread & floor]))
            if (spread & reached).any():
                return None
            if (last := _spread(spread) & shore & ~floor).any():
                # Of a long wall, the cell with least floor round it is where a passage was meant.
                ys, xs = np.nonzero(last)
                padded = np.pad(floor, 1).astype(int)
                room = np.sum([padded[ys + dy, xs + dx] for dy in range(3) for dx in range(3)], axis=0)
                best = np.lexsort((np.hypot(xs - thing.pos.x, ys - thing.pos.y), room))[0]
                return Pos(thing.pos.floor, int(xs[best]), int(ys[best]))
            spread = _spread(spread)
        return None


def _spread(cells: Mask) -> Mask:
    padded = np.pad(cells, 1)
    return np.asarray(cells | padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:])


def _layer_making(room: RoomMap, x: int, y: int, ground: Ground) -> str | None:
    for patch in reversed(room.patches):
        if (
            patch.box.holds(x, y)
            and patch.grounds[patch.cells[y - patch.box.top, x - patch.box.left]] == ground
        ):
            return patch.layer
    return None
