"""Tells each round of a fight in a sentence or two, for the window and the terminal alike."""
