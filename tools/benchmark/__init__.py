"""Measures speed, as ratios to baselines that are measured in turn with it."""
