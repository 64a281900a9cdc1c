"""Saving and loading, in the window."""
