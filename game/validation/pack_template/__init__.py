"""A new pack, with all that Tiled and a text editor need in order to help."""
