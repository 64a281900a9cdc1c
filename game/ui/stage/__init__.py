"""The dungeon itself: terrain, light, figures and their animation. Panels are drawn over it."""

from game.ui.stage.options import Look, Marks, Plan
from game.ui.stage.stage import Stage

__all__ = ["Look", "Marks", "Plan", "Stage"]
