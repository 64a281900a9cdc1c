"""Saved games. docs/saves.md has their guarantees, and docs/files.md their format."""
