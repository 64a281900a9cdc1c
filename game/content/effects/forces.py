"""Effects that move creatures and features by force."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.content.checks import ROLES
from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Impact
from game.content.field_types import MapName, ThingName
from game.content.subjects import ANYTHING, only
from game.rules.grid import COMPASS

Origin = Annotated[str, MapName("thing", ("aim",))]
Heading = Annotated[str, MapName("marker", tuple(COMPASS))]
MOVED = only("hero", "monster", "feature")


class Push(Effect):
    """Forces `who` so many cells away from something, along a compass way, or towards a marker."""

    touches = MOVED

    push: int = Field(ge=1, le=12)
    from_: Origin | None = Field(default=None, alias="from")
    toward: Heading | None = None

    @model_validator(mode="after")
    def _has_one_direction(self) -> Self:
        if self.from_ and self.toward:
            raise ValueError("a push goes one way. Give 'from' or 'toward', but not both")
        return self

    @cached_property
    def impact(self) -> Impact:
        return impact_of_moving(self.who)


class Pull(Effect):
    """Drags `who` up to so many cells nearer to something."""

    touches = MOVED

    pull: int = Field(ge=1, le=12)
    to: Origin | None = None

    @cached_property
    def impact(self) -> Impact:
        return impact_of_moving(self.who)


class Launch(Effect):
    """Sets a feature rolling, until it meets a wall, a gap or the marker that it is sent to."""

    touches = ANYTHING
    also_touches = (("launch", only("feature")),)

    launch: ThingName
    toward: Heading | None = None
    speed: int = Field(default=4, ge=1, le=20)  # cells a round

    @cached_property
    def impact(self) -> Impact:
        return impact_of_moving(self.launch)


def impact_of_moving(name: str) -> Impact:
    """Returns the impact of moving something. Whatever is not sure to be a creature may clear a way."""
    if name in ROLES and name != "self":
        return Impact("risk", personal=True, work=10)
    return Impact("progress", [Resource("removed", name)], work=10, doubt="where a moved thing stops")
