"""The dungeon itself: terrain, light, figures and their animation. Panels are drawn over it."""

from game.ui.render.options import Marks, PlanMark, RenderSettings
from game.ui.render.world_renderer import WorldRenderer

__all__ = ["Marks", "PlanMark", "RenderSettings", "WorldRenderer"]
