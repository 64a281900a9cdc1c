"""Exact chances, by counting every way that the dice can fall."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.rolls import Amount

FACES = range(1, 7)
TWO_DICE = Counter(first + second for first, second in product(FACES, FACES))
NEGLIGIBLE = 1e-15  # lost in the rounding of any sum that it is part of

Spread = Mapping[int, float]
Floats = NDArray[np.float64]


class RoundOdds(NamedTuple):
    win: float
    tie: float
    lose: float


@lru_cache(maxsize=128)
def round_odds(lead: int) -> RoundOdds:
    """Returns the odds of a round for the side that is `lead` higher before 2d6 are added to each."""
    ways: Counter[int] = Counter()
    for (ours, our_ways), (theirs, their_ways) in product(TWO_DICE.items(), repeat=2):
        margin = ours + lead - theirs
        ways[(margin > 0) - (margin < 0)] += our_ways * their_ways
    return RoundOdds(ways[1] / 6**4, ways[0] / 6**4, ways[-1] / 6**4)


def plus(spread: Spread, amount: Amount, most: int) -> Spread:
    """Adds `amount` to a spread. Results above `most` count as `most`, which bounds the work."""
    total = _capped(np.convolve(_as_array(spread, most), _rolled(amount, most)), most)
    return {int(result): float(total[result]) for result in np.flatnonzero(total > NEGLIGIBLE)}


def last_standing(odds: RoundOdds, dealt: Spread, taken: Spread, stamina: int, foe_stamina: int) -> float:
    """Returns the chance of bringing the foe to 0 STAMINA first. A fight that cannot end is not won."""
    if stamina <= 0:
        return 0.0
    if foe_stamina <= 0:
        return 1.0
    hits, wounds = odds.win * _as_array(dealt, foe_stamina), odds.lose * _as_array(taken, stamina)
    hits[0] = wounds[0] = 0  # rounds that change nothing divide out
    if not (hits.any() and wounds.any()):
        return float(hits.any())
    decisive = hits.sum() + wounds.sum()
    hits, wounds = hits / decisive, wounds / decisive
    # runs[n] is the chance that hits in a row, with no wound between, come to exactly n.
    runs = np.ones(foe_stamina)
    for total in range(1, foe_stamina):
        runs[total] = hits[total:0:-1] @ runs[:total]
    slaying = np.cumsum(hits[:0:-1])[::-1]
    # wins[own][theirs - 1], built up from the ends of the fight.
    wins = np.zeros((stamina + 1, foe_stamina))
    for own in range(1, stamina + 1):
        wins[own] = np.convolve(runs, slaying + wounds[own:0:-1] @ wins[:own])[:foe_stamina]
    return min(float(wins[stamina, -1]), 1 - NEGLIGIBLE)


def percent(chance: float, places: int = 0) -> str:
    """Formats a chance as a percentage. Only a certainty is rounded to 0% or 100%."""
    shown, least = f"{chance:.{places}%}", 0.01 / 10**places
    if 0 < chance < 1 and float(shown[:-1]) in (0, 100):
        return f"<{least:.{places}%}" if chance < 0.5 else f">{1 - least:.{places}%}"
    return shown


@lru_cache(maxsize=256)
def _rolled(amount: Amount, most: int) -> Floats:
    """Returns the chance of each result. The dice are doubled up, so a hundred take ten sums."""
    limit = most + max(-amount.bonus, 0)
    dice = _capped(np.append(0, np.full(amount.sides, 1 / amount.sides)), limit)
    total, count = np.ones(1), amount.count
    while count:
        if count % 2:
            total = _capped(np.convolve(total, dice), limit)
        count //= 2
        dice = _capped(np.convolve(dice, dice), limit) if count else dice
    results = np.clip(np.arange(len(total)) + amount.bonus, 0, most)
    return np.bincount(results, total).astype(np.float64)


def _as_array(spread: Spread, most: int) -> Floats:
    chances = np.zeros(most + 1)
    for result, chance in spread.items():
        chances[min(result, most)] += chance
    return chances


def _capped(chances: Floats, most: int) -> Floats:
    return np.append(chances[:most], chances[most:].sum()) if len(chances) > most else chances
