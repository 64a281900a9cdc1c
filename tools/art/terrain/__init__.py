"""The dungeon's tilesets and props. `python -m tools.art.terrain` draws them into assets/."""
