"""Plays many games, in one process or several. Game `n` has the seed `seed + n`, whoever plays it."""

import gc
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from multiprocessing.context import BaseContext
from pathlib import Path

from game.bots import BOTS
from game.bots.game_runner import OnFinished, Run, run
from game.bots.report import SimReport
from game.content.catalogue import Content
from game.content.map_objects import Area
from game.errors import Refused
from game.os_signals import exit_on, handle_termination
from game.rules.ruleset import Difficulty

_content: Content  # a worker's own, loaded once


def simulate(
    load_content: Callable[[], Content],
    *,
    runs: int,
    seed: int = 0,
    party: Sequence[str] | None = None,
    bot: str = "sensible",
    jobs: int = 1,
    difficulty: Difficulty = "as written",
    keep: OnFinished = None,
    played: Callable[[], object] = lambda: None,
) -> SimReport:
    """Plays `runs` games. With several jobs, each process calls `load_content`, so it must be picklable."""
    if bot not in BOTS:
        raise Refused(f"There is no bot '{bot}'. Choose from: {', '.join(BOTS)}.")
    if runs < 1 or jobs < 1:
        raise Refused("A simulation needs at least one run and one job.")
    content, seeds, workers = load_content(), range(seed, seed + runs), min(jobs, runs)
    if workers == 1:
        games = _counted((run(content, party, bot, difficulty, seed, keep) for seed in seeds), played)
    else:
        with ProcessPoolExecutor(workers, _process_context(), _load, (load_content,)) as pool:
            games = _counted(pool.map(partial(_run, party, bot, difficulty, keep), seeds), played)
    return SimReport(games, _area_names(content))


def _process_context() -> BaseContext:
    """Returns how to start workers. Forking is quicker, but safe only on Linux and with one thread."""
    threads = list(Path("/proc/self/task").glob("*")) if sys.platform == "linux" else []
    return get_context("fork" if len(threads) == 1 else "spawn")


def _counted(games: Iterable[Run], played: Callable[[], object]) -> tuple[Run, ...]:
    finished = []
    for game in games:
        finished.append(game)
        played()
    return tuple(finished)


def _load(load_content: Callable[[], Content]) -> None:
    global _content
    handle_termination(exit_on)  # so that it removes what it has unpacked
    _content = load_content()
    gc.freeze()  # it lasts as long as the worker, so the collector need not keep looking at it


def _run(party: Sequence[str] | None, bot: str, difficulty: Difficulty, keep: OnFinished, seed: int) -> Run:
    return run(_content, party, bot, difficulty, seed, keep)


def _area_names(content: Content) -> tuple[str, ...]:
    shapes = (shape for floor in content.floors for shape in floor.objects if isinstance(shape, Area))
    return tuple(dict.fromkeys(shape.name for shape in shapes))
