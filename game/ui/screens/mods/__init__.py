"""Installed mods, the choice of adventure, and the tools of `play --watch`."""
