"""Things that stand on a cell, anchored by the middle of their bottom edge.

`name@pose` is another pose of `name`; `name@1` to `name@3` are the later frames of its animation.
"""

import pygame as pg

from tools.art.terrain.props import basin, doors, fittings, flames, furnishings, mechanisms, tipped
from tools.art.terrain.tileset import child, document, tileset_element

GROUPS = (doors, flames, fittings, furnishings, mechanisms, tipped, basin)
NUMBERS_A_GROUP = 100  # so that a new prop, put last in its group, renumbers no other


def pictures() -> dict[str, pg.Surface]:
    return {name: picture for group in GROUPS for name, picture in group.pictures().items()}


def numbers() -> dict[str, int]:
    return {
        name: number
        for index, group in enumerate(GROUPS)
        for number, name in enumerate((n for n in group.pictures() if "@" not in n), index * NUMBERS_A_GROUP)
    }


def tsx(title: str, drawn: dict[str, pg.Surface], numbered: dict[str, int]) -> str:
    """Returns a tileset that lets Tiled show the props. The game goes by the `sprite` property."""
    width, height = (max(picture.size[axis] for picture in drawn.values()) for axis in (0, 1))
    root = tileset_element(title, width, height, len(numbered), columns=0)
    for name, number in numbered.items():
        tile, size = child(root, "tile", id=number), drawn[name].size
        child(
            child(tile, "properties"), "property", name="sprite", value=f"props/{name.removesuffix('_side')}"
        )
        child(tile, "image", source=f"../sprites/props/{name}.png", width=size[0], height=size[1])
    return document(root)
