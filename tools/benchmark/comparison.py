"""Compares this checkout with another. Each runs its own code, in its own process, and they take turns."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark import samples
from tools.benchmark.results import Measurement, summarise

ROOT = Path(__file__).parents[2]


def compare(work: str, other: Path, rounds: int) -> Iterator[Measurement]:
    """Pools the times of every round. The checkouts take turns to go first, so that drift favours neither."""
    ours: list[float] = []
    theirs: list[float] = []
    turns = [(ROOT, ours), (other, theirs)]
    for _ in range(rounds):
        for checkout, times in turns:
            times += _sample(work, checkout)
        turns.reverse()
    return summarise(f"{len(ours):,} times against {len(theirs):,}", ours, theirs)


def _sample(work: str, checkout: Path) -> list[float]:
    command = [sys.executable, "-P", samples.__file__, work]
    env = os.environ | {"PYTHONPATH": str(checkout.resolve())}
    printed = subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout
    return list(json.loads(printed.splitlines()[-1]))
