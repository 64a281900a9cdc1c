"""A game as the player has been shown it, and what their commands mean in it. Nothing here draws."""
