"""`sim` on two processors, against one. This is time by the clock, so it needs a quiet machine."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator

from tools.benchmark.meters import Laps
from tools.benchmark.results import Measurement

GAMES = 24


def measure() -> Iterator[Measurement]:
    laps, digests = {jobs: Laps(time.perf_counter) for jobs in (1, 2)}, set()
    for jobs in (2, 1, 2):
        command = [sys.executable, "-m", "game", "sim", "well", f"--runs={GAMES}", f"--jobs={jobs}", "--json"]
        with laps[jobs].lap():
            printed = subprocess.run(command, stdout=subprocess.PIPE, check=True)
        digests.add(json.loads(printed.stdout)["digest"])
    assert len(digests) == 1, "the digests differ"
    yield Measurement(f"{GAMES} games: 2 jobs / 1 job", laps[2].median, laps[1].median)
