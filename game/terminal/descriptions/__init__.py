"""Puts events and views into words for the terminal."""
