"""Fitting a group of monsters to the party."""

from fractions import Fraction
from math import ceil

LARGEST_BAND = 50  # that is spawned or drawn at once


def group_size(written: int, factor: Fraction) -> int:
    """Returns the size of a scaled group. A lone monster stays alone."""
    return written if written <= 1 else ceil(written * factor)


def lone_stamina(written: int, factor: Fraction) -> int:
    return ceil(written * max(factor, Fraction(1)))


def usual_cost(skill: int, stamina: int) -> int:
    """Returns what a monster with no trick takes from a budget."""
    return max(1, (stamina * skill * skill + 50) // 100)
