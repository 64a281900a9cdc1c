"""Sets each chance that the game shows beside what then happened."""
