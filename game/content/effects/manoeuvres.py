"""Effects that upset a fighter's plans: spoiling a wind-up, and changing places."""

from typing import Literal

from game.content.effects.base import Effect, Impact
from game.content.subjects import CREATURES


class Spoil(Effect):
    """Ends whatever `who` is winding up or chanting."""

    spoil: Literal[True]
    touches = CREATURES
    impact = Impact("risk", personal=True)


class ChangePlaces(Effect):
    """Puts `who` where `self` stands, and `self` where `who` stood."""

    change_places: Literal[True]
    touches = CREATURES
    needs_self = CREATURES
    impact = Impact("risk", personal=True, work=10)
