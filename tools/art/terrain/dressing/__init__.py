"""What makes one room unlike another: three tilesets, for the floor, the walls and the space between."""

from tools.art.terrain.dressing import furniture, hangings, inlays, litter, recesses, rubble
from tools.art.terrain.tileset import CELL, Tileset


def tilesets() -> list[Tileset]:
    flat, hung, standing = Tileset("litter"), Tileset("hangings"), Tileset("furniture")
    for name, picture in (inlays.pictures() | litter.pictures()).items():
        flat.add(name, picture)
    for name, picture in (recesses.pictures() | hangings.pictures()).items():
        hung.add(name, picture)
    for name, picture in (furniture.pictures() | rubble.pictures()).items():
        depth = furniture.DEPTHS.get(name, 1)
        standing.add(name, picture, "obstacle", overhang=picture.height // CELL - depth)
    return [flat, hung, standing]
