"""Standard input, output and error that may be closed, full or unread, and stop no command half way."""

import errno
import io
import os
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TextIO

from game import Refused
from game.os_signals import exit_on, on_termination


class _Stream:
    """Stands in for a standard stream. Python gives `None` for one that was closed at launch."""

    def __init__(self, stream: TextIO | None) -> None:
        self.missing = stream is None
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            # Windows gives a pipe its old code page, which has no minus sign and few names.
            utf_8 = os.name == "nt" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if utf_8 else None, errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def disconnect(self) -> None:
        """Points it at the null device, which also ends a read or write that is waiting."""
        with suppress(OSError), open(os.devnull, "r+b") as null:  # noqa: PTH123
            os.dup2(null.fileno(), self._stream.fileno())


class SafeOutput(_Stream):
    """An output stream that never raises. It keeps the first error, and drops what is written after it."""

    error: OSError | None = None

    def write(self, text: str) -> int:
        if self.missing:
            self.error = OSError(errno.EBADF, "it is closed")
        else:
            self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def failure(self) -> OSError | None:
        """Flushes, and returns why something could not be written, if it could not."""
        self.flush()
        return self.error

    def unblock(self) -> None:
        """Gives up on a reader that has stopped reading."""
        with suppress(OSError):
            if not select.select([], [self._stream], [], 0)[1]:
                self.disconnect()

    def _attempt(self, write: Callable[[], object]) -> None:
        try:
            write()
        except OSError as error:
            closed = os.name == "nt" and error.errno == errno.EINVAL  # how Windows reports a closed pipe
            self.error = self.error or (BrokenPipeError() if closed else error)
            self.disconnect()  # or Python would complain of what is still buffered as it exits


class SafeInput(_Stream):
    """An input stream that ends when it cannot be read, or when its questions cannot be shown."""

    ended = False

    def __init__(self, stream: TextIO | None, output: SafeOutput) -> None:
        super().__init__(stream)
        self._output = output

    def readline(self) -> str:
        if not (self.ended or self._output.error):
            with suppress(OSError):
                return self._stream.readline()
        return ""


@dataclass(frozen=True)
class Streams:
    input: SafeInput
    output: SafeOutput

    @contextmanager
    def dialogue(self) -> Iterator[None]:
        """Makes SIGTERM and SIGHUP end the input, so that a game in the terminal stops between actions."""
        if self.input.missing:
            raise Refused("There is nothing to read your choices from: standard input is closed.")
        received: list[int] = []

        def hang_up(number: int) -> None:
            received.append(number)
            self.input.ended = True
            self.input.disconnect()
            self.output.unblock()

        with on_termination(hang_up):
            yield
        if received:
            exit_on(received[0])


@contextmanager
def standard_streams() -> Iterator[Streams]:
    """Replaces the three standard streams with safe ones for the length of the block."""
    before = sys.stdin, sys.stdout, sys.stderr
    output = SafeOutput(sys.stdout)
    streams = Streams(SafeInput(sys.stdin, output), output)
    sys.stdin, sys.stdout, sys.stderr = streams.input, output, SafeOutput(sys.stderr)
    try:
        yield streams
    finally:
        sys.stderr.flush()
        sys.stdin, sys.stdout, sys.stderr = before
