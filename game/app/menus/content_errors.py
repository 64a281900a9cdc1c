"""Lists the errors and warnings in content, each under its file and line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.app.menu import Entry, Item, Menu, Text
from game.content.paths import installed_packs
from game.content.problems import ContentError, Problem

MOST_SHOWN = 40


@dataclass(eq=False)
class ProblemsMessage(Menu):
    """Says what could not be done, and lists the problems that prevented it."""

    title: str
    text: str
    problems: Sequence[Problem]
    closes_on_choice = only_tells = True

    def items(self) -> Iterator[Item]:
        yield Text(self.text)
        yield Entry("ok", "Very well", lambda: None)
        yield from problem_items(self.problems)


def unplayable(error: ContentError) -> ProblemsMessage:
    """Returns the message for an adventure that could not be loaded."""
    return ProblemsMessage("It cannot be played", "Mend it, or remove it under Mods.", error.problems)


def problem_items(problems: Sequence[Problem]) -> Iterator[Text]:
    """Yields each problem's place and message, errors first."""
    for problem in sorted(problems, key=lambda each: each.severity)[:MOST_SHOWN]:
        severity = problem.severity.capitalize()
        place = ", line ".join(map(str, filter(None, (_shortened(problem.file), problem.line))))
        yield Text(
            f"{severity} in {place}" if place else severity,
            "bad" if problem.severity == "error" else "warning",
        )
        yield Text(problem.message[:1].upper() + problem.message[1:], "small")
    if len(problems) > MOST_SHOWN:
        yield Text(f"And {len(problems) - MOST_SHOWN} more: lanternfall check lists all.", "note")


def _shortened(file: str) -> str:
    path, mods = Path(file), installed_packs()
    return str(path.relative_to(mods.parent)) if path.is_relative_to(mods) else file
