"""Effects on items and money."""

from functools import cached_property
from typing import Literal

from game.content.effect_resources import Resource
from game.content.effects.base import ONE, Effect, Impact
from game.content.field_types import (
    GearId,
    MarkerName,
    Quantity,
    RolledMoney,
)
from game.content.subjects import ANYTHING, CREATURES, ITEMS


class Give(Effect):
    give: GearId
    count: Quantity = ONE
    wear: bool = False  # it is put on at once, if it can be
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("item", self.give, self.count.mean)])


class Take(Effect):
    take: GearId
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", losses=[Resource("item", self.take)])


class Coins(Effect):
    coins: RolledMoney
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("money", amount=self.coins.mean)], inert=True)


class Become(Effect):
    """Turns `self`, an item, into another."""

    become: GearId
    touches = ANYTHING
    needs_self = ITEMS

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("item", self.become)])


class Identify(Effect):
    """Identifies all that `who` carries."""

    identify: Literal[True]
    touches = CREATURES
    impact = Impact("neutral")


class Destroy(Effect):
    """Destroys these items, wherever in the area they lie or are carried."""

    destroy: tuple[GearId, ...]
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", losses=[Resource("item", kind) for kind in self.destroy])


class Drift(Effect):
    """Sends `self`, an item, on its own way to a marker."""

    drift: MarkerName
    touches = ANYTHING
    needs_self = ITEMS
    impact = Impact("neutral")
