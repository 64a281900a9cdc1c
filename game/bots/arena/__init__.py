"""The arena, where bots play single fights."""
