"""From Tiled's files to floors: normalise each map, read it with pytmx, then lay the rooms on one grid."""
