"""The simulator's report: the totals of many games, as text and as JSON."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, Protocol

from game.bots.game_runner import Result, Run
from game.content.house_rule_selection import public_id

FAULTS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class SimReport:
    games: tuple[Run, ...]  # in order of seed
    area_names: tuple[str, ...]

    def count(self, result: Result) -> int:
        return sum(game.result == result for game in self.games)

    @property
    def areas(self) -> dict[str, int]:
        """Returns how many games entered each area."""
        return {name: sum(name in game.areas for game in self.games) for name in self.area_names}

    @property
    def fired(self) -> dict[str, int]:
        """Returns how often each house rule acted."""
        counts: Counter[str] = Counter()
        for game in self.games:
            counts.update(dict(game.fired))
        return {public_id(id): count for id, count in counts.items()}

    @property
    def faults(self) -> list[Run]:
        return [game for game in self.games if game.result in ("stuck", "error")]

    @property
    def digest(self) -> str:
        return hashlib.sha256(" ".join(game.digest for game in self.games).encode()).hexdigest()

    def as_json(self) -> dict[str, Any]:
        return {
            "runs": len(self.games),
            "won": self.count("won"),
            "lost": self.count("lost"),
            "stuck": self.count("stuck"),
            "errors": self.count("error"),
            "actions": sum(game.actions for game in self.games),
            "areas": self.areas,
            "fired": self.fired,
            "digest": self.digest,
            "faults": [{"seed": g.seed, "result": g.result, "message": g.message} for g in self.faults],
        }

    def as_text(self) -> str:
        totals = self.as_json()
        runs, won = totals["runs"], totals["won"]
        low, high = interval(won, runs)
        missed = [name for name, entered in self.areas.items() if not entered]
        lines = [
            f"Won {won} of {runs}: {won / runs:.0%} (95% interval {low:.0%} to {high:.0%}).",
            "Lost {lost}, stuck {stuck}, errors {errors}. Actions: {actions}.".format_map(totals),
            f"Areas entered: {len(self.area_names) - len(missed)} of {len(self.area_names)}.",
            *(f"  Never entered: {name}" for name in missed),
            *(f"House rule {id} acted {count} times." for id, count in self.fired.items()),
            *fault_lines(self.faults),
        ]
        return "\n".join([*lines, f"Digest: {self.digest}"])


class FailedRun(Protocol):
    """A game or a fight that was stuck, or raised an error."""

    @property
    def seed(self) -> int: ...
    @property
    def result(self) -> Result: ...
    @property
    def message(self) -> str: ...


def fault_lines(faults: Sequence[FailedRun]) -> list[str]:
    lines = [f"Seed {fault.seed}, {fault.result}: {fault.message}" for fault in faults[:FAULTS_SHOWN]]
    if len(faults) > FAULTS_SHOWN:
        lines.append(f"And {len(faults) - FAULTS_SHOWN} more, which --json lists.")
    return lines


def interval(won: int, runs: int, z: float = 1.96) -> tuple[float, float]:
    """Returns Wilson's interval for a win rate, which holds for few games and for rates near 0 or 1."""
    middle, half = won + z * z / 2, z * sqrt(won * (runs - won) / runs + z * z / 4)
    return max(middle - half, 0) / (runs + z * z), (middle + half) / (runs + z * z)
