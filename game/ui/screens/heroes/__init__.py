"""Heroes of the player's own: making them, the roster, and the hall of fame."""
