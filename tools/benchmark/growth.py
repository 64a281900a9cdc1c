"""Loading, saving and checking ten times Ildior, against Ildior. Each is the first in its process."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from game import Game, load
from game.app.autosave import Autosaver
from game.storage.saves import read_save
from game.validation.check import check
from tools.benchmark.meters import afresh, peak_megabytes
from tools.benchmark.playing import SEED
from tools.benchmark.results import Result
from tools.benchmark.tenfold import write_pack

TIMES, MOST = 10, 12
Costs = dict[tuple[str, str], float]  # by deed and unit


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), TIMES)
        ours, ildior = [], []
        for deeds in (_play, _check):
            ildior.append(afresh(deeds, "ildior"))
            ours.append(afresh(deeds, folder))
            ildior.append(afresh(deeds, "ildior"))
    for key in dict.fromkeys(key for costs in ours for key in costs):
        deed, unit = key
        large, small = (median(costs[key] for costs in side if key in costs) for side in (ours, ildior))
        yield Result(f"{deed}: {'time' if unit == 'ms' else 'memory'} / Ildior", large, small, MOST, unit)


class Tally:
    """Memory is the peak so far, less what the interpreter and the imports had taken."""

    def __init__(self) -> None:
        self.costs: Costs = {}
        self._imports = peak_megabytes()

    @contextmanager
    def charging(self, deed: str) -> Iterator[None]:
        began = time.process_time()
        yield
        self.costs[deed, "ms"] = (time.process_time() - began) * 1000
        self.costs[deed, "MB"] = peak_megabytes() - self._imports


def _play(adventure: str) -> Costs:
    tally = Tally()
    with tally.charging("Loading and beginning"):
        game = Game.start(load(adventure), seed=SEED)
    with tally.charging("Saving"):
        path = Autosaver(game).save("Timed")
    with tally.charging("Opening the save"):
        read_save(path).resume()
    return tally.costs


def _check(adventure: str) -> Costs:
    tally = Tally()
    with tally.charging("check"):
        findings = check(adventure)
    assert not findings.errors, "\n".join(map(str, findings.problems))
    return tally.costs
