"""Reads and writes the player's files: saves, heroes, settings, mods and remembered maps."""
