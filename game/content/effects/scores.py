"""Effects on a creature's scores and conditions."""

from functools import cached_property
from math import inf
from typing import Literal

from pydantic import Field

from game.content.effect_resources import Resource, ResourceKind
from game.content.effects.base import Effect, Impact
from game.content.field_types import (
    ConditionId,
    DamageKind,
    Model,
    Quantity,
    SpellId,
    Time,
)
from game.content.subjects import CREATURES, HEROES
from game.rules.rolls import Amount


class ScoreAmounts(Model):
    reads_the_game = True

    stamina: Literal["all"] | Quantity | None = None
    luck: Literal["all"] | Quantity | None = None
    skill: Literal["all"] | Quantity | None = None
    magic_points: Literal["all"] | Quantity | None = None
    awareness: Literal["all"] | Quantity | None = None

    @property
    def undoable(self) -> bool:
        return self.stamina is None and not any(isinstance(each, Amount) and each.count for _, each in self)

    def resources(self, kind: ResourceKind) -> list[Resource]:
        return [Resource(kind, name, inf if each == "all" else each.mean) for name, each in self if each]

    def raising(self, kind: ResourceKind) -> Impact:
        return Impact("recover", self.resources(kind), personal=True, undoable=self.undoable)


class Damage(Effect):
    damage: Quantity
    kind: DamageKind = ""
    armour: bool = False  # whether armour is rolled against it
    about: str = ""  # the roll's name in the dice tray
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("wound", self.kind, amount=self.damage.mean)], personal=True)


class Restore(Effect):
    restore: ScoreAmounts
    exceed: bool = False  # it may pass the initial value
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return self.restore.raising("score")


class Improve(Effect):
    """Raises the initial value, and the score with it."""

    improve: ScoreAmounts
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return self.improve.raising("initial")


class Lose(Effect):
    lose: ScoreAmounts
    about: str = ""  # the cause of a loss of STAMINA, for the log
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", losses=self.lose.resources("score"), personal=True, undoable=self.lose.undoable)


class Meal(Effect):
    meal: Literal[True]
    touches = HEROES
    impact = Impact("recover", [Resource("meal")], personal=True)


class Afflict(Effect):
    condition: ConditionId
    for_: Time | None = Field(default=None, alias="for")
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("risk", [Resource("condition", self.condition)], personal=True)


class Cure(Effect):
    cure: ConditionId
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("cure", self.cure)])


class Learn(Effect):
    learn: SpellId
    touches = CREATURES

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("spell", self.learn)], personal=True)
