"""Finds the built-in stonework with which to draw a wall that play has changed."""

from functools import cache
from pathlib import Path

from game.content.field_types import Source
from game.content.themes.theme_loading import TILESETS, WallTiles, wall_tiles
from game.content.themes.theme_tileset import built_in_sheet

MASONRY = TILESETS / "masonry.png"


@cache
def walls_of(picture: Path) -> WallTiles | None:
    """Returns the walls of the built-in tileset that has this picture, if it has any."""
    tileset = picture.with_suffix(".tsx")
    if not tileset.is_file() or not (sheet := built_in_sheet(tileset)).has_terrain("Wall face"):
        return None
    return wall_tiles(sheet, Source())
