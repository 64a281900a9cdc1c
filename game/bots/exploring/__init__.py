"""The bots' tactics between fights."""
