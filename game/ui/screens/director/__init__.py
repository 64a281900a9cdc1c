"""Behind the Director's screen: the whole floor, the secret rolls, and the tools that change the game."""

from game.ui.screens.director.screen import DirectorScreen
from game.ui.screens.director.tools import MODDING, TOOLS

__all__ = ["MODDING", "TOOLS", "DirectorScreen"]
