"""The exact chance of winning a gamebook fight, for a hero who tests LUCK only when that is best.

Every wound takes some STAMINA from someone, so states are solved in order of the STAMINA left in the fight.
All those with the same total are solved at once, for every LUCK.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import groupby
from math import comb, prod
from operator import add
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.odds import TWO_DICE, plus
from game.rules.rolls import Amount

MOST_STATES = 4_000_000

Floats = NDArray[np.float64]
Places = NDArray[np.intp]
Staminas = tuple[int, ...]


class Stakes(NamedTuple):
    """What one wound costs, at least 1: untested, and as the hero is lucky or not. `venom` comes on top."""

    plain: int
    lucky: int
    unlucky: int
    venom: tuple[Amount, ...] = ()


Wounds = tuple[Stakes, ...]  # that the hero has yet to take this round, the next first


class Foe(NamedTuple):
    """`lead` is how far the hero's SKILL is above its own. One that `waits` fights when no other is left."""

    waits: bool
    lead: int
    stamina: int
    dealt: Stakes
    taken: Stakes


@dataclass(frozen=True, slots=True)
class Contest:
    """The most that any score can be. `luck_modifier` is added to each test."""

    foes: tuple[Foe, ...]
    stamina: int
    luck: int
    luck_modifier: int = 0

    @property
    def states(self) -> int:
        """Roughly."""
        together = groupby(foe for foe in self.foes if not foe.waits)
        crowds = prod(comb(foe.stamina + (n := len(list(alike))), n) for foe, alike in together)
        return (crowds + sum(foe.stamina for foe in self.foes if foe.waits)) * self.stamina * (self.luck + 1)


class Verdict(NamedTuple):
    """The chance of winning, by what the hero does about one wound."""

    tested: float
    untested: float


@lru_cache(maxsize=256)
def lucky_chance(score: int) -> float:
    return sum(ways for total, ways in TWO_DICE.items() if total <= score) / 36


class Chances:
    """A contest, solved. A table has a column for each LUCK, and a row for each state of everyone's STAMINA.

    There is one table for the start of a round, and one for each run of wounds that may be still to come.
    """

    def __init__(self, contest: Contest) -> None:
        self._foes, self._most = contest.foes, contest.stamina
        self._lucky = np.array([lucky_chance(n + contest.luck_modifier) for n in range(contest.luck + 1)])
        self._spent = np.maximum(np.arange(contest.luck + 1) - 1, 0)
        self._numbers: dict[Staminas, int] = {}
        self._struck = np.array(list(self._lay_out()), np.intp)
        self._rows = np.zeros((len(self._numbers), contest.stamina + 1), np.intp)  # row 0 is the hero's death
        self._table = self._solve()

    def win(self, foes: Staminas, stamina: int, luck: int) -> float:
        """As a round begins."""
        return float(self._table[self._rows[self._numbers[self._tidy(foes)], stamina], luck])

    def on_dealing(self, target: int, foes: Staminas, stamina: int, luck: int, then: Wounds = ()) -> Verdict:
        def onward(harm: int, luck: int) -> float:
            return self._best(self._after(foes, target, harm), stamina, luck, then)

        dealt, chance, left = self._foes[target].dealt, self._lucky[luck], self._spent[luck]
        tested = chance * onward(dealt.lucky, left) + (1 - chance) * onward(dealt.unlucky, left)
        return Verdict(float(tested), onward(dealt.plain, luck))

    def on_taking(self, wounds: Wounds, foes: Staminas, stamina: int, luck: int) -> Verdict:
        def onward(harm: int, luck: int) -> float:
            harms = _harms(harm, wounds[0].venom, self._most)
            return sum(chance * self._best(foes, stamina - lost, luck, wounds[1:]) for lost, chance in harms)

        taken, chance, left = wounds[0], self._lucky[luck], self._spent[luck]
        tested = chance * onward(taken.lucky, left) + (1 - chance) * onward(taken.unlucky, left)
        return Verdict(float(tested), onward(taken.plain, luck))

    def _best(self, foes: Staminas, stamina: int, luck: int, wounds: Wounds) -> float:
        if stamina <= 0:
            return 0.0
        return max(self.on_taking(wounds, foes, stamina, luck)) if wounds else self.win(foes, stamina, luck)

    def _active(self, foes: Staminas) -> tuple[int, ...]:
        alive = [place for place, stamina in enumerate(foes) if stamina]
        return tuple([place for place in alive if not self._foes[place].waits] or alive[:1])

    def _after(self, foes: Staminas, target: int, harm: int) -> Staminas:
        return (*foes[:target], max(foes[target] - harm, 0), *foes[target + 1 :])

    def _tidy(self, foes: Staminas) -> Staminas:
        """Among foes that are alike and fight together, it does not matter which has which STAMINA."""
        runs = groupby(zip(self._foes, foes, strict=True), key=lambda pair: pair[0])
        parts = ((foe, [stamina for _, stamina in run]) for foe, run in runs)
        return tuple(stamina for foe, own in parts for stamina in (own if foe.waits else sorted(own)))

    def _lay_out(self) -> Iterator[list[list[int]]]:
        """Numbers each state of the foes. For each, gives where every wound on every target leads."""
        states: list[Staminas] = []

        def number(foes: Staminas) -> int:
            if (foes := self._tidy(foes)) not in self._numbers:
                self._numbers[foes] = len(states)
                states.append(foes)
            return self._numbers[foes]

        number(tuple(foe.stamina for foe in self._foes))
        for foes in states:
            active = self._active(foes)
            for target in active:
                number(self._after(foes, target, 1))
            yield [
                [number(self._after(foes, target, harm)) if target in active else 0 for harm in foe.dealt[:3]]
                for target, foe in enumerate(self._foes)
            ]

    def _weigh_rounds(self) -> list[dict[tuple[bool, Wounds], Floats]]:
        """For each target, and each way that a round can go, its chance in each state of the foes."""
        rounds: list[dict[tuple[bool, Wounds], Floats]] = [
            defaultdict(lambda: np.zeros(len(self._numbers))) for _ in self._foes
        ]
        for foes, number in self._numbers.items():
            active = self._active(foes)
            fighting = tuple(self._foes[place] for place in active)
            for place, target in enumerate(active):
                for outcome, chance in _round(fighting, place):
                    rounds[target][outcome][number] = chance
        return rounds

    def _solve(self) -> Floats:
        left = np.array([sum(foes) for foes in self._numbers])
        totals = np.add.outer(left, np.arange(1, self._most + 1)).ravel()
        order = np.argsort(totals, kind="stable")
        foes, stamina = np.append(0, order // self._most), np.append(0, order % self._most + 1)
        self._rows[foes, stamina] = np.arange(len(foes))
        rounds, choosing, width = self._weigh_rounds(), self._choosing(), len(self._lucky)
        ahead = {wounds[start:] for odds in rounds for _, wounds in odds for start in range(len(wounds))}
        tables = {wounds: np.zeros((len(foes), width)) for wounds in ((), *ahead)}
        tables[()][1:][left[foes[1:]] == 0] = 1
        takings = [(tables[w], tables[w[1:]], self._wounded(w[0], foes, stamina)) for w in ahead]
        attacks = [
            [
                (chances[foes, None], tables[wounds], struck if hits else None)
                for (hits, wounds), chances in odds.items()
            ]
            for odds, struck in zip(
                rounds, self._rows[self._struck[foes].swapaxes(0, 1), stamina[:, None]], strict=True
            )
        ]

        def choose(onward: Floats) -> Floats:
            both = onward.reshape(-1, 3 * width).dot(choosing)
            best: Floats = np.maximum(both[:, :width], both[:, width:])
            return best

        ends = (np.flatnonzero(np.diff(totals[order])) + 2).tolist()
        for alike in map(slice, (1, *ends), (*ends, len(foes))):
            for table, then, harms in takings:
                parts = [
                    then.take(rows[alike], 0) * share if share < 1 else then.take(rows[alike], 0)
                    for rows, share in harms
                ]
                table[alike] = choose(reduce(add, parts))
            best = tables[()][alike]
            for outcomes in filter(None, attacks):
                parts = [
                    chances[alike]
                    * (table[alike] if struck is None else choose(table.take(struck[alike], 0)))
                    for chances, table, struck in outcomes
                ]
                np.maximum(best, reduce(add, parts), out=best)
        return tables[()]

    def _wounded(self, wound: Stakes, foes: Places, stamina: Places) -> list[tuple[Places, float]]:
        """For each amount of venom, where a plain, a lucky and an unlucky wound lead, and its chance."""
        harms = np.array(wound[:3])
        return [
            (self._rows[foes[:, None], np.maximum(stamina[:, None] - harms - more, 0)], chance)
            for more, chance in _harms(0, wound.venom, self._most)
        ]

    def _choosing(self) -> Floats:
        """Turns the rows after a plain, a lucky and an unlucky wound into the rows untested and tested."""
        lucks = np.arange(len(self._lucky))
        matrix = np.zeros((3, len(lucks), 2, len(lucks)))
        matrix[0, lucks, 0, lucks] = 1
        matrix[1, self._spent, 1, lucks] = self._lucky
        matrix[2, self._spent, 1, lucks] = 1 - self._lucky
        return matrix.reshape(3 * len(lucks), -1)


solved = lru_cache(maxsize=64)(Chances)


@lru_cache(maxsize=256)
def _harms(wound: int, venom: tuple[Amount, ...], most: int) -> tuple[tuple[int, float], ...]:
    spread = {wound: 1.0}
    for amount in venom:
        spread = dict(plus(spread, amount, most))
    return tuple(spread.items())


@lru_cache(maxsize=1024)
def _round(foes: tuple[Foe, ...], target: int) -> tuple[tuple[tuple[bool, Wounds], float], ...]:
    """Whether the hero's one roll wounds the target, and who wounds the hero. Empty rounds divide out."""
    outcomes: dict[tuple[bool, Wounds], float] = defaultdict(float)
    for total, ways in TWO_DICE.items():
        so_far: dict[tuple[bool, Wounds], float] = {(False, ()): ways / 36}
        for place, foe in enumerate(foes):
            beaten = lucky_chance(total + foe.lead - 1) if place == target else 0.0
            higher = 1 - lucky_chance(total + foe.lead)
            onward: dict[tuple[bool, Wounds], float] = defaultdict(float)
            for (hits, wounds), chance in so_far.items():
                onward[True, wounds] += chance * beaten
                onward[hits, (*wounds, foe.taken)] += chance * higher
                onward[hits, wounds] += chance * (1 - beaten - higher)
            so_far = onward
        for outcome, chance in so_far.items():
            outcomes[outcome] += chance
    decisive = 1 - outcomes.pop((False, ()), 0.0)
    return tuple((outcome, chance / decisive) for outcome, chance in outcomes.items() if chance > 0)
