"""What the players are shown, with every secret left out."""
