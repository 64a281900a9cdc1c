"""What to do between fights."""
