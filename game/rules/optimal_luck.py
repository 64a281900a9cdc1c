"""The exact chance of winning a gamebook fight, for a hero who tests LUCK only when that is best.

Every wound takes some STAMINA from someone, so states are solved in order of the STAMINA left in the fight.
All those with the same total are solved at once, for every LUCK.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil, comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.odds import FACES, TWO_DICE, Floats, plus
from game.rules.rolls import Amount

MOST_STATES = 4_000_000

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
    """A foe, with the hero's `lead` in SKILL over it. One that `waits` fights when no other is left."""

    waits: bool
    lead: int
    stamina: int
    dealt: Stakes
    taken: Stakes


@dataclass(frozen=True, slots=True)
class Contest:
    """A fight to solve, with the most that each score can be. `luck_modifier` is added to each test."""

    foes: tuple[Foe, ...]
    stamina: int
    luck: int
    luck_modifier: int = 0

    @property
    def states(self) -> int:
        """Roughly how many states there are to solve. Venom with many results multiplies them."""
        together = groupby(foe for foe in self.foes if not foe.waits)
        crowds = prod(comb(foe.stamina + (n := len(list(alike))), n) for foe, alike in together)
        queued = sum(foe.stamina for foe in self.foes if foe.waits)
        doses = max((len(_harms(0, foe.taken.venom, self.stamina)) for foe in self.foes), default=1)
        return (crowds + queued) * self.stamina * (self.luck + 1) * ceil(doses / len(FACES))


class LuckChoice(NamedTuple):
    """Whether to test LUCK: on a wound dealt to `target`, or with none on the first of `wounds`.

    A target is a place among the foes that are fighting, so those that wait add no choices of their own.
    """

    target: int | None
    wounds: Wounds


class LuckVerdict(NamedTuple):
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
        self._alike = list(_alike(contest.foes))
        self._targets = max(sum(not foe.waits for foe in contest.foes), 1)
        self._numbers: dict[Staminas, int] = {}
        self._actives: list[tuple[int, ...]] = []  # the foes that fight, in each state of theirs
        self._struck = np.array(list(self._lay_out()), np.intp)
        self._rows = np.zeros((len(self._numbers), contest.stamina + 1), np.intp)  # row 0 is the hero's death
        self._table = self._solve()
        self._mid_round: dict[tuple[Wounds, Staminas, int, int], float] = {}

    def win(self, foes: Staminas, stamina: int, luck: int) -> float:
        """Returns the chance of winning, as a round begins."""
        return float(self._table[self._rows[self._numbers[self._tidy(foes)], stamina], luck])

    def on_dealing(
        self, target: int, foes: Staminas, stamina: int, luck: int, then: Wounds = ()
    ) -> LuckVerdict:
        def onward(harm: int, luck: int) -> float:
            return self._best(self._after(foes, target, harm), stamina, luck, then)

        dealt, chance, left = self._foes[target].dealt, self._lucky[luck], self._spent[luck]
        tested = chance * onward(dealt.lucky, left) + (1 - chance) * onward(dealt.unlucky, left)
        return LuckVerdict(float(tested), onward(dealt.plain, luck))

    def on_taking(self, wounds: Wounds, foes: Staminas, stamina: int, luck: int) -> LuckVerdict:
        def onward(harm: int, luck: int) -> float:
            harms = _harms(harm, wounds[0].venom, self._most)
            return sum(chance * self._best(foes, stamina - lost, luck, wounds[1:]) for lost, chance in harms)

        taken, chance, left = wounds[0], self._lucky[luck], self._spent[luck]
        tested = chance * onward(taken.lucky, left) + (1 - chance) * onward(taken.unlucky, left)
        return LuckVerdict(float(tested), onward(taken.plain, luck))

    def _best(self, foes: Staminas, stamina: int, luck: int, wounds: Wounds) -> float:
        if stamina <= 0:
            return 0.0
        if not wounds:
            return self.win(foes, stamina, luck)
        if (state := (wounds, foes, stamina, luck)) not in self._mid_round:
            self._mid_round[state] = max(self.on_taking(*state))
        return self._mid_round[state]

    def _active(self, foes: Staminas) -> tuple[int, ...]:
        alive = [place for place, stamina in enumerate(foes) if stamina]
        return tuple([place for place in alive if not self._foes[place].waits] or alive[:1])

    def _after(self, foes: Staminas, target: int, harm: int) -> Staminas:
        return (*foes[:target], max(foes[target] - harm, 0), *foes[target + 1 :])

    def _tidy(self, foes: Staminas) -> Staminas:
        """Sorts the STAMINA of foes that are alike and fight together, so that equal states are one."""
        for start, end in self._alike:
            foes = (*foes[:start], *sorted(foes[start:end]), *foes[end:])
        return foes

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
            leads = [[0, 0, 0]] * self._targets
            self._actives.append(self._active(foes))
            for target, foe in enumerate(self._actives[-1]):
                dealt = self._foes[foe].dealt[:3]
                after = {harm: number(self._after(foes, foe, harm)) for harm in {1, *dealt}}
                leads[target] = [after[harm] for harm in dealt]
            yield leads

    def _weigh_rounds(self) -> tuple[list[LuckChoice], Floats]:
        """Returns each first choice that a round can bring, and its chance by foes' state and target."""
        kinds = {active: kind for kind, active in enumerate(dict.fromkeys(self._actives))}
        odds = {
            (kind, target, LuckChoice(target if hits else None, wounds)): chance
            for active, kind in kinds.items()
            for target in range(len(active))
            for (hits, wounds), chance in _round(tuple(self._foes[each] for each in active), target)
        }
        ahead = {wounds[start:] for *_, (_, wounds) in odds for start in range(len(wounds))}
        blows = {choice for *_, choice in odds if choice.target is not None}
        choices = [
            *(LuckChoice(None, wounds) for wounds in sorted(ahead, key=repr)),
            *sorted(blows, key=repr),
        ]
        places = {choice: place for place, choice in enumerate(choices)}
        chances = np.zeros((len(kinds), self._targets, len(choices)))
        for (kind, target, choice), chance in odds.items():
            chances[kind, target, places[choice]] = chance
        return choices, chances[[kinds[active] for active in self._actives]]

    def _solve(self) -> Floats:
        left = np.array([sum(foes) for foes in self._numbers])
        totals = np.add.outer(left, np.arange(1, self._most + 1)).ravel()
        order = np.argsort(totals, kind="stable")
        foes, stamina = np.append(0, order // self._most), np.append(0, order % self._most + 1)
        self._rows[foes, stamina] = np.arange(len(foes))
        (choices, chances), testing, width = self._weigh_rounds(), self._testing(), len(self._lucky)
        runs = [(), *(choice.wounds for choice in choices if choice.target is None)]
        leads, shares = self._leads(choices, runs, foes, stamina)
        tables, chances = np.zeros((len(foes), len(runs), width)), chances[foes]
        won = np.flatnonzero((left[foes] == 0) & (stamina > 0))
        tables[won], leads[won], chances[won, 0, :1] = 1, won[:, None, None] * len(runs), 1  # and stay so
        flat, ends = tables.reshape(-1, width), (np.flatnonzero(np.diff(totals[order])) + 2).tolist()
        for alike in map(slice, (1, *ends), (*ends, len(foes))):
            onward = flat.take(leads[alike], 0)
            if shares is not None:
                onward = shares @ onward.reshape(len(onward), -1, 3 * width)
            onward = onward.reshape(-1, 3 * width)
            best = np.maximum(onward.dot(testing), onward[:, :width]).reshape(-1, len(choices), width)
            tables[alike, 1:] = best[:, : len(runs) - 1]
            by_target = chances[alike] @ best
            tables[alike, 0] = by_target.max(1) if self._targets > 1 else by_target[:, 0]
        return tables[:, 0].copy()

    def _leads(
        self, choices: list[LuckChoice], runs: list[Wounds], foes: Places, stamina: Places
    ) -> tuple[Places, Floats | None]:
        """Returns where a plain, a lucky and an unlucky wound lead, for each state and choice.

        A wound with venom has those for each amount of it, and then there are shares to add them up by.
        """
        leads, shares = [], []
        for place, (target, wounds) in enumerate(choices):
            if target is not None:
                rows = self._rows[self._struck[foes, target], stamina[:, None]]
                leads.append(rows * len(runs) + runs.index(wounds))
                shares.append((place, 1.0))
                continue
            for venom, chance in _harms(0, wounds[0].venom, self._most):
                rows = self._rows[foes[:, None], np.maximum(stamina[:, None] - wounds[0][:3] - venom, 0)]
                leads.append(rows * len(runs) + runs.index(wounds[1:]))
                shares.append((place, chance))
        adding = np.zeros((len(choices), len(shares)))
        for column, (place, share) in enumerate(shares):
            adding[place, column] = share
        return np.stack(leads, 1), adding if len(shares) > len(choices) else None

    def _testing(self) -> Floats:
        """Turns the rows after a plain, a lucky and an unlucky wound into the row for one who tests LUCK."""
        lucks = np.arange(len(self._lucky))
        matrix = np.zeros((3, len(lucks), len(lucks)))
        matrix[1, self._spent, lucks] = self._lucky
        matrix[2, self._spent, lucks] = 1 - self._lucky
        return matrix.reshape(3 * len(lucks), -1)


solved = lru_cache(maxsize=64)(Chances)


def _alike(foes: tuple[Foe, ...]) -> Iterator[tuple[int, int]]:
    """Yields where each run of foes that are alike and fight together starts and ends."""
    start = 0
    for foe, run in groupby(foes):
        end = start + len(list(run))
        if end - start > 1 and not foe.waits:
            yield start, end
        start = end


@lru_cache(maxsize=256)
def _harms(wound: int, venom: tuple[Amount, ...], most: int) -> tuple[tuple[int, float], ...]:
    spread = {wound: 1.0}
    for amount in venom:
        spread = dict(plus(spread, amount, most))
    return tuple(spread.items())


@lru_cache(maxsize=1024)
def _round(foes: tuple[Foe, ...], target: int) -> tuple[tuple[tuple[bool, Wounds], float], ...]:
    """Returns the chance of each result of a round: whether the hero hits, and the wounds taken."""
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
