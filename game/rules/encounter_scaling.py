"""Fitting a group of monsters to the party."""

from fractions import Fraction
from math import ceil


def group_size(written: int, factor: Fraction) -> int:
    """A lone monster stays alone."""
    return written if written <= 1 else ceil(written * factor)


def lone_stamina(written: int, factor: Fraction) -> int:
    return ceil(written * max(factor, Fraction(1)))
