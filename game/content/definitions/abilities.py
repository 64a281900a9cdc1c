"""Spells."""

from typing import Literal

from game.content.definitions.base import PicturedDef, Reach, Score
from game.content.effects.base import Effects
from game.content.field_types import (
    Colour,
    Time,
)

SpellTarget = Literal["foe", "friend", "self", "any", "object", "lock", "corpse", "spell"]


class Spell(PicturedDef):
    cost: Score
    active_points: Score | None = None
    range: Reach = 8
    target: SpellTarget = "foe"
    resist: Literal["luck"] | None = None
    time: Time | None = None  # a long casting, which cannot be done in a fight
    colour: Colour = (154, 92, 240)
    do: Effects = ()
