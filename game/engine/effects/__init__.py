"""Carries out effects. Each module registers its handlers with `@handles`."""
