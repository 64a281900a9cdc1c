"""Exact chances, by counting every way that the dice can fall."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.rules.rolls import Amount

FACES = range(1, 7)
TWO_DICE = Counter(first + second for first, second in product(FACES, FACES))

Spread = Mapping[int, float]


class RoundOdds(NamedTuple):
    win: float
    tie: float
    lose: float


@lru_cache(maxsize=128)
def round_odds(lead: int) -> RoundOdds:
    """For the side whose score is `lead` higher before 2d6 are added to each."""
    ways: Counter[int] = Counter()
    for (ours, our_ways), (theirs, their_ways) in product(TWO_DICE.items(), repeat=2):
        margin = ours + lead - theirs
        ways[(margin > 0) - (margin < 0)] += our_ways * their_ways
    return RoundOdds(ways[1] / 6**4, ways[0] / 6**4, ways[-1] / 6**4)


def plus(spread: Spread, amount: Amount, most: int) -> Spread:
    """`spread` with `amount` added. Results above `most` count as `most`, which bounds the work."""
    rolled: Spread = {0: 1.0}
    for _ in range(amount.count):
        die = dict.fromkeys(range(1, amount.sides + 1), 1 / amount.sides)
        rolled = _sum(rolled, die, most + abs(amount.bonus))
    added: dict[int, float] = {}
    for total, chance in rolled.items():
        result = max(total + amount.bonus, 0)
        added[result] = added.get(result, 0) + chance
    return _sum(spread, added, most)


def last_standing(odds: RoundOdds, dealt: Spread, taken: Spread, stamina: int, foe_stamina: int) -> float:
    """The chance of bringing the foe to 0 STAMINA first. A fight that cannot end is not won."""
    hits = [(harm, odds.win * chance) for harm, chance in dealt.items() if harm]
    wounds = [(harm, odds.lose * chance) for harm, chance in taken.items() if harm]
    decisive = sum(chance for _, chance in hits + wounds)
    if not decisive or stamina <= 0:
        return 0.0
    # wins[own][theirs], built up from the ends of the fight. Rounds that change nothing divide out.
    wins = [[0.0] * (foe_stamina + 1)]
    for own in range(1, stamina + 1):
        row = [1.0]
        for theirs in range(1, foe_stamina + 1):
            onward = sum(chance * row[max(theirs - harm, 0)] for harm, chance in hits)
            onward += sum(chance * wins[max(own - harm, 0)][theirs] for harm, chance in wounds)
            row.append(onward / decisive)
        wins.append(row)
    return wins[stamina][foe_stamina]


def percent(chance: float, places: int = 0) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    shown, least = f"{chance:.{places}%}", 0.01 / 10**places
    if 0 < chance < 1 and float(shown[:-1]) in (0, 100):
        return f"<{least:.{places}%}" if chance < 0.5 else f">{1 - least:.{places}%}"
    return shown


def _sum(first: Spread, second: Spread, most: int) -> Spread:
    total: dict[int, float] = {}
    for (one, chance), (other, other_chance) in product(first.items(), second.items()):
        result = min(one + other, most)
        total[result] = total.get(result, 0) + chance * other_chance
    return total
