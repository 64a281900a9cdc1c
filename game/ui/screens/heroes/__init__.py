"""The window's pictures for the menus of the player's own heroes."""
