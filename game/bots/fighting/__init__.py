"""The bots' tactics for a round of a fight."""
