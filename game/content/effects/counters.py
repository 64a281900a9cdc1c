"""Effects that change counters."""

from functools import cached_property

from game.content.effect_resources import Resource
from game.content.effects.base import ONE, Effect, Impact
from game.content.field_types import CounterId, Quantity
from game.content.subjects import ANYTHING


class Increase(Effect):
    increase: CounterId
    by: Quantity = ONE
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("counter", self.increase)])


class Decrease(Effect):
    decrease: CounterId
    by: Quantity = ONE
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("counter", self.decrease)])


class Reset(Effect):
    """Sets a counter to an amount, or back to its start."""

    reset: CounterId
    to: Quantity | None = None
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("counter", self.reset)])
