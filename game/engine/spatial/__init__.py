"""Space: the terrain, fields of view, what is near a cell, and the map as the party knows it."""
