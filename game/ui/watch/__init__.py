"""Watching a saved game."""

from game.ui.watch.screen import Watch
from game.ui.watch.stills import Stills

__all__ = ["Stills", "Watch"]
