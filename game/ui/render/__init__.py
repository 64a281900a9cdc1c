"""The dungeon itself: terrain, light, figures and their animation. Panels are drawn over it."""
