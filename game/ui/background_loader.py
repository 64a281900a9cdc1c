"""Runs slow work on another thread, such as loading the game while the player reads the title."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import Generic, TypeVar

T = TypeVar("T")


class BackgroundLoader(Generic[T]):
    """Calls `load` on its own thread, and passes the result to `done` on the caller's."""

    def __init__(self, load: Callable[[], T], done: Callable[[T], None]) -> None:
        self._load, self._done = load, done
        self._tried = False  # so that a failure is raised once, and can then be shown

    def update(self) -> None:
        """Starts the work on the first call, and finishes as soon as it is done."""
        if not self._tried and self._job.done():
            self.finish()

    def finish(self) -> None:
        """Waits for whatever is left, and raises whatever the work raised."""
        self._tried = True
        self._done(self._job.result())

    @cached_property
    def _job(self) -> Future[T]:
        thread = ThreadPoolExecutor(1, "loader")
        job = thread.submit(self._load)
        thread.shutdown(wait=False)
        return job
