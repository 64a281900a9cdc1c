"""A recipe with its drawn rooms read: all that the generator needs, but for a seed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.content.definitions.adventures import Adventure
from game.content.definitions.recipes import MOST_DRAWN_ROOMS, FixtureDef, Place, Recipe
from game.content.drawn_rooms import DrawnRoom, RoomProperties
from game.content.field_types import Source
from game.content.file_names import MAP_SUFFIXES, is_system_file, names_in, on_disk
from game.content.file_watcher import depend_on
from game.content.floor_set import PlacedRooms
from game.content.floors import Ground
from game.content.packs.entries import Entries
from game.content.packs.field_specs import fields_of
from game.content.packs.folders import folder_holding
from game.content.packs.node_validator import NodeValidator
from game.content.packs.yaml_nodes import Node
from game.content.paths import AllowedPaths, is_inside
from game.content.problems import Fault, ProblemReport, misspelt, spelling_hint
from game.content.text_normalisation import as_id
from game.content.themes.preparation import plain_tile
from game.content.themes.theme_loading import ThemeLoader
from game.content.tiled.object_shapes import Box, Cell, Shape
from game.content.tiled.rooms import PlacedObject, RoomMap, RoomReader
from game.content.tiled.tile_layers import Patch
from game.content.tiled.world_files import Placement

# The markers that the scene `collapse` may change.
OLD_WAY, NEW_WAY = "old_way", "new_way"
_GROUNDS = [Ground.NOTHING, Ground.FLOOR, Ground.WATER, Ground.PIT]
_APART, _ACROSS = 44, 23  # cells from one room of the catalogue to the next, and rooms in a row


@dataclass(frozen=True, eq=False)
class Blueprint:
    adventure: Adventure
    recipe: Recipe
    rooms: tuple[DrawnRoom, ...]
    entries: Entries
    themes: ThemeLoader
    reshaped: frozenset[str]

    def fixture(self, id: str) -> FixtureDef:
        fixture: FixtureDef = self.entries.built["fixtures"][id]
        return fixture

    def cost(self, monster: str) -> int:
        cost: int = self.entries.built["monsters"][monster].budget_cost
        return cost

    def floor_source(self, number: int) -> Source:
        floors = self.entries.merged["recipes"][self.recipe.id].node.get("floors")
        return floors.items[number].source if floors and floors.items else self.recipe.source

    def thing(self, kind: str, cell: Cell, name: str = "", **properties: str) -> PlacedObject:
        """Returns an object of the generator's own."""
        x, y = cell
        return PlacedObject(
            0, kind, name, True, Shape("point", ((x + 0.5, y + 0.5),)), properties, self.recipe.source
        )

    def placed(self, id: str, cell: Cell) -> PlacedObject:
        fixture = self.fixture(id)
        return replace(
            self.thing(fixture.class_, cell, fixture.name),
            properties=fixture.properties,
            source=fixture.source,
        )

    def area(self, place: Place, name: str, box: Box, scene: str = "") -> PlacedObject:
        left, top, right, bottom = box
        given = {"text": place.text, "ambience": place.ambience, "theme": place.theme, "scene": scene}
        return replace(
            self.thing("area", (0, 0), name, **{key: value for key, value in given.items() if value}),
            shape=Shape("rectangle", ((left, top), (left, bottom), (right, bottom), (right, top))),
        )

    def plain_map(self, ground: Mapping[Cell, Ground], objects: list[PlacedObject]) -> RoomMap:
        """Returns the map that painting this ground with plain tiles would give."""
        xs, ys = np.array(list(ground)).T
        box = Box(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
        cells = np.zeros((box.bottom - box.top, box.right - box.left), np.intp)
        cells[ys - box.top, xs - box.left] = list(ground.values())
        patch = Patch(box, cells, [None, *map(plain_tile, _GROUNDS[1:])], _GROUNDS)
        return RoomMap(self.recipe.source, (1, 1), box, [patch], objects, ())

    def catalogue(self) -> PlacedRooms:
        """Returns one floor with every drawn room, place and fixture on it, so that all can be checked."""
        recipe = self.recipe
        used = [id for place in recipe.places for id in place.fixtures] + [
            *recipe.arrival,
            recipe.prize,
            recipe.door,
        ]
        used += [id for each in recipe.obstacles for id in (each.bar, each.answer)]
        fixtures = [id for id in dict.fromkeys(used) if id and self.fixture(id).class_]
        cells = [(n % 100 * 2, -2 * (n // 100) - 9) for n in range(len(fixtures) + len(recipe.places) + 3)]
        free = iter(cells)
        things = [
            self.thing("start", next(free)),
            *(self.thing("marker", next(free), name) for name in (OLD_WAY, NEW_WAY)),
        ]
        things += [self.placed(id, next(free)) for id in fixtures]
        things += [
            self.area(place, place.name, Box(x, y, x + 1, y + 1))
            for place, (x, y) in zip(recipe.places, free, strict=True)
        ]
        rooms = [
            at(
                room,
                (n % _ACROSS * _APART - room.map.bounds.left, n // _ACROSS * _APART - room.map.bounds.top),
            )
            for n, room in enumerate(self.rooms)
        ]
        return [placement(self.plain_map(dict.fromkeys(cells, Ground.FLOOR), things), (0, 0)), *rooms]


def at(room: DrawnRoom, origin: Cell) -> tuple[Placement, RoomMap]:
    return placement(replace(room.map, tile_size=(1, 1), objects=room.objects), origin)


def placement(room: RoomMap, origin: Cell) -> tuple[Placement, RoomMap]:
    return Placement(Path(room.source.file), AllowedPaths(()), *origin, room.source), room


def read_drawn_rooms(
    recipe: Recipe, entries: Entries, reader: RoomReader, report: ProblemReport
) -> Iterator[DrawnRoom]:
    """Yields the recipe's rooms that have no fault. One from a later pack replaces one of its file's name."""
    node = entries.merged["recipes"][recipe.id].node
    files = {as_id(path.stem): (path, allowed) for path, allowed in _room_files(recipe, node, entries)}
    if len(files) > MOST_DRAWN_ROOMS:
        raise Fault(
            recipe.source, f"{len(files):,} rooms is over the limit of {MOST_DRAWN_ROOMS} for a recipe"
        )
    asked = list(dict.fromkeys(as_id(tag) for floor in recipe.floors for tag in floor.drawn))
    for _, (path, allowed) in sorted(files.items()):
        with report.catching():
            drawn = reader.read(path, allowed)
            if properties := _properties(drawn, entries, report):
                (room := DrawnRoom(drawn, properties)).check()
                if not any(map(room.has_tag, asked)):
                    hint = spelling_hint(as_id(properties.tags[0]), asked)
                    report.warn(drawn.source, f"no floor asks for a room with any of these tags{hint}")
                yield room


def _room_files(recipe: Recipe, node: Node, entries: Entries) -> Iterator[tuple[Path, AllowedPaths]]:
    link = node.get("rooms")
    if recipe.rooms and link and (owner := folder_holding(link.source, entries.folders)):
        folder = on_disk(Path(link.source.file).parent / recipe.rooms.replace("\\", "/").replace("\0", ""))
        if not (owner.allowed.holds(folder) and folder.is_dir()):
            raise Fault(link.source, f"rooms: the pack has no folder '{recipe.rooms}'")
        depend_on(folder)
        names = (name for name in sorted(names_in(folder)) if not is_system_file(name))
        yield from ((folder / name, owner.allowed) for name in names if _is_map(Path(name)))
    for pack in entries.folders:
        for path in pack.files:
            if (
                _is_map(path)
                and is_inside(path, pack.root)
                and [*map(as_id, path.parent.parts[-2:])] == ["rooms", recipe.id]
            ):
                yield path, pack.allowed


def _is_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


def _properties(room: RoomMap, entries: Entries, report: ProblemReport) -> RoomProperties | None:
    fields = fields_of(RoomProperties)
    for name in room.properties.keys() - fields.keys():
        if meant := misspelt(name, fields):
            report.warn(room.source, f"unknown map property '{name}'. Did you mean '{meant}'?")
    if not room.properties.get("tags", "").strip(" ,"):
        raise Fault(room.source, "this room has no tags. Give the map the property 'tags', such as 'fight'")
    pairs = tuple((name, Node(room.source, text)) for name, text in room.properties.items() if name in fields)
    return NodeValidator("this room", "rooms", entries.index, report).build(
        RoomProperties, Node(room.source, pairs=pairs)
    )
