"""Plays many seeds, in one process or several, with the same results in the same order."""

import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from multiprocessing.context import BaseContext
from pathlib import Path
from typing import TypeVar

from game.content.catalogue import Content
from game.os_signals import exit_on, handle_termination

MOST_WORKERS = 61  # Windows can wait on no more processes than this
T = TypeVar("T")
_content: Content  # a worker's own, loaded once


def play_seeds(
    play: Callable[[Content, int], T],
    seeds: Sequence[int],
    content: Content,
    load_content: Callable[[], Content],
    jobs: int,
) -> Iterator[T]:
    """Yields each seed's result. With several jobs, `play` and `load_content` must be picklable."""
    workers = min(jobs, len(seeds), MOST_WORKERS)
    if workers == 1:
        yield from (play(content, seed) for seed in seeds)
        return
    with ProcessPoolExecutor(workers, _process_context(), _load, (load_content,)) as pool:
        yield from pool.map(partial(_play, play), seeds)


def _process_context() -> BaseContext:
    """Returns how to start workers. Forking is quicker, but safe only on Linux and with one thread."""
    threads = list(Path("/proc/self/task").glob("*")) if sys.platform == "linux" else []
    return get_context("fork" if len(threads) == 1 else "spawn")


def _load(load_content: Callable[[], Content]) -> None:
    global _content
    handle_termination(exit_on)  # so that it removes what it has unpacked
    _content = load_content()
    gc.freeze()  # it lasts as long as the worker, so the collector need not keep looking at it


def _play(play: Callable[[Content, int], T], seed: int) -> T:
    return play(_content, seed)
