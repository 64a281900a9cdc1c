"""What a terminal shows while a command works. None of it is written to a file or a pipe."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

from tqdm import tqdm

tqdm.monitor_interval = 0  # Its monitor is a thread, and workers are forked only while there is no other.
PATIENCE = 0.5  # seconds of work before anything is shown
TICK = 0.25


def progress_bar(total: int, things: str) -> "tqdm[Any]":
    """Returns a bar for work of a few long parts."""
    return tqdm(total=total, bar_format=_bar(things), leave=False, disable=None, mininterval=0, ascii=" #")


def late_bar(total: int, things: str) -> "tqdm[Any]":
    """Returns a bar for work of many short parts, which is shown only if they prove slow."""
    return tqdm(total=total, bar_format=_bar(things), leave=False, disable=None, delay=PATIENCE, ascii=" #")


@contextmanager
def working(words: str) -> Iterator[None]:
    """Shows the words and the time taken, if work that cannot be counted proves slow."""
    done, layout = Event(), f"{words}... {{elapsed}}"
    with tqdm(bar_format=layout, leave=False, disable=None, delay=PATIENCE, miniters=0) as line:

        def tick() -> None:
            while not done.wait(TICK):
                line.update(0)

        (clock := Thread(target=tick, name="progress")).start()
        try:
            yield
        finally:
            done.set()
            clock.join()


def _bar(things: str) -> str:
    return f"[{{bar:30}}] {{n}} of {{total}} {things}, {{remaining}} left"
