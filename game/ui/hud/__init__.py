"""The panels round the dungeon."""
