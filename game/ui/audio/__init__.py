"""Effects, ambience and music. All that they tell is also on the screen."""

from game.ui.audio.player import SoundPlayer, close_mixer

__all__ = ["SoundPlayer", "close_mixer"]
