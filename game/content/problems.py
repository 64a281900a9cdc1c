"""Faults in content, each with its file and line."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from heapq import nsmallest
from itertools import islice, pairwise
from pathlib import Path
from typing import Literal

from game.content.field_types import Source

Severity = Literal["error", "warning"]
MOST_PROBLEMS = 500
MOST_LISTED = 16
MOST_WEIGHED = 24
MOST_COMPARED = 2000  # so that a vast pack's faults are still reported quickly


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}{': ' if place else ''}{self.severity}: {self.message}"


class ContentError(Exception):
    """Content that cannot be played. `problems` holds at least one error, and any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Fault(Exception):
    """Stops the reading of one file or object. `ProblemReport.catching` notes it, and loading goes on."""

    def __init__(self, source: Source, message: str) -> None:
        super().__init__(message)
        self.source, self.message = source, message


class ProblemReport:
    """Gathers the problems of one load."""

    def __init__(self) -> None:
        self._found: dict[tuple[Severity, Source, str], None] = {}
        self._typed: dict[Path, Path] = {}
        self.count = self.errors = 0

    def call(self, folder: Path, typed: Path) -> None:
        """Names the files under `folder` by the path that the user gave for it."""
        self._typed[folder] = typed

    def error(self, source: Source, message: str) -> None:
        self.add("error", source, message)

    def warn(self, source: Source, message: str) -> None:
        self.add("warning", source, message)

    def add(self, severity: Severity, source: Source, message: str) -> None:
        self.count += 1
        if severity == "warning" and len(self._found) >= MOST_PROBLEMS:
            return
        self._found[severity, source, message] = None
        self.errors += severity == "error"
        if self.errors >= MOST_PROBLEMS:
            last = Problem("error", self._shown(source.file), source.line, "too many faults to go on")
            raise ContentError((*self.problems(), last))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.error(fault.source, fault.message)

    def place(self, source: Source) -> str:
        return f"{self._shown(source.file)}:{source.line}"

    def problems(self) -> tuple[Problem, ...]:
        found = (Problem(kind, self._shown(at.file), at.line, text) for kind, at, text in self._found)
        return tuple(sorted(found, key=lambda each: (each.severity, each.file, each.line or 0)))

    def _shown(self, file: str) -> str:
        path = Path(file)
        folder = next((folder for folder in (path, *path.parents) if folder in self._typed), None)
        return str(self._typed[folder] / path.relative_to(folder)) if folder else file


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return _nearest(word.lower()[:80], tuple(islice(known, MOST_COMPARED)), likeness)


@lru_cache(maxsize=256)
def _nearest(word: str, known: tuple[str, ...], likeness: float) -> str | None:
    if len(known) > MOST_WEIGHED:  # a close comparison is slow, so a rough one goes first
        pairs = _letter_pairs(word)
        known = tuple(nsmallest(MOST_WEIGHED, known, key=lambda each: len(pairs ^ _letter_pairs(each))))
    by_lower = {each.lower()[:80]: each for each in sorted(known)}
    close = get_close_matches(word, by_lower, n=1, cutoff=likeness)
    return by_lower[close[0]] if close else None


@lru_cache(maxsize=2 * MOST_COMPARED)
def _letter_pairs(word: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {word.lower()[:80]} "))


def spelling_hint(word: str, known: Collection[str]) -> str:
    """Returns a hint for an unknown word: the nearest known one, or all of a short list."""
    if close := nearest(word, known):
        return f". Did you mean '{close}'?"
    return f". One of these would do: {', '.join(known)}" if 0 < len(known) <= MOST_LISTED else ""
