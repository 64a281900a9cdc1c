"""Fitting a group of monsters to the party."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

LARGEST_BAND = 50  # that is spawned or drawn at once
BUDGETED_FOR = 3  # heroes
ROLES = 2  # the kinds of monster that the smallest party still meets
NEAR_ENOUGH, MUCH_WEAKENED = Fraction(1, 6), Fraction(3, 5)


def group_size(written: int, factor: Fraction) -> int:
    """Returns the size of a scaled group. A lone monster stays alone."""
    return written if written <= 1 else ceil(written * factor)


def lone_stamina(written: int, factor: Fraction) -> int:
    return ceil(written * max(factor, Fraction(1)))


def usual_cost(skill: int, stamina: int) -> int:
    """Returns what a monster with no trick takes from a budget."""
    return max(1, (stamina * skill * skill + 50) // 100)


class Recruit(NamedTuple):
    """A monster of a group, as the budget sees it."""

    kind: str
    cost: int
    needed: bool = False  # it is never left out
    unique: bool = False  # there is never a second


def fit_to_budget(written: Sequence[Recruit], share: Fraction) -> tuple[list[int], Fraction]:
    """Fits a group to a share of its cost. Returns who is met, by index, and how strong each of them is.

    An index comes twice where a monster gains a twin. Two kinds are always kept, weakened if need be.
    """
    budget = sum(each.cost for each in written) * share
    # One of each kind comes before a second of any, and the dearest first.
    rank = [sum(other.kind == each.kind for other in written[:n]) for n, each in enumerate(written)]
    order = sorted(range(len(written)), key=lambda n: (not written[n].needed, rank[n], -written[n].cost))
    twins = [n for n in order if not written[n].unique] if share > 1 else []
    met: list[int] = []
    spent = 0
    for place, n in enumerate([*order, *twins * ceil(share)]):
        each, kinds = written[n], {written[other].kind for other in met}
        essential = place < len(order) and (each.needed or (len(kinds) < ROLES and each.kind not in kinds))
        if essential or (spent + Fraction(each.cost, 2) <= budget and len(met) < LARGEST_BAND):
            met.append(n)
            spent += each.cost
    return met, budget / spent


def scaled_scores(skill: int, stamina: int, strength: Fraction) -> tuple[int, int]:
    """Returns the SKILL and STAMINA of a monster at this strength. A much weakened one loses 1 SKILL."""
    if abs(strength - 1) < NEAR_ENOUGH:
        return skill, stamina
    if strength <= MUCH_WEAKENED and skill > 1:
        strength, skill = strength * Fraction(skill, skill - 1) ** 2, skill - 1
    return skill, max(round(stamina * strength), 1)
