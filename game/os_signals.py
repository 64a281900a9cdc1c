"""Handles SIGTERM and SIGHUP, which by default end Python with nothing saved or cleaned up."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

TERMINATING = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]  # Windows has no SIGHUP


def handle_termination(handler: Callable[[int], object]) -> dict[signal.Signals, Any]:
    """Installs a handler, and returns those it replaced. An ignored signal, as under nohup, stays so."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    heeded = (each for each in TERMINATING if signal.getsignal(each) is not signal.SIG_IGN)
    return {each: signal.signal(each, lambda number, _: handler(number)) for each in heeded}


@contextmanager
def on_termination(handler: Callable[[int], object]) -> Iterator[None]:
    """Calls `handler` with the signal's number, if one comes within the block."""
    replaced = handle_termination(handler)
    try:
        yield
    finally:
        for number, before in replaced.items():
            if signal.getsignal(number) is not signal.SIG_IGN:  # as it is once `exit_on` has begun
                signal.signal(number, before)


def exit_on(number: int) -> NoReturn:
    """Exits by way of every `finally` and `atexit`, with the status that a shell gives for the signal."""
    for each in TERMINATING:  # A closing terminal sends two, and the second must not cut the clean-up short.
        signal.signal(each, signal.SIG_IGN)
    raise SystemExit(128 + number)
