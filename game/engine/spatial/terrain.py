"""The real map: ground, areas, doors and lines of sight."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.floors import Ground
from game.content.grid_geometry import SOLID, block, neighbours
from game.content.map_objects import Area, Crossing, Locked, Marker
from game.engine.components.objects import Door
from game.rules.fov import field_of_view
from game.rules.grid import Pos
from game.rules.step_and_reach import can_reach, can_step

GROUNDS = tuple(Ground)
CELLS_KEPT, FIELDS_KEPT = 2**16, 1024


class _Field(NamedTuple):
    """A cached field of view. It is used only while each door that it met is as open or shut as it was."""

    cells: frozenset[Pos]
    walls: frozenset[Pos]  # those of `cells` that are opaque
    doors: list[tuple[Door, bool]]


class Terrain:
    def __init__(self, content: Content, sight: int) -> None:
        self._floors = [floor.ground for floor in content.floors]
        self._sight = sight
        self._doors: dict[Pos, tuple[int, Door]] = {}
        self.doors: Mapping[Pos, tuple[int, Door]] = self._doors
        self._door_cells: set[Pos] = set()  # two sets meet far sooner than a set and a dictionary
        self._traps: dict[Pos, list[int]] = {}
        self.traps: Mapping[Pos, list[int]] = self._traps
        self._trap_cells: set[Pos] = set()
        self._solid: set[Pos] = set()
        self.solid: Set[Pos] = self._solid
        self._spans: dict[int, tuple[Pos, ...]] = {}
        self.spans: Mapping[int, tuple[Pos, ...]] = self._spans  # solid things that are larger than a cell
        self._changed: dict[Pos, Ground] = {}  # over the floors' arrays, which every game shares
        self._obscured: set[Pos] = set()
        self.obscured: Set[Pos] = self._obscured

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
        self.fall_scenes = {
            cell: thing.fall_scene
            for thing in objects
            if isinstance(thing, Crossing) and thing.fall_scene
            for cell in thing.cells
        }
        self.keys = {thing.key for thing in objects if isinstance(thing, Locked) and thing.key}
        self.markers = {thing.name: thing.pos for thing in objects if isinstance(thing, Marker)}
        self.named_cells: dict[str, tuple[Pos, ...]] = {}  # markers of one name are one place
        for marker in (thing for thing in objects if isinstance(thing, Marker)):
            self.named_cells[marker.name] = (*self.named_cells.get(marker.name, ()), *marker.cells)

        self._new_caches()

    def area(self, cell: Pos) -> str:
        return self._area_names.get(cell, "")

    def middle(self, area: str) -> Pos:
        cells = [cell for cell, name in self._area_names.items() if name == area]
        x, y = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
        return min(cells, key=lambda cell: (not self.walkable(cell), (cell.x - x) ** 2 + (cell.y - y) ** 2))

    def view(self, origin: Pos) -> frozenset[Pos]:
        """Returns the cells in line of sight, lit or not."""
        return self._field(origin, self._sight).cells

    def views(self, origins: Iterable[Pos]) -> frozenset[Pos]:
        """Returns the cells in line of sight from any of the origins."""
        return frozenset[Pos]().union(*map(self.view, origins))

    def walls_in_view(self, origin: Pos) -> frozenset[Pos]:
        """Returns the walls and shut doors that are in line of sight."""
        return self._field(origin, self._sight).walls

    def pool(self, origin: Pos, radius: int) -> frozenset[Pos]:
        """Returns the cells in line of sight within `radius`, which is where a light at `origin` falls."""
        return self._field(origin, radius).cells

    def blast(self, origin: Pos, radius: int) -> frozenset[Pos]:
        """Returns the cells within `radius` that no wall or shut door shields. Smoke shields nothing."""
        pool = self.pool(origin, radius)
        return pool if pool.isdisjoint(self._obscured) else field_of_view(origin, radius, self.opaque)

    def opaque(self, cell: Pos) -> bool:
        """Returns whether a cell is a wall or a shut door."""
        return not self._doors[cell][1].open if cell in self._doors else self.is_wall(cell)

    def doors_among(self, cells: frozenset[Pos]) -> frozenset[Pos]:
        return cells & self._door_cells

    def traps_among(self, cells: frozenset[Pos]) -> set[int]:
        return {id for cell in cells & self._trap_cells for id in self._traps[cell]}

    def add_trap(self, id: int, cells: Iterable[Pos]) -> None:
        for cell in cells:
            self._traps.setdefault(cell, []).append(id)
            self._trap_cells.add(cell)

    def set_door(self, cell: Pos, door: tuple[int, Door] | None) -> None:
        """Puts a door, with its id, in a cell, or takes it out."""
        if door:
            self._doors[cell] = door
            self._door_cells.add(cell)
        else:
            self._doors.pop(cell, None)
            self._door_cells.discard(cell)
        self._new_caches()

    def set_solid(self, cell: Pos, solid: bool) -> None:
        (self._solid.add if solid else self._solid.discard)(cell)
        self._new_caches()

    def set_span(self, id: int, cells: tuple[Pos, ...]) -> None:
        """Makes all the cells of a large thing solid, or with none, takes it out."""
        self._solid.difference_update(self._spans.pop(id, ()))
        if cells:
            self._spans[id] = cells
        self._solid.update(*self._spans.values())
        self._new_caches()

    def spans_among(self, cells: Set[Pos]) -> set[int]:
        return {id for id, own in self._spans.items() if not cells.isdisjoint(own)}

    def set_ground(self, cells: Mapping[Pos, Ground]) -> None:
        self._changed |= cells
        self._new_caches()

    def set_obscured(self, cells: Iterable[Pos], obscured: bool) -> None:
        """Makes cells stop sight and light as smoke does, or clears them. Steps and reach pass as before."""
        before = len(self._obscured)
        (self._obscured.update if obscured else self._obscured.difference_update)(cells)
        if len(self._obscured) != before:
            self._new_fields()

    def _new_caches(self) -> None:
        """Starts every cache afresh. Each setter calls this, so none can be out of date."""
        self.ground = lru_cache(CELLS_KEPT)(self._ground)
        self.is_wall = lru_cache(CELLS_KEPT)(self._is_wall)
        self.links = lru_cache(CELLS_KEPT)(self._links)
        self.walks = lru_cache(16)(self._walks_from)
        self._new_fields()

    def _new_fields(self) -> None:
        self._fields: Callable[[Pos, int], list[_Field]] = lru_cache(FIELDS_KEPT)(lambda origin, radius: [])

    def walkable(self, cell: Pos) -> bool:
        return self.ground(cell) is Ground.FLOOR and cell not in self.solid

    def touches(self, cell: Pos, other: Pos) -> bool:
        """Returns whether `other` is a neighbour, and not round the corner of a wall or a shut door."""
        return other in block(cell) and can_reach(cell, other, self.opaque)

    def airways(self, cell: Pos) -> tuple[Pos, ...]:
        """Returns where one step leads for what needs no floor: sound, and things that float."""
        return tuple(step for step, sides in neighbours(cell) if not sides and not self.is_wall(step))

    def _field(self, origin: Pos, radius: int) -> _Field:
        known = self._fields(origin, radius)
        for field in known:
            for door, was_open in field.doors:
                if door.open != was_open:
                    break
            else:
                return field
        met: dict[Pos, Door] = {}
        doors, is_wall, obscured = self._doors, self.is_wall, self._obscured

        def is_opaque(cell: Pos) -> bool:
            if cell not in doors:
                return is_wall(cell) or cell in obscured
            met[cell] = door = doors[cell][1]
            return not door.open or cell in obscured

        cells = field_of_view(origin, radius, is_opaque)
        walls = frozenset((*filter(is_wall, cells), *filter(self.opaque, cells.intersection(met))))
        known.append(_Field(cells, walls, [(door, door.open) for door in met.values()]))
        return known[-1]

    def _walks_from(self, origin: Pos, limit: int) -> dict[Pos, int]:
        """Returns how many steps away each cell is, with every door open and no one in the way."""
        steps, rim = {origin: 0}, {origin}
        for taken in range(1, limit + 1):
            rim = set[Pos]().union(*map(self.links, rim)).difference(steps)
            steps |= dict.fromkeys(rim, taken)
        return steps

    def _ground(self, cell: Pos) -> Ground:
        """Returns the ground of a cell. A door makes floor of the wall that it is set in."""
        if cell in self.doors:
            return Ground.FLOOR
        if cell in self._changed:
            return self._changed[cell]
        rows, columns = self._floors[cell.floor].shape
        inside = 0 <= cell.x < columns and 0 <= cell.y < rows
        return GROUNDS[int(self._floors[cell.floor][cell.y, cell.x])] if inside else Ground.NOTHING

    def _links(self, cell: Pos) -> tuple[Pos, ...]:
        """Returns where one step leads, with every door open."""
        is_doorway = self.doors.__contains__
        return tuple(
            step
            for step, _ in neighbours(cell)
            if self.walkable(step) and can_step(cell, step, self.is_wall, is_doorway)
        )

    def _is_wall(self, cell: Pos) -> bool:
        return self.ground(cell) in SOLID
