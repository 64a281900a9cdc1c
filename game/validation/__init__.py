"""What can be said of a pack that loads: whether it can be finished, and what in it goes to waste."""
