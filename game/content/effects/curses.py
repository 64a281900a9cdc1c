"""Effects that force gear on a hero, and that free them of it."""

from typing import Literal

from game.content.effects.base import Effect, Impact
from game.content.subjects import ANYTHING, CREATURES, ITEMS


class Equip(Effect):
    """Makes whoever carries `self`, an item, hold or wear it."""

    equip: Literal[True]
    impact = Impact("neutral")
    touches = ANYTHING
    needs_self = ITEMS


class Uncurse(Effect):
    """Lifts the curse from all that `who` carries."""

    uncurse: Literal[True]
    impact = Impact("recover", personal=True)
    touches = CREATURES
