"""Effects that lay and clear surfaces."""

from functools import cached_property

from pydantic import Field

from game.content.effect_resources import Resource
from game.content.effects.base import CellEffect, Impact
from game.content.field_types import DamageKind, SurfaceId, Time


class LaySurface(CellEffect):
    surface: SurfaceId
    for_: Time | None = Field(default=None, alias="for")  # in place of its own `lasts`

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("surface", self.surface)])


class ClearSurface(CellEffect):
    clear: SurfaceId
    impact = Impact("neutral")


class Expose(CellEffect):
    """Has a kind of damage meet what lies on the cells, and wounds no one itself."""

    expose: DamageKind
    impact = Impact("neutral")
