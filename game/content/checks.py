"""The condition of an `if`, and the subjects that checks and effects may name."""

from pydantic import Field

from game.content.field_types import (
    ConditionId,
    GearId,
    HouseRuleId,
    Model,
    ScoreId,
    SpellId,
    ThingName,
)

SINGLE_ROLES = ("actor", "self", "friend")
ROLES = (*SINGLE_ROLES, "party", "best", "room")


class Check(Model):
    """The condition of an `if`. Every part that is given must hold."""

    who: ThingName = "actor"
    flag: str | None = None
    rule: HouseRuleId | None = None
    has: GearId | None = None
    party_has: GearId | None = None
    forced: bool | None = None  # the lock that is `self` was
    spotted: bool | None = None  # the trap that is `self` was found before it was sprung
    peaceful: bool | None = None
    surrendered: bool | None = None
    alight: bool | None = None
    trait: str | None = None
    condition: ConditionId | None = None
    skilled: ScoreId | None = None
    knows: SpellId | None = None
    stamina_at_most: int | None = None
    skill_at_most: int | None = None
    wounded: bool | None = None
    can_eat: bool | None = None
    alone: bool | None = None
    present: ThingName | None = None  # a creature or object of this name or id is in the area
    not_: "Check | None" = Field(default=None, alias="not")
    any: "tuple[Check, ...]" = ()
    all: "tuple[Check, ...]" = ()
