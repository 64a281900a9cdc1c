"""One line of the table."""

from dataclasses import dataclass

_LINE = "{:<10}{:<52}{:>12}{:>12}{:>8}  {:<9}{}"
HEADING = _LINE.format("Row", "Measure", "Ours", "Baseline", "Ratio", "Target", "").rstrip()


@dataclass(frozen=True)
class Result:
    """With no `most`, it is only for information. With `faster`, the ratio is turned over, and is a least."""

    name: str
    ours: float
    baseline: float
    most: float | None = None
    unit: str = "ms"
    faster: float | None = None
    fault: str = ""  # why the two sides cannot be compared, which is a miss too

    @property
    def ratio(self) -> float:
        return self.baseline / self.ours if self.faster else self.ours / self.baseline

    @property
    def missed(self) -> bool:
        short = self.ratio < self.faster if self.faster else self.most is not None and self.ratio > self.most
        return short or bool(self.fault)

    def line(self, row: str) -> str:
        target = f">= {self.faster:g}" if self.faster else "" if self.most is None else f"<= {self.most:g}"
        verdict = f"MISS {self.fault}" if self.missed else "ok" if target else ""
        sides = (f"{side:.{2 if side < 100 else 0}f} {self.unit}" for side in (self.ours, self.baseline))
        return _LINE.format(row, self.name, *sides, f"{self.ratio:.2f}", target, verdict).rstrip()
