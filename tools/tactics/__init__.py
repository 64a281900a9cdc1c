"""Measures what tactics are worth in the arena."""
