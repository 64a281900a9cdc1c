"""Moved to `game.app.descriptions`."""

from game.app.descriptions.options import icon_of
from game.app.descriptions.words import named, score

__all__ = ["icon_of", "named", "score"]
