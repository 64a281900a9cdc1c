"""The effect that turns a feature into cover."""

from game.content.effects.base import Effect, Impact
from game.content.subjects import ANYTHING


class GiveCover(Effect):
    """Makes `who`, a feature, stop missiles that are aimed across it, or with false no longer."""

    cover: bool
    impact = Impact("neutral")
    touches = ANYTHING
