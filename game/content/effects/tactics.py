"""Effects that take the party's light, and that set another way to win a fight."""

from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from game.content.checks import Check
from game.content.effects.base import Effect, Effects, Impact
from game.content.subjects import ANYTHING, HEROES, MONSTERS


class Snatch(Effect):
    """Has `self` take the light that `who` holds."""

    snatch: Literal["light"]
    touches = HEROES
    needs_self = MONSTERS
    impact = Impact("risk", personal=True)


class Douse(Effect):
    """Puts out the lanterns and torches near `who`."""

    douse: int = Field(ge=0, le=18)  # cells
    touches = ANYTHING
    impact = Impact("risk")


class SetObjective(Effect):
    """Shows an aim, and runs `then` when it is met."""

    objective: str
    rounds: int = Field(default=0, ge=0, le=99)
    until: Check | None = None
    then: Effects = ()
    touches = ANYTHING

    @model_validator(mode="after")
    def _can_be_met(self) -> "SetObjective":
        if not (self.rounds or self.until):
            raise ValueError("an objective needs `rounds` or `until`, to say when it is met")
        return self

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", branches=[self.then] if self.rounds else [self.then, ()])
