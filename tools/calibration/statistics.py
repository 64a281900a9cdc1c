"""Shown chances and their outcomes, added up by kind, and whether sampling explains the difference."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import exp, sqrt
from typing import NamedTuple

BANDS = ("under a third", "in the middle third", "over two thirds")
SUSPECT = 0.001  # a difference that true figures would give less often than this is a fault


class ShownChance(NamedTuple):
    """One shown chance and its outcome. `happened` is None if the roll was never made."""

    kind: str
    chance: float
    happened: bool | None
    where: str = ""


@dataclass
class ChanceTotals:
    trials: int = 0
    expected: float = 0
    variance: float = 0
    happened: int = 0

    def add(self, chance: float, happened: bool) -> None:
        self.trials += 1
        self.expected += chance
        self.variance += chance * (1 - chance)
        self.happened += happened

    @property
    def likelihood(self) -> float:
        """Returns at most how often true figures would miss by this much, by Bernstein's inequality."""
        gap = abs(self.happened - self.expected)
        return min(2 * exp(-(gap**2) / (2 * self.variance + 2 * gap / 3)), 1) if gap else 1

    def __str__(self) -> str:
        return f"shown {self.expected / self.trials:.1%}, happened {self.happened / self.trials:.1%}"


class CalibrationReport:
    def __init__(self, trials: Iterable[ShownChance] = ()) -> None:
        self.kinds: dict[str, ChanceTotals] = defaultdict(ChanceTotals)
        self._bands: dict[tuple[str, str], ChanceTotals] = defaultdict(ChanceTotals)
        self._unrolled: Counter[str] = Counter()
        self._impossible: list[ShownChance] = []
        self.extend(trials)

    def extend(self, trials: Iterable[ShownChance]) -> None:
        for trial in trials:
            kind, chance, happened, _ = trial
            if happened is None:
                self._unrolled[kind] += 1
                continue
            self.kinds[kind].add(chance, happened)
            self._bands[kind, BANDS[min(int(chance * 3), 2)]].add(chance, happened)
            if chance == (not happened):
                self._impossible.append(trial)

    def faults(self) -> Iterator[str]:
        """Reports figures that are off. Low, middling and high are judged apart, so errors cannot cancel."""
        parts = {f"{kind}, {band}": tally for (kind, band), tally in self._bands.items()}
        for name, tally in sorted((self.kinds | parts).items()):
            if tally.likelihood < SUSPECT:
                yield f"{name}: {tally}, in {tally.trials:,} trials"
        for kind, chance, _, where in self._impossible:
            yield f"{kind}: shown as {chance:.0%}, and was not so ({where})"

    def table(self) -> Iterator[str]:
        yield "| Figure | Trials | Shown | Happened | Standard error | Never rolled |"
        yield "|---|---|---|---|---|---|"
        for kind, tally in sorted(self.kinds.items()):
            shares = (part / tally.trials for part in (tally.expected, tally.happened, sqrt(tally.variance)))
            cells = kind, f"{tally.trials:,}", *(f"{s:.1%}" for s in shares), f"{self._unrolled[kind]:,}"
            yield f"| {' | '.join(cells)} |"
