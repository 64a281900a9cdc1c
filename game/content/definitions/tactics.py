"""How a monster fights: whom it goes for, where it stands, when it breaks, and a boss's phases."""

from typing import Literal

from pydantic import Field

from game.content.definitions.base import Positive
from game.content.effects.base import Effects
from game.content.field_types import AbilityId, MarkerName, Model, Words


class Morale(Model):
    """When a monster gives up. Any one of its causes is enough."""

    stamina: int = Field(default=0, ge=0, le=9999)  # it has this much left, or less
    alone: bool = False  # its last friend is gone
    without: str = ""  # its last friend with this trait is gone
    then: Literal["fleeing", "surrendered"] = "fleeing"


class Tactics(Model):
    prefers: Literal["nearest", "weakest", "light", "casters"] = "nearest"
    keeps_away: int = Field(default=0, ge=0, le=12)  # cells
    shields: Words = ()  # the traits of the friends that it guards
    runs_to: MarkerName | None = None
    avoids: tuple[Literal["doorways", "light"], ...] = ()
    still_in_light: bool = False
    pushes: bool = False
    uses_room: bool = False
    morale: Morale | None = None


class Phase(Model):
    """A change that comes over a monster, once, when its STAMINA has fallen to `stamina`."""

    stamina: Positive
    abilities: tuple[AbilityId, ...] | None = None  # in place of those that it had
    tactics: Tactics | None = None  # likewise
    do: Effects = ()
