"""The condition of an `if`, and the subjects that checks and effects may name."""

from collections.abc import Callable, Iterator

from pydantic import Field, model_validator

from game.content.field_types import (
    AskedKind,
    Bound,
    ConditionId,
    CounterId,
    GearId,
    HouseRuleId,
    Model,
    Money,
    ScoreId,
    SpellId,
    SurfaceId,
    ThingName,
)
from game.rules.rolls import Amount

SINGLE_ROLES = ("actor", "self", "friend", "bearer")
ROLES = (*SINGLE_ROLES, "party", "best", "room")


class Check(Model):
    """The condition of an `if`. Every part that is given must hold."""

    reads_the_game = True

    who: ThingName = "actor"
    flag: str | None = None
    rule: HouseRuleId | None = None
    has: GearId | None = None
    party_has: GearId | None = None
    coins_at_least: Money | None = None
    carries_at_most: int | None = Field(default=None, ge=0)
    is_: ThingName | None = Field(default=None, alias="is")  # its name or id, alive or dead
    forced: bool | None = None  # the lock that is `self` was
    spotted: bool | None = None  # the trap that is `self` was found before it was sprung
    peaceful: bool | None = None
    surrendered: bool | None = None
    companion: bool | None = None
    alight: bool | None = None
    trait: str | None = None
    condition: ConditionId | None = None
    skilled: ScoreId | None = None
    knows: SpellId | None = None
    stamina_at_most: int | None = None
    stamina_at_least: int | None = None
    skill_at_most: int | None = None
    wounded: bool | None = None
    can_eat: bool | None = None
    alone: bool | None = None
    present: ThingName | None = None  # a creature or object of this name or id is in the area
    counter: CounterId | None = None
    at_least: Bound | None = None
    at_most: Bound | None = None
    equals: Bound | None = None
    kind: AskedKind | None = None  # of the damage that set the trigger off
    melee: bool | None = None  # the blow that set the trigger off was hand to hand
    lit: bool | None = None
    on_surface: SurfaceId | None = None
    unaware: bool | None = None
    engaged: bool | None = None  # by someone other than `self`
    in_fight: bool | None = None
    foe: bool | None = None  # of the bearer or of `self`
    within: int | None = Field(default=None, ge=0, le=99)  # cells from `of`
    of: ThingName = "self"
    not_: "Check | None" = Field(default=None, alias="not")
    any: "tuple[Check, ...]" = ()
    all: "tuple[Check, ...]" = ()

    @model_validator(mode="after")
    def _compares_a_counter(self) -> "Check":
        if bool(self.counter) != bool(self.at_least or self.at_most or self.equals):
            raise ValueError("'counter' goes with 'at_least', 'at_most' or 'equals'")
        return self

    def parts(self) -> "Iterator[Check]":
        """Yields this check, and each that is nested in it."""
        yield self
        for part in filter(None, (self.not_, *self.any, *self.all)):
            yield from part.parts()

    @property
    def asks_more_than_a_counter(self) -> bool:
        """Whether its own fields, leaving nested checks aside, ask about anything else."""
        plain = {"who", "counter", "at_least", "at_most", "equals", "not_", "any", "all"}
        return bool(self.model_fields_set - plain)

    @property
    def reads_a_counter(self) -> bool:
        return any(part.counter for part in self.parts())

    def admits(self, count: int, value_of: Callable[[Amount], int]) -> bool:
        """Whether its counter passes with this value."""
        return (
            (not self.at_least or count >= value_of(self.at_least))
            and (not self.at_most or count <= value_of(self.at_most))
            and (not self.equals or count == value_of(self.equals))
        )
