"""Every file that this package makes, by its path under assets/."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pygame as pg

from tools.art.terrain import (
    channels,
    court,
    crypts,
    dressing,
    floors,
    garden,
    keep,
    mint,
    pit,
    plain,
    props,
    river,
    stonework,
    unlit,
    valley,
    walls,
)
from tools.art.terrain.tileset import TilesetBuilder

PLACES = {
    "valley": valley,
    "keep": keep,
    "crypts": crypts,
    "mint": mint,
    "unlit": unlit,
    "garden": garden,
    "court": court,
}
PARTS = ("common", *PLACES)
# The ends of the names of the tilesets that are laid over floor or wall, and are neither.
ORNAMENTS = (
    *("inlays", "litter", "recesses", "hangings", "furniture", "rubble"),
    *("_dressing", "_ornament", "_hall", "_workrooms", "_cords"),
)


class TerrainPart(NamedTuple):
    tilesets: list[TilesetBuilder]
    props: dict[str, pg.Surface]
    collections: dict[str, dict[str, int]]  # the number of each prop, in a tileset of that name


@cache
def part(name: str) -> TerrainPart:
    if name in PLACES:
        drawn = PLACES[name].pictures()
        numbers = {prop: number for number, prop in enumerate(prop for prop in drawn if "@" not in prop)}
        return TerrainPart(PLACES[name].tilesets(), drawn, {f"{name}_props": numbers} if numbers else {})
    masonry = (walls.tileset(style) for style in stonework.styles())
    common = [floors.tileset(), *masonry, river.tileset(), pit.tileset(), *dressing.tilesets()]
    common += [plain.tileset(), channels.tileset()]
    return TerrainPart(common, props.pictures(), {"props": props.numbers()})


def tilesets(parts: tuple[str, ...] = PARTS) -> list[TilesetBuilder]:
    found = [tileset for name in parts for tileset in part(name).tilesets]
    return [replace(each, role="ornament") if each.name.endswith(ORNAMENTS) else each for each in found]


def pictures(parts: tuple[str, ...] = PARTS) -> dict[str, pg.Surface]:
    sheets = {f"tilesets/{tileset.name}.png": tileset.picture() for tileset in tilesets(parts)}
    return sheets | {
        f"sprites/props/{prop}.png": picture for name in parts for prop, picture in part(name).props.items()
    }


def documents(parts: tuple[str, ...] = PARTS) -> dict[str, str]:
    sheets = {f"tilesets/{tileset.name}.tsx": tileset.tsx() for tileset in tilesets(parts)}
    return sheets | {
        f"tilesets/{title}.tsx": props.tsx(title, own.props, numbers)
        for own in map(part, parts)
        for title, numbers in own.collections.items()
    }
