"""A game's dealings with the roster: its heroes go out, and it is settled once, as a whole."""
