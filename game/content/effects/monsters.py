"""Effects that bring monsters and things on, change their minds, or take them off."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.content.effect_resources import Resource
from game.content.effects.base import ONE, Effect, Impact
from game.content.field_types import (
    MapName,
    Model,
    MonsterId,
    Picture,
    Quantity,
    ThingName,
)
from game.content.subjects import ANYTHING, HEROES, MONSTERS


class Spawn(Effect):
    spawn: MonsterId
    count: Quantity = ONE
    at: Annotated[str, MapName("marker", ("afar",))] | None = None  # by default, beside `who`
    stamina: Quantity | None = None  # of each, in place of its kind's
    ally: bool = False
    surprise: bool = False
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("monster", self.spawn, self.count.mean)], work=50)


class SetStance(Effect):
    """Sets a monster's stance. One that surrenders drops its loot; one that flees goes once out of sight."""

    stance: Literal["hostile", "peaceful", "surrendered", "fleeing"]
    surprise: bool = False
    touches = MONSTERS

    @cached_property
    def impact(self) -> Impact:
        calms = [Resource("truce")] if self.stance in ("peaceful", "surrendered") else []
        return Impact("hostile" if self.stance == "hostile" else "neutral", calms)


class Reveal(Effect):
    reveal: ThingName
    surprise: bool = False
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("revealed", self.reveal)])


class Remove(Effect):
    remove: ThingName
    touches = ANYTHING
    also_touches = (("remove", ANYTHING - HEROES),)

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("removed", self.remove)], [Resource("standing", self.remove)])


class LooksChange(Model):
    name: str | None = None
    description: str | None = None
    sprite: Picture | None = None


class Change(Effect):
    """Changes how `self` looks."""

    change: LooksChange
    touches = ANYTHING
    needs_self = ANYTHING
    impact = Impact("neutral", inert=True)


class Noise(Effect):
    noise: int = Field(ge=1, le=30)  # cells it carries
    touches = ANYTHING
    impact = Impact("neutral")
