"""Moved to `game.app.descriptions`."""

from game.app.descriptions.options import option_words
from game.app.descriptions.words import noted, out_of, sentence, series, whereabouts

__all__ = ["noted", "option_words", "out_of", "sentence", "series", "whereabouts"]
