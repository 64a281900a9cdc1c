"""The lie of the land: ground, areas and lines of sight. It follows from the content and the doors."""

from functools import lru_cache
from statistics import fmean

from game.content.catalogue import Content
from game.content.floors import Ground
from game.content.grid_geometry import SOLID, block, neighbours
from game.content.map_objects import Area, Crossing, Locked, Marker
from game.engine.components.objects import Door
from game.engine.memo import Memo
from game.engine.spatial.cell_sets import Cells
from game.engine.spatial.fov_cache import Walls, sightlines_of
from game.engine.view import Glow
from game.rules.grid import Pos
from game.rules.passage import can_reach, can_step

GROUNDS = tuple(Ground)
VIEWS_KEPT = 1024


class Terrain:
    def __init__(self, content: Content, sight: int) -> None:
        self._floors = [floor.ground for floor in content.floors]
        self._sight = sight
        self.doors: dict[Pos, tuple[int, Door]] = {}
        self.traps: dict[Pos, list[int]] = {}
        self.lamps: dict[Pos, dict[int, Glow]] = {}  # see systems/light.py
        self.solid: set[Pos] = set()
        self.revision = 0  # rises whenever a line of sight or a fixed lamp may have changed

        objects = [thing for floor in content.floors for thing in floor.objects]
        shapes = [thing for thing in objects if isinstance(thing, Area)]
        self.areas: dict[str, Area] = {}
        for shape in sorted(shapes, key=lambda shape: not shape.text):
            self.areas.setdefault(shape.name, shape)
        largest_first = sorted(shapes, key=lambda shape: -len(shape.cells))
        self._area_names = {cell: shape.name for shape in largest_first for cell in shape.cells}
        self.crossings = {
            c: thing.scene for thing in objects if isinstance(thing, Crossing) for c in thing.cells
        }
        self.keys = {thing.key for thing in objects if isinstance(thing, Locked) and thing.key}
        self.markers = {thing.name: thing.pos for thing in objects if isinstance(thing, Marker)}

        self._grounds, self._linked, self._opacity = Memo(self._ground), Memo(self._links), Memo(self._opaque)
        self.ground = self._grounds.__getitem__
        self.links = self._linked.__getitem__
        self.opaque = self._opacity.__getitem__
        self.views = lru_cache(maxsize=4)(self._views_from)
        self.walks = lru_cache(maxsize=16)(self._walks_from)
        self.pool = lru_cache(maxsize=VIEWS_KEPT)(self._pool)
        self._sightlines = sightlines_of(content.floors)
        self.layout = self._sightlines.layout
        self._walls: Walls | None = None

    def area(self, cell: Pos) -> str:
        return self._area_names.get(cell, "")

    def middle(self, area: str) -> Pos:
        cells = [cell for cell, name in self._area_names.items() if name == area]
        x, y = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
        return min(cells, key=lambda cell: (not self.walkable(cell), (cell.x - x) ** 2 + (cell.y - y) ** 2))

    def view(self, origin: Pos) -> Cells:
        """All that is in line of sight, lit or not."""
        return self.pool(origin, self._sight)

    def walls(self) -> Walls:
        if self._walls is None:
            self._walls = self._sightlines.walls()
            self._walls.set({door: self.opaque(door) for door in self.doors})
        return self._walls

    def walkable(self, cell: Pos) -> bool:
        return self.ground(cell) is Ground.FLOOR and cell not in self.solid

    def touches(self, cell: Pos, other: Pos) -> bool:
        """Arm's reach: the eight neighbours, but not round the corner of a wall or a shut door."""
        return other in block(cell) and can_reach(cell, other, self.opaque)

    def airways(self, cell: Pos) -> tuple[Pos, ...]:
        """Like `links`, for what needs no floor: sound, and things that float."""
        return tuple(step for step, sides in neighbours(cell) if not sides and not self._is_wall(step))

    def door_moved(self, cell: Pos) -> None:
        self.revision += 1
        shut = self._opacity[cell] = self._opaque(cell)
        self.walls().set({cell: shut})
        self.views.cache_clear()
        self.pool.cache_clear()

    def rebuilt(self) -> None:
        """Call it when a door or something solid comes or goes."""
        for memo in (self._grounds, self._linked, self._opacity):
            memo.clear()
        for cache in (self.views, self.walks, self.pool):
            cache.cache_clear()
        self._walls = None
        self.lamps_changed()

    def lamps_changed(self) -> None:
        self.lamps.clear()
        self.revision += 1

    def _pool(self, origin: Pos, radius: int) -> Cells:
        """Where a light at `origin` falls."""
        return self._sightlines.field(origin, radius, self.walls())

    def _views_from(self, *origins: Pos) -> Cells:
        return self.layout.union([self.pool(origin, self._sight) for origin in origins])

    def _walks_from(self, origin: Pos, limit: int) -> dict[Pos, int]:
        """How many steps away each cell is, with every door open and no one in the way."""
        steps, rim = {origin: 0}, {origin}
        for taken in range(1, limit + 1):
            rim = set[Pos]().union(*map(self.links, rim)).difference(steps)
            steps |= dict.fromkeys(rim, taken)
        return steps

    def _opaque(self, cell: Pos) -> bool:
        return not self.doors[cell][1].open if cell in self.doors else self._is_wall(cell)

    def _ground(self, cell: Pos) -> Ground:
        """A door makes floor of the wall that it is set in."""
        if cell in self.doors:
            return Ground.FLOOR
        rows, columns = self._floors[cell.floor].shape
        inside = 0 <= cell.x < columns and 0 <= cell.y < rows
        return GROUNDS[int(self._floors[cell.floor][cell.y, cell.x])] if inside else Ground.NOTHING

    def _links(self, cell: Pos) -> tuple[Pos, ...]:
        """Where one step leads, with every door open."""
        is_doorway = self.doors.__contains__
        return tuple(
            step
            for step, _ in neighbours(cell)
            if self.walkable(step) and can_step(cell, step, self._is_wall, is_doorway)
        )

    def _is_wall(self, cell: Pos) -> bool:
        return self.ground(cell) in SOLID
