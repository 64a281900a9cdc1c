"""Effects that take money, and by which monsters rob heroes."""

from functools import cached_property

from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Impact
from game.content.field_types import GearId, RolledMoney
from game.content.subjects import HEROES, MONSTERS


class TakeCoins(Effect):
    """Takes money from `who`, or all that they have if that is less."""

    take_coins: RolledMoney
    touches = HEROES

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", losses=[Resource("money", amount=self.take_coins.mean)], personal=True)


class StealCoins(Effect):
    """Moves money from `who` to the loot of `self`."""

    steal_coins: RolledMoney
    touches = HEROES
    needs_self = MONSTERS

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", losses=[Resource("money", amount=self.steal_coins.mean)], personal=True)


class Steal(Effect):
    """Moves an item from `who` to the loot of `self`."""

    steal: GearId
    touches = HEROES
    needs_self = MONSTERS

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", losses=[Resource("item", self.steal)], personal=True)
