"""Builds this platform's download, for people with no Python."""
