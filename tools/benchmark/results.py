"""The lines of the benchmark's table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import SupportsFloat

import numpy as np

_LINE = "{:<10}{:<58}{:>12}{:>12}{:>8}"
HEADING = _LINE.format("Row", "Measure", "Ours", "Baseline", "Ratio")
STATISTICS: dict[str, Callable[[Sequence[float]], SupportsFloat]] = {
    "median": np.median,
    "mean": np.mean,
    "99th percentile": lambda times: np.percentile(times, 99),
}


@dataclass(frozen=True)
class Measurement:
    """One measure beside its baseline. A ratio below 1 means that ours costs less."""

    name: str
    ours: float
    baseline: float
    unit: str = "ms"

    def line(self, row: str) -> str:
        sides = (f"{side:.{2 if side < 100 else 0}f} {self.unit}" for side in (self.ours, self.baseline))
        return _LINE.format(row, self.name, *sides, f"{self.ours / self.baseline:.2f}")


def summarise(name: str, ours: Sequence[float], baseline: Sequence[float]) -> Iterator[Measurement]:
    """Compares the medians, the means and the 99th percentiles of two sets of times."""
    for statistic, of in STATISTICS.items():
        yield Measurement(f"{name}: {statistic}", float(of(ours)), float(of(baseline)))
