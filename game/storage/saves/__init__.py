"""Saved games. docs/saves.md has their guarantees and their format."""
