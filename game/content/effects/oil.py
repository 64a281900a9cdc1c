"""The effects that fill and drain the party's store of oil."""

from pydantic import Field

from game.content.effects.base import Effect, Impact
from game.content.subjects import ANYTHING


class Refuel(Effect):
    """Adds measures of oil to the store, in an adventure where it runs out."""

    refuel: int = Field(ge=1, le=9999)
    impact = Impact("recover")
    touches = ANYTHING


class DrainOil(Effect):
    """Takes measures of oil from the store, in an adventure where it runs out."""

    drain_oil: int = Field(ge=1, le=9999)
    impact = Impact("risk")
    touches = ANYTHING
