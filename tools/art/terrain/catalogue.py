"""Every file that this package makes, by its path under assets/."""

from functools import cache

import pygame as pg

from tools.art.terrain import dressing, floors, pit, props, river, stonework, walls
from tools.art.terrain.tileset import Tileset


@cache
def tilesets() -> list[Tileset]:
    return [
        floors.tileset(),
        *(walls.tileset(style) for style in stonework.styles()),
        river.tileset(),
        pit.tileset(),
        *dressing.tilesets(),
    ]


def pictures() -> dict[str, pg.Surface]:
    sheets = {f"tilesets/{tileset.name}.png": tileset.picture() for tileset in tilesets()}
    return sheets | {f"sprites/props/{name}.png": picture for name, picture in props.pictures().items()}


def documents() -> dict[str, str]:
    sheets = {f"tilesets/{tileset.name}.tsx": tileset.tsx() for tileset in tilesets()}
    return sheets | {"tilesets/props.tsx": props.tsx()}
