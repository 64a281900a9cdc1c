"""Reads packs of YAML and Tiled maps into frozen definitions that remember their file and line."""
