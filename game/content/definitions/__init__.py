"""The entries of a pack, one frozen model for each section."""
