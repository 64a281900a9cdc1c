"""Conditions, which change a creature for a time."""

from typing import Literal

from pydantic import Field

from game.content.checks import Check
from game.content.definitions.base import Modifiers
from game.content.definitions.combat_triggers import BorneDef
from game.content.effects.base import Effects
from game.content.field_types import (
    AbilityId,
    AskedKind,
    DamageKind,
    Model,
    Time,
    Words,
)

Need = Literal["friend", "spell", "magic_points", "talent", "missile", "melee"]


class Wish(Model):
    """What makes a condition a wish. The condition's `description` is the boon."""

    words: str = ""  # a line of prose
    catch: str
    needs: tuple[Need, ...] = ()
    if_: Check | None = Field(default=None, alias="if")
    do: Effects = ()  # when it is granted


class Condition(BorneDef):
    modifiers: Modifiers = Field(default_factory=dict)
    # Whoever is prevented from defending is helpless.
    prevents: tuple[Literal["move", "act", "cast", "defend", "see"], ...] = ()
    ends_on: tuple[Literal["wound", "shaking", "noise"], ...] = ()
    kind: DamageKind = ""  # of its bearer's plain blows
    ended_by: tuple[AskedKind, ...] = ()  # a wound of one of these kinds
    traits: Words = ()  # given while it lasts
    ignored_by: Words = ()  # traits
    foiled_by: Words = ()  # in a fight, its modifiers do not count against a foe with one of these traits
    compels: Literal["flight", "rage"] | None = None
    secret: bool = False  # never shown
    on_expire: Effects = ()  # when its time runs out, not when it is ended
    every: Time | None = None
    on_tick: Effects = ()
    abilities: tuple[AbilityId, ...] = ()  # given while it lasts
    wish: Wish | None = None

    @property
    def triggers(self) -> dict[str, Effects]:
        return super().triggers | ({"wish": self.wish.do} if self.wish and self.wish.do else {})
