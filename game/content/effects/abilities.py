"""The effects that set off an ability, and that make one ready again."""

from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Impact
from game.content.field_types import AbilityId, MarkerName
from game.content.subjects import ANYTHING, CREATURES

Bearing = Literal["north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"]


class UnleashAbility(Effect):
    """Sets off an ability from `self`, at no cost. It is aimed at `who`, unless it says where."""

    ability: AbilityId
    from_: MarkerName | None = Field(default=None, alias="from")
    at: MarkerName | None = None
    toward: Bearing | None = None

    touches = ANYTHING

    @model_validator(mode="after")
    def _has_one_aim(self) -> "UnleashAbility":
        if self.at and self.toward:
            raise ValueError("this ability is aimed twice. Keep either 'at' or 'toward'")
        return self

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("ability", self.ability)], work=10)


class Renew(Effect):
    """Gives a creature back the uses of its own abilities that last a fight."""

    renew: Literal[True]
    impact = Impact("recover", personal=True)
    touches = CREATURES
