"""Faults in content, each with its file and line."""

import re
from collections import defaultdict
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
MOST_ALIKE = 3  # warnings of one kind that are printed in full
TYPO_LIKENESS = 0.8  # how like a known word another must be, to be taken for a slip of the keys
MOST_COMPARED = 2000  # so that a vast pack's faults are still reported quickly


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.place}{': ' if self.place else ''}{self.severity}: {self.message}"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def grouped(problems: Iterable[Problem]) -> list[str]:
    """Returns the lines of a report. Of many like warnings, the first few stand for the rest."""
    lines: list[str] = []
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        if problem.severity == "error":
            lines.append(str(problem))
        else:
            alike[_pattern(problem.message)].append(problem)
    for group in alike.values():
        shown = len(group) if len(group) <= 2 * MOST_ALIKE else MOST_ALIKE
        lines += map(str, group[:shown])
        if rest := group[shown:]:
            lines.append(f"  and {len(rest)} more like these, from {rest[0].place} to {rest[-1].place}")
    return lines


def _pattern(message: str) -> str:
    """Returns what like warnings share: the first sentence, without its subject, names and numbers."""
    bare = re.sub(r"(?<!\w)'.*?'(?!\w)|\".*?\"|\d+", "", message[:300]).partition(". ")[0]
    bare = re.sub(r"^(\w*|.*\(object \)): ", "", bare)
    claim = bare.partition(": ")[0]
    return claim if len(claim.split()) > 2 else bare


class ContentError(Exception):
    """Content that cannot be played. `problems` holds at least one error, and any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(grouped(self.problems))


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
        self._patterns: set[str] = set()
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
        if severity == "warning":
            # Past the limit, only a new kind is kept, so that a flood of one hides no other.
            pattern = _pattern(message)
            if len(self._found) >= MOST_PROBLEMS * (1 if pattern in self._patterns else 2):
                return
            self._patterns.add(pattern)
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


def misspelt(word: str, known: Collection[str]) -> str | None:
    """Returns the known word that this one is surely a slip for, as against a word of the author's own."""
    if word in known:
        return None
    one_key = (each for each in islice(known, MOST_COMPARED) if _is_one_slip(word, each))
    return nearest(word, known, TYPO_LIKENESS) or min(one_key, default=None)


def _is_one_slip(word: str, meant: str) -> bool:
    """Whether two letters are swapped, or one vowel is typed for another."""
    if len(word) != len(meant) or len(word) < 3:
        return False
    wrong = [(typed, right) for typed, right in zip(word, meant, strict=True) if typed != right]
    if len(wrong) == 1:
        return set(wrong[0]) <= set("aeiou")
    return len(wrong) == 2 and wrong[0] == wrong[1][::-1]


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
