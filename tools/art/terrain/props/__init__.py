"""Things that stand on a cell, anchored by the middle of their bottom edge.

`name@pose` is another pose of `name`; `name@1` to `name@3` are the later frames of its animation.
"""

import pygame as pg

from tools.art.terrain.props import doors, fittings, flames, furnishings
from tools.art.terrain.tileset import child, document, tileset_element


def pictures() -> dict[str, pg.Surface]:
    return doors.pictures() | flames.pictures() | fittings.pictures() | furnishings.pictures()


def stills() -> dict[str, pg.Surface]:
    return {name: picture for name, picture in pictures().items() if "@" not in name}


def tsx() -> str:
    """Lets Tiled show a prop where it stands. The game goes by the object's `sprite` property."""
    shown = stills()
    width, height = (max(picture.size[axis] for picture in shown.values()) for axis in (0, 1))
    root = tileset_element("props", width, height, len(shown), columns=0)
    for number, (name, picture) in enumerate(shown.items()):
        tile = child(root, "tile", id=number)
        child(child(tile, "properties"), "property", name="sprite", value=f"props/{name}")
        child(
            tile, "image", source=f"../sprites/props/{name}.png", width=picture.width, height=picture.height
        )
    return document(root)
