"""Effects that change the ground: on named cells, or by showing and hiding a Tiled layer."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from game.content.effect_resources import Resource
from game.content.effects.base import CellEffect, Effect, Impact
from game.content.field_types import LayerName, Time
from game.content.subjects import ANYTHING


class Reshape(CellEffect):
    """Turns cells into another ground. `original` gives them back to the map and its layers."""

    ground: Literal["floor", "wall", "water", "pit", "original"]
    toggle: bool = False
    for_: Time | None = Field(default=None, alias="for")  # after which the cells are as they were

    @model_validator(mode="after")
    def _lasts_only_where_aimed(self) -> Self:
        if self.for_ and (self.at or self.toggle):
            raise ValueError("'for' goes with neither 'at' nor 'toggle'. Undo it by an effect with 'after'")
        return self

    @cached_property
    def impact(self) -> Impact:
        return _impact(self)


class Show(Effect):
    show: LayerName
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return _impact(self)


class Hide(Effect):
    hide: LayerName
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return _impact(self)


class Toggle(Effect):
    toggle: LayerName
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return _impact(self)


LayerEffect = Show | Hide | Toggle
GroundEffect = Reshape | LayerEffect


def layer_of(effect: LayerEffect) -> str:
    match effect:
        case Show(show=name) | Hide(hide=name) | Toggle(toggle=name):
            return name


def shown_after(effect: LayerEffect, shown: bool) -> bool:
    """Returns whether the effect leaves its layer shown, given whether it is now."""
    return not shown if isinstance(effect, Toggle) else isinstance(effect, Show)


def change_name(effect: GroundEffect) -> str:
    """Returns a name that is the same for effects that make the same change, and differs otherwise."""
    return effect.model_dump_json(exclude={"who", "if_"})


def _impact(effect: GroundEffect) -> Impact:
    return Impact("neutral", [Resource("ground", change_name(effect))], work=10)
