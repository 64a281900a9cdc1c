"""The map under the figures: its tiles, its light, and how much of it is known."""
