"""A recipe with its drawn rooms read. It and a seed are all that the generator needs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.content.definitions.adventures import Adventure
from game.content.definitions.recipes import FixtureDef, Place, Recipe
from game.content.drawn_rooms import DrawnRoom
from game.content.field_types import Source
from game.content.floors import Cell, Ground
from game.content.packs.entries import Entries
from game.content.paths import AllowedPaths
from game.content.themes.plain_layout import plain_tile
from game.content.themes.theme_loading import ThemeLoader
from game.content.tiled.object_shapes import Box, Shape
from game.content.tiled.rooms import PlacedObject, RoomMap
from game.content.tiled.tile_layers import Patch
from game.content.tiled.world_files import Placement

# The markers that the scene `collapse` may change.
OLD_WAY, NEW_WAY = "old_way", "new_way"
_GROUNDS = [Ground.NOTHING, Ground.FLOOR, Ground.WATER, Ground.PIT]


@dataclass(frozen=True, eq=False)
class LoadedRecipe:
    """Also makes the map objects of a generated floor. Effects change the `reshaped` markers' ground."""

    adventure: Adventure
    entry: Recipe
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
        floors = self.entries.merged["recipes"][self.entry.id].node.get("floors")
        return floors.items[number].source if floors and floors.items else self.entry.source

    def new_object(self, kind: str, cell: Cell, name: str = "", **properties: str) -> PlacedObject:
        """Returns a map object of this class, as if it had been drawn in Tiled."""
        x, y = cell
        return PlacedObject(
            0, kind, name, True, Shape("point", ((x + 0.5, y + 0.5),)), properties, self.entry.source
        )

    def fixture_object(self, id: str, cell: Cell) -> PlacedObject:
        fixture = self.fixture(id)
        return replace(
            self.new_object(fixture.class_, cell, fixture.name),
            properties=fixture.properties,
            source=fixture.source,
        )

    def area_object(self, place: Place, name: str, box: Box, scene: str = "") -> PlacedObject:
        left, top, right, bottom = box
        given = {"text": place.text, "ambience": place.ambience, "theme": place.theme, "scene": scene}
        return replace(
            self.new_object("area", (0, 0), name, **{key: value for key, value in given.items() if value}),
            shape=Shape("rectangle", ((left, top), (left, bottom), (right, bottom), (right, top))),
        )

    def plain_map(self, ground: Mapping[Cell, Ground], objects: list[PlacedObject]) -> RoomMap:
        """Returns the map that painting this ground with plain tiles would give."""
        xs, ys = np.array(list(ground)).T
        box = Box(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
        cells = np.zeros((box.bottom - box.top, box.right - box.left), np.intp)
        cells[ys - box.top, xs - box.left] = list(ground.values())
        patch = Patch(box, cells, [None, *map(plain_tile, _GROUNDS[1:])], _GROUNDS)
        return RoomMap(self.entry.source, (1, 1), box, [patch], objects, ())


def drawn_room_at(room: DrawnRoom, origin: Cell) -> tuple[Placement, RoomMap]:
    return map_at(replace(room.map, tile_size=(1, 1), objects=room.objects), origin)


def map_at(room: RoomMap, origin: Cell) -> tuple[Placement, RoomMap]:
    return Placement(Path(room.source.file), AllowedPaths(()), *origin, room.source), room
