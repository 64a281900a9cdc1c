"""A Tiled room that the generator may use, with its doorways and the places for its monsters."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.content.definitions.recipes import ByDepth
from game.content.field_types import Words
from game.content.floors import Cell, Ground
from game.content.problems import Fault, spelling_hint
from game.content.text_normalisation import as_id
from game.content.tiled.object_shapes import Box
from game.content.tiled.rooms import PlacedObject, RoomMap
from game.rules.grid import SIDES

ROLES = ("front", "back", "loot")
ARRIVAL = "arrival"  # the marker on which the party comes into a floor
LARGEST = 40  # cells a side
_OPPOSITE = {"east": "west", "west": "east"}


class RoomProperties(ByDepth):
    """The properties of a drawn room's map."""

    tags: Words
    mirror: bool = True
    always: bool = False


@dataclass(frozen=True, eq=False)
class DrawnRoom:
    """`map` still has its doorways and spots, which `objects` leaves out."""

    map: RoomMap
    properties: RoomProperties

    @cached_property
    def ground(self) -> dict[Cell, Ground]:
        """The ground of each cell that has any, as the room begins."""
        ground: dict[Cell, Ground] = {}
        for patch in self.map.patches:
            shown = all(switch.shown for switch in patch.switches)
            for y, row in enumerate(patch.cells.tolist(), patch.box.top):
                for x, number in enumerate(row, patch.box.left):
                    tile = patch.tiles[number]
                    if tile and not tile.ornament and patch.grounds[number]:
                        # No passage may touch what a layer could lay open.
                        kind = patch.grounds[number] if shown else Ground.FLOOR
                        ground[x, y] = max(ground.get((x, y), Ground.NOTHING), kind)
        return ground

    @cached_property
    def doorways(self) -> list[tuple[Cell, Cell]]:
        """Each doorway's cell, with each way out of the room from it."""
        return [(each.shape.centre, way) for each in self._of("doorway") for way in self._ways_out(each)]

    @cached_property
    def objects(self) -> list[PlacedObject]:
        return [each for each in self.map.objects if as_id(each.kind) not in ("doorway", "spot")]

    @cached_property
    def arrival(self) -> Cell | None:
        return next((each.shape.centre for each in self._of("marker") if each.name == ARRIVAL), None)

    @cached_property
    def monsters(self) -> list[str]:
        """The kind of each monster that is drawn in a group."""
        return [
            as_id(each.properties.get("monster", ""))
            for each in self._of("monster")
            if "group" in each.properties
        ]

    def has_tag(self, tag: str) -> bool:
        return as_id(tag) in map(as_id, self.properties.tags)

    def spots(self, role: str) -> list[Cell]:
        return [each.shape.centre for each in self._of("spot") if _role(each) == role]

    def check(self) -> None:
        """Raises `Fault` if the generator could not use it."""
        left, top, right, bottom = self.map.bounds
        if max(right - left, bottom - top) > LARGEST:
            raise Fault(self.map.source, f"this room is over the limit of {LARGEST} x {LARGEST} cells")
        if not self._of("doorway"):
            how = "Put an object of the class 'doorway' on each cell at its edge where a passage may join"
            raise Fault(self.map.source, f"this room has no doorway. {how}")
        for each in (*self._of("doorway"), *self._of("spot")):
            if self.ground.get(each.shape.centre) != Ground.FLOOR:
                raise Fault(each.source, f"this {each.kind} is not on the floor, at cell {each.shape.centre}")
        for each in self._of("doorway"):
            if not self._ways_out(each):
                raise Fault(
                    each.source, "this doorway is not at the room's edge. It needs an empty cell beside it"
                )
        for each in self._of("spot"):
            if _role(each) not in ROLES:
                raise Fault(
                    each.source, f"a spot's role cannot be '{_role(each)}'{spelling_hint(_role(each), ROLES)}"
                )
        if self.has_tag("entrance") and not (self.arrival and len(self._of("doorway")) > 1):
            raise Fault(self.map.source, f"an entrance needs two doorways, and a marker named '{ARRIVAL}'")

    @cached_property
    def mirrored(self) -> "DrawnRoom":
        """The room with east and west changed over."""
        patches = [
            replace(
                patch,
                box=_flipped(patch.box),
                cells=patch.cells[:, ::-1],
                tiles=[
                    tile and (tile if tile.stands_for else replace(tile, flip_x=not tile.flip_x))
                    for tile in patch.tiles
                ],
            )
            for patch in self.map.patches
        ]
        objects = list(map(_mirrored_object, self.map.objects))
        return replace(
            self, map=replace(self.map, bounds=_flipped(self.map.bounds), patches=patches, objects=objects)
        )

    def _of(self, kind: str) -> list[PlacedObject]:
        return [each for each in self.map.objects if as_id(each.kind) == kind and each.shown]

    def _ways_out(self, doorway: PlacedObject) -> list[Cell]:
        x, y = doorway.shape.centre
        return [(dx, dy) for dx, dy in SIDES if (x + dx, y + dy) not in self.ground]


def _role(spot: PlacedObject) -> str:
    return as_id(spot.properties.get("role", "front"))


def _flipped(box: Box) -> Box:
    return Box(-box.right, box.top, -box.left, box.bottom)


def _mirrored_object(thing: PlacedObject) -> PlacedObject:
    shape, properties = thing.shape, dict(thing.properties)
    if shape.kind == "point":  # it may lie on the line between two cells
        shape = replace(shape, points=((shape.centre[0] + 0.5, shape.centre[1] + 0.5),))
    if side := properties.get("plain_from"):
        properties["plain_from"] = _OPPOSITE.get(as_id(side), side)
    return replace(
        thing, shape=replace(shape, points=tuple((-x, y) for x, y in shape.points)), properties=properties
    )
