"""Sources of the art and sound, and instruments for looking at the game."""
