"""One frame: sprites, marks and labels over the ground."""
