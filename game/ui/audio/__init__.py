"""Effects, ambience and music. All that they tell is also on the screen."""

from game.ui.audio.player import Sound, close_mixer

__all__ = ["Sound", "close_mixer"]
