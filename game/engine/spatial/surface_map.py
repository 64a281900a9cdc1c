"""Which surface lies where: what the map paints, under what play has changed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

from game.content.catalogue import Content
from game.content.definitions.surfaces import Surface
from game.content.map_objects import SurfaceObject
from game.engine.spatial.terrain import Terrain
from game.rules.grid import Pos

BLOCK = 5  # cells a side. The surfaces of one block share one light
Block = tuple[int, int, int]  # floor, column and row


@dataclass(frozen=True, slots=True)
class SurfacePatch:
    """One cell's worth of a surface."""

    surface: str
    until: int | None = None  # when it fades
    stirs: int | None = None  # when it spreads and meets its neighbours, if it has yet to
    spreads: int = 0  # cells further
    links: int = 0  # changes that led to it, each from the last
    permanent: bool = False


@dataclass(slots=True)
class SurfaceState:
    """What play has changed. None is where a painted surface has gone."""

    floor: dict[Pos, SurfacePatch | None] = field(default_factory=dict)
    air: dict[Pos, SurfacePatch | None] = field(default_factory=dict)
    due: dict[int, set[Pos]] = field(default_factory=dict)  # cells to look at again, by time
    burnt: set[Pos] = field(default_factory=set)  # flammable tiles
    contacts: dict[int, dict[str, int]] = field(default_factory=dict)  # when each may next act on a creature


class SurfaceMap:
    """The surfaces of every cell. `put` is the one way to change them, and keeps the indexes true."""

    def __init__(self, content: Content, state: SurfaceState, terrain: Terrain) -> None:
        self._rows, self._terrain = content.surfaces, terrain
        self._changed = state.floor, state.air
        self._painted: tuple[dict[Pos, SurfacePatch], dict[Pos, SurfacePatch]] = {}, {}
        self._shining: dict[Block, dict[Pos, Surface]] = {}
        self.cells: set[Pos] = set()  # all that have any
        for thing in (thing for floor in content.floors for thing in floor.objects):
            if isinstance(thing, SurfaceObject):
                patch = SurfacePatch(thing.surface, permanent=thing.permanent)
                self._painted[self._rows[thing.surface].air].update(dict.fromkeys(thing.cells, patch))
        named = {patch.surface for layer in self._changed for patch in layer.values() if patch}
        if unknown := named - self._rows.keys():
            raise ValueError(f"it names the surface {min(unknown)!r}, which is not in its content")
        for cell in set[Pos]().union(*self._painted, *self._changed):
            self._index(cell)

    def patch(self, cell: Pos, air: bool) -> SurfacePatch | None:
        return self._changed[air].get(cell, self._painted[air].get(cell))

    def patches(self, cell: Pos) -> list[SurfacePatch]:
        """Returns what is on the floor of a cell, and then what is in the air."""
        return [patch for air in (False, True) if (patch := self.patch(cell, air))]

    def at(self, cell: Pos) -> list[Surface]:
        return [self._rows[patch.surface] for patch in self.patches(cell)] if cell in self.cells else []

    def put(self, cell: Pos, air: bool, patch: SurfacePatch | None) -> None:
        if patch or cell in self._painted[air]:
            self._changed[air][cell] = patch
        else:
            self._changed[air].pop(cell, None)
        self._index(cell)

    def shining_near(self, centres: Iterable[Pos], steps: int) -> Iterator[dict[Pos, Surface]]:
        """Yields the cells that give light, for each block that comes within `steps` of a centre."""
        if self._shining:
            near = {
                block
                for floor, x, y in centres
                for block in product((floor,), _span(x, steps), _span(y, steps))
            }
            yield from (self._shining[block] for block in sorted(self._shining.keys() & near))

    def _index(self, cell: Pos) -> None:
        rows = [self._rows[patch.surface] for patch in self.patches(cell)]
        (self.cells.add if rows else self.cells.discard)(cell)
        if (thick := any(row.blocks_sight for row in rows)) != (cell in self._terrain.obscured):
            self._terrain.set_obscured([cell], thick)
        block = cell.floor, cell.x // BLOCK, cell.y // BLOCK
        if lights := [row for row in rows if row.light]:
            self._shining.setdefault(block, {})[cell] = max(lights, key=lambda row: row.light)
        elif self._shining.get(block, {}).pop(cell, None) and not self._shining[block]:
            del self._shining[block]


def _span(middle: int, steps: int) -> range:
    return range((middle - steps) // BLOCK, (middle + steps) // BLOCK + 1)
