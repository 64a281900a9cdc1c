"""The title picture, the three endings and the window's icon."""
