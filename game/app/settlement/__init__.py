"""Takes roster heroes out into a game, and settles its ending with them once, as a whole."""
