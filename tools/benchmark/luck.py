"""The best-LUCK odds of every state of a duel, against plain memoised recursion."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.rules import optimal_luck
from game.rules.optimal_luck import Chances, Contest, Foe, Stakes
from tools.benchmark.meters import Laps
from tools.benchmark.results import Measurement

STAMINA, LUCK, LEAD = 24, 12, -1
ROUNDS = 9
State = tuple[int, int, int]  # the foe's STAMINA, the hero's, and the hero's LUCK


def measure() -> Iterator[Measurement]:
    contest = Contest((Foe(False, LEAD, STAMINA, Stakes(2, 4, 1), Stakes(2, 1, 3)),), STAMINA, LUCK)
    ours, plain = Laps(), Laps()
    for _ in range(ROUNDS):
        for each in vars(optimal_luck).values():
            getattr(each, "cache_clear", lambda: None)()
        with ours.lap():
            chances = Chances(contest)
        with plain.lap():
            odds = _recurse()
    errors = (abs(chances.win((foe,), *hero) - win) for (foe, *hero), win in odds.items())
    assert max(errors) < 1e-9, "the odds differ"
    yield Measurement(f"{len(odds):,} states / recursion", ours.median, plain.median)


def _recurse() -> dict[State, float]:
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    margins = [ours + LEAD - theirs for ours, theirs in product(totals, repeat=2)]
    hit = sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)
    luckiness = [sum(total <= luck for total in totals) / 36 for luck in range(LUCK + 1)]

    @cache
    def win(foe: int, hero: int, luck: int) -> float:
        if foe <= 0 or hero <= 0:
            return float(foe <= 0)
        lucky, left = luckiness[luck], max(luck - 1, 0)
        dealt = lucky * win(foe - 4, hero, left) + (1 - lucky) * win(foe - 1, hero, left)
        taken = lucky * win(foe, hero - 1, left) + (1 - lucky) * win(foe, hero - 3, left)
        return hit * max(dealt, win(foe - 2, hero, luck)) + (1 - hit) * max(taken, win(foe, hero - 2, luck))

    staminas = range(1, STAMINA + 1)
    return {state: win(*state) for state in product(staminas, staminas, range(LUCK + 1))}
