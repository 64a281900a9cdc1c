"""The window: input in, pictures and sound out."""
