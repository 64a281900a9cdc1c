"""Themes, which supply the walls and ornaments of a plainly painted floor."""

from pydantic import Field

from game.content.definitions.base import Definition
from game.content.field_types import Picture, Words


class ThemeDef(Definition):
    """A look. Each text is a tileset, a slash, and the name of one of its pieces or terrain sets."""

    walls: str
    floor: str
    shuffle: bool = False  # the floor's tiles can be laid in any order
    water: str = "channels/Pool"
    pit: str = "channels/Shaft"
    stains: Words = ()
    litter: Words = ()
    hangings: Words = ()
    cobwebs: Words = ()
    clutter: Words = ()
    canopy: Words = ()
    plenty: int = Field(default=100, ge=0, le=300)  # percent of the usual amount of ornament
    torch: Picture = "props/torch"
    lamp: Picture = "props/candle"
