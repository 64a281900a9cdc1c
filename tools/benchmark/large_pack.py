"""Loading, saving and checking ten times Ildior, against Ildior. Each is the first in its process."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from game import Game, load
from game.app.autosave import Autosaver
from game.storage.saves.reader import read_save
from game.validation.check import check
from tools.benchmark.large_pack_writer import write_pack
from tools.benchmark.meters import afresh, peak_megabytes
from tools.benchmark.playing import SEED
from tools.benchmark.results import Measurement

TIMES = 10
Costs = dict[tuple[str, str], float]  # by task and unit


def measure() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), TIMES)
        ours, ildior = [], []
        for work in (_play, _check):
            ildior.append(afresh(work, "ildior"))
            ours.append(afresh(work, folder))
            ildior.append(afresh(work, "ildior"))
    for key in dict.fromkeys(key for costs in ours for key in costs):
        task, unit = key
        large, small = (median(costs[key] for costs in side if key in costs) for side in (ours, ildior))
        yield Measurement(f"{task}: {'time' if unit == 'ms' else 'memory'} / Ildior", large, small, unit)


class CostMeter:
    """Records the time of each task, and the peak memory above what the imports had taken."""

    def __init__(self) -> None:
        self.costs: Costs = {}
        self._imports = peak_megabytes()

    @contextmanager
    def measuring(self, task: str) -> Iterator[None]:
        began = time.process_time()
        yield
        self.costs[task, "ms"] = (time.process_time() - began) * 1000
        self.costs[task, "MB"] = peak_megabytes() - self._imports


def _play(adventure: str) -> Costs:
    meter = CostMeter()
    with meter.measuring("Loading and beginning"):
        game = Game.start(load(adventure), seed=SEED)
    with meter.measuring("Saving"):
        path = Autosaver(game).save("Timed")
    with meter.measuring("Opening the save"):
        read_save(path).resume()
    return meter.costs


def _check(adventure: str) -> Costs:
    meter = CostMeter()
    with meter.measuring("check"):
        findings = check(adventure)
    assert not findings.errors, "\n".join(map(str, findings.problems))
    return meter.costs
