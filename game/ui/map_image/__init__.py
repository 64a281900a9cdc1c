"""Pictures of a whole dungeon, for those who make one. They need no display."""
