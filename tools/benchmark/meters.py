"""Timers and a memory gauge. Time is CPU time, which other programs on the machine disturb the least."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import numpy as np
import pygame as pg

from game.ui import garbage_collection

T = TypeVar("T")
Size = tuple[int, int]
SIZES = ((1280, 720), (1920, 1080))
BLITS = 7  # in a burst, so that most find the processor's cache as warm as it can be


class Laps:
    """Collects times, in milliseconds of this thread unless another clock is given."""

    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self.times: list[float] = []
        self._clock = clock

    @contextmanager
    def lap(self) -> Iterator[None]:
        began = self._clock()
        yield
        self.times.append((self._clock() - began) * 1000)

    @property
    def median(self) -> float:
        return float(np.median(self.times))


class Blits(Laps):
    """Times the least that a frame can cost: one opaque picture over the whole screen."""

    def __init__(self, size: Size) -> None:
        super().__init__()
        self._screen, self._picture = pg.Surface(size, 0, 32), pg.Surface(size, 0, 32)
        self._picture.fill("grey")

    def burst(self) -> None:
        for _ in range(BLITS):
            with self.lap():
                self._screen.blit(self._picture)


def afresh(function: Callable[..., T], *args: object) -> T:
    """Calls a function in a new process, with cold caches, which collects its garbage as the window does."""
    with ProcessPoolExecutor(1, get_context("spawn"), garbage_collection.defer_full_collections) as pool:
        return pool.submit(function, *args).result()


def peak_megabytes() -> float:
    """Returns the most memory that this process has held."""
    if sys.platform == "linux":  # where `ru_maxrss` starts from the parent's
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1e3
    else:  # noqa: RET505  # mypy skips only a branch
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def label(size: Size) -> str:
    return "{}x{}".format(*size)
