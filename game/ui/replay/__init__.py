"""Watching a saved game."""

from game.ui.replay.screen import ReplayScreen
from game.ui.replay.story_images import StoryImages

__all__ = ["ReplayScreen", "StoryImages"]
