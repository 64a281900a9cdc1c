"""Effects that draw from tables."""

from functools import cached_property
from typing import Annotated

from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Impact
from game.content.field_types import MapName, TableId
from game.content.subjects import ANYTHING, CREATURES


class DrawLoot(Effect):
    """Gives `who` what is drawn from a table."""

    loot: TableId
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("table", self.loot)], work=10)


class DrawEncounter(Effect):
    """Brings in the monsters that are drawn from a table, as one group."""

    encounter: TableId
    at: Annotated[str, MapName("marker", ("afar",))] | None = None  # by default, beside `who`
    ally: bool = False
    surprise: bool = False
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("table", self.encounter)], work=50)
