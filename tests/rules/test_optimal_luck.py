"""The solver against a plain recursion over the rules, which shares no code with it."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

import pytest

from game.rules.optimal_luck import Contest, Foe, Stakes, solved
from game.rules.rolls import Amount

TOTALS = Counter(a + b for a, b in product(range(1, 7), repeat=2))
DEALT, CLASSIC, ILDIOR = Stakes(2, 4, 1), Stakes(2, 1, 3), Stakes(2, 1, 4)
VENOMOUS = Stakes(2, 1, 3, (Amount(1, 3),))
STAMINA, LUCK = 9, 9


class Plainly:
    def __init__(self, foes, modifier):
        self.foes, self.modifier = foes, modifier
        self.win, self.rounds, self.suffer = cache(self.win), cache(self.rounds), cache(self.suffer)

    def win(self, left, stamina, luck):
        alive = [n for n, own in enumerate(left) if own > 0]
        if not alive:
            return 1.0
        fighting = tuple(n for n in alive if not self.foes[n].waits) or (alive[0],)

        def attacking(target):
            rounds = self.rounds(fighting, target)
            total = sum(
                ways
                * (
                    max(self.deal(target, left, stamina, luck, wounds))
                    if hit
                    else self.suffer(wounds, left, stamina, luck)
                )
                for (hit, wounds), ways in rounds.items()
            )
            return total / sum(rounds.values())

        return max(map(attacking, fighting))

    def rounds(self, fighting, target):
        """In how many ways each thing can happen, leaving out the rounds in which nothing does."""
        found = Counter()
        for ours, *theirs in product(TOTALS, repeat=1 + len(fighting)):
            margins = {n: ours + self.foes[n].lead - own for n, own in zip(fighting, theirs, strict=True)}
            ways = prod(TOTALS[total] for total in (ours, *theirs))
            found[margins[target] > 0, tuple(self.foes[n].taken for n in fighting if margins[n] < 0)] += ways
        del found[False, ()]
        return found

    def deal(self, target, left, stamina, luck, wounds):
        def after(harm, luck):
            rest = tuple(max(own - harm, 0) if n == target else own for n, own in enumerate(left))
            return self.suffer(wounds, rest, stamina, luck)

        return self.either(after, self.foes[target].dealt, luck)

    def take(self, wounds, left, stamina, luck):
        def after(harm, luck):
            doses = (1, 2, 3) if wounds[0].venom else (0,)
            return sum(self.suffer(wounds[1:], left, stamina - harm - dose, luck) for dose in doses) / len(
                doses
            )

        return self.either(after, wounds[0], luck)

    def suffer(self, wounds, left, stamina, luck):
        if stamina <= 0:
            return 0.0
        return max(self.take(wounds, left, stamina, luck)) if wounds else self.win(left, stamina, luck)

    def either(self, after, stakes, luck):
        lucky = sum(ways for total, ways in TOTALS.items() if total <= luck + self.modifier) / 36
        spent = max(luck - 1, 0)
        return lucky * after(stakes.lucky, spent) + (1 - lucky) * after(stakes.unlucky, spent), after(
            stakes.plain, luck
        )


def foe(lead, stamina, taken=CLASSIC, dealt=DEALT, *, waits=False):
    return Foe(waits, lead, stamina, dealt, taken)


FIGHTS = {
    "one": ([foe(-1, 7)], 0),
    "one, with a harder unlucky wound": ([foe(-1, 7, ILDIOR)], 0),
    "one, under a curse": ([foe(0, 6)], -2),
    "one, with bonuses to damage": ([foe(0, 9, Stakes(3, 2, 4), Stakes(3, 5, 2))], 0),
    "one with venom": ([foe(1, 6, VENOMOUS)], 0),
    "two alike together": ([foe(1, 5), foe(1, 5)], 0),
    "two unlike together, one with venom": ([foe(3, 5, VENOMOUS), foe(-1, 4, ILDIOR)], 0),
    "three together": ([foe(2, 3), foe(2, 3), foe(0, 2, ILDIOR)], 0),
    "three in turn, one with venom": ([foe(1, 4), foe(0, 3, VENOMOUS, waits=True), foe(2, 5, waits=True)], 0),
    "two together, then one": ([foe(2, 3), foe(1, 3), foe(0, 4, waits=True)], 1),
}


@pytest.mark.parametrize(("foes", "modifier"), FIGHTS.values(), ids=FIGHTS)
def test_every_chance_agrees_with_a_plain_recursion(foes, modifier):
    chances, plainly = solved(Contest(tuple(foes), STAMINA, LUCK, modifier)), Plainly(foes, modifier)
    whole = tuple(each.stamina for each in foes)
    for left, stamina, luck in product((whole, (1, *whole[1:])), (1, 2, 5, STAMINA), (0, 1, 4, LUCK)):
        state, wounds = (left, stamina, luck), (foes[0].taken,)
        assert chances.win(*state) == pytest.approx(plainly.win(*state), abs=1e-12)
        assert chances.on_taking(wounds, *state) == pytest.approx(plainly.take(wounds, *state), abs=1e-12)
        for then in ((), wounds):
            dealing = plainly.deal(0, *state, then)
            assert chances.on_dealing(0, *state, then) == pytest.approx(dealing, abs=1e-12)
