"""What the entries of a pack have in common."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.effects.base import Effects
from game.content.field_types import (
    Model,
    Picture,
    Source,
    Words,
)

Score = Annotated[int, Field(ge=0, le=999)]
Positive = Annotated[int, Field(ge=1, le=9999)]
Reach = Annotated[int, Field(ge=0, le=18)]
# Keys: a score or special skill, stamina (the initial value), attack, damage_die, damage or protection.
Modifiers = dict[str, int]


class Definition(Model):
    """An entry of a pack. Loading fills in `id`, `source`, `pack` and `replaced_by`."""

    id: str = ""
    pack: str = ""  # the first to use this id, whichever has replaced the entry since
    replaced_by: tuple[str, ...] = ()  # the later packs that use the id too
    source: Source = Source()

    def is_defined_by(self, pack: str) -> bool:
        """Whether `pack` has an entry of this id. It may once have been the first to use it."""
        return pack == self.pack or pack in self.replaced_by

    @property
    def triggers(self) -> dict[str, Effects]:
        """The effects of each trigger that it has, by field."""
        return {field: effects for field, effects in self if field.startswith("on_") and effects}


class PicturedDef(Definition):
    """An entry with a name and a picture. With no `sprite`, loading picks one by its id or kind."""

    name: str
    description: str = ""
    sprite: Picture = ""


class Pack(Model):
    id: str
    name: str
    format: Literal[1]
    requires: Words = ()
