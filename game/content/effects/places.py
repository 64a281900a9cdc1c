"""Effects on where heroes are, and on locks, light and darkness."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from game.content.checks import ROLES
from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Impact
from game.content.effects.forces import MOVED, impact_of_moving
from game.content.field_types import (
    MarkerName,
    ThingName,
    Time,
)
from game.content.subjects import ANYTHING, CREATURES, HEROES, only


class Move(Effect):
    move: MarkerName
    touches = MOVED

    @cached_property
    def impact(self) -> Impact:
        if self.who not in ROLES:  # no hero has a name on the map, so the party gets nowhere by it
            return impact_of_moving(self.who)._replace(intent="neutral")
        return Impact("neutral", [Resource("marker", self.move)])


class MoveBeside(Effect):
    """Puts a creature on the free cell that is nearest to something, wherever that now is."""

    move_beside: ThingName
    touches = CREATURES
    impact = Impact("neutral", personal=True)


class Cross(Effect):
    """Puts the actor on the far side of the water or pit that they last set out over."""

    cross: Literal[True]
    touches = CREATURES
    impact = Impact("progress", [Resource("cross")], personal=True)


class Vanish(Effect):
    """Removes a hero for good, with all that they carry but keys, which turn up at `keys_to`."""

    vanish: Literal[True]
    keys_to: MarkerName | None = None
    touches = HEROES
    impact = Impact("risk", losses=[Resource("hero")], personal=True)


class Unlock(Effect):
    unlock: Literal[True]
    forced: bool = False
    touches = only("hero", "door", "feature")
    needs_self = only("door", "feature")

    @property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("unlocked", self.who)])


class Shine(Effect):
    light: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")
    touches = ANYTHING
    impact = Impact("neutral", [Resource("light")])


class Darken(Effect):
    darkness: int = Field(ge=1, le=18)
    for_: Time = Field(alias="for")
    touches = ANYTHING
    impact = Impact("neutral")


class Dispel(Effect):
    dispel: Literal[True]
    touches = CREATURES | only("darkness")
    impact = Impact("neutral")
