"""Lays out all that a recipe could use as one floor, so that the loader checks it whatever the seed."""

from game.content.dungeon_builder import PlacedRooms
from game.content.floors import Ground
from game.content.loaded_recipe import NEW_WAY, OLD_WAY, LoadedRecipe, drawn_room_at, map_at
from game.content.tiled.object_shapes import Box

_APART, _ACROSS = 44, 23  # cells from one room of the catalogue to the next, and rooms in a row


def catalogue_floor(recipe: LoadedRecipe) -> PlacedRooms:
    """Returns one floor with every drawn room, place and fixture on it, so that all can be checked."""
    entry = recipe.entry
    used: list[str | None] = [id for place in entry.places for id in place.fixtures]
    used += [*entry.arrival, entry.prize, entry.door]
    used += [id for each in entry.obstacles for id in (each.bar, each.answer)]
    fixtures = [id for id in dict.fromkeys(used) if id and recipe.fixture(id).class_]
    cells = [(n % 100 * 2, -2 * (n // 100) - 9) for n in range(len(fixtures) + len(entry.places) + 3)]
    free = iter(cells)
    things = [
        recipe.new_object("start", next(free)),
        *(recipe.new_object("marker", next(free), name) for name in (OLD_WAY, NEW_WAY)),
    ]
    things += [recipe.fixture_object(id, next(free)) for id in fixtures]
    things += [
        recipe.area_object(place, place.name, Box(x, y, x + 1, y + 1))
        for place, (x, y) in zip(entry.places, free, strict=True)
    ]
    rooms = [
        drawn_room_at(
            room,
            (n % _ACROSS * _APART - room.map.bounds.left, n // _ACROSS * _APART - room.map.bounds.top),
        )
        for n, room in enumerate(recipe.rooms)
    ]
    return [map_at(recipe.plain_map(dict.fromkeys(cells, Ground.FLOOR), things), (0, 0)), *rooms]
