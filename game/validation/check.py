"""All that `check` says of an adventure."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from game.content.catalogue import Content
from game.content.field_types import Source
from game.content.load_result import LoadResult
from game.content.loading import read
from game.content.problems import ContentError, Problem, ProblemReport
from game.validation.entry_lints import lint_entries
from game.validation.file_lints import lint_files
from game.validation.floor_plan import plan_of
from game.validation.generated_floors import for_seed
from game.validation.media_decoding import report_media
from game.validation.proof.completability import Proof
from game.validation.subjects import report_subjects
from game.validation.unused import report_unused


@dataclass(frozen=True)
class Findings:
    """The result of `check`. `content` is None if it does not load; if it does, it may be unwinnable."""

    problems: tuple[Problem, ...]
    content: Content | None
    in_doubt: bool = False  # the proof could not tell whether it can be finished

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def as_json(self) -> dict[str, object]:
        found: dict[str, object] = {"problems": [asdict(problem) for problem in self.problems]}
        if self.content:
            found["plans"] = plans = list(map(plan_of, self.content.floors))
            found["plan"] = plans[0]
            found["monsters"] = {
                id: {"name": monster.name, "skill": monster.skill, "stamina": monster.stamina}
                for id, monster in self.content.monsters.items()
            }
        return found

    def summary(self) -> str:
        counts = ((self.errors, "error"), (len(self.problems) - self.errors, "warning"))
        tally = ", ".join(f"{count or 'no'} {word}{'' if count == 1 else 's'}" for count, word in counts)
        if self.content and not self.errors and self.in_doubt:
            return f"{self.content.adventure.name} loads, but may be impossible to finish: {tally}."
        if self.content and not self.errors:
            return f"{self.content.adventure.name} can be finished: {tally}."
        return f"{tally}."


def check(adventure: str | Path, mods: Sequence[str | Path] = (), seed: int = 0) -> Findings:
    """Checks every adventure of a pack. The result's `content` is what a game with this seed is played on."""
    report, content, in_doubt = ProblemReport(), None, False
    try:
        if first := read(adventure, mods, report):
            results = [first, *first.siblings()]
            for loaded in results:
                played, proof = _proved(loaded, seed)
                content = played if loaded is first else content
                if loaded.content and proof:
                    in_doubt |= proof.report_doubts()
                    proof.report_warnings()
                if loaded.content:
                    report_subjects(loaded)
                    lint_entries(loaded)
                    report_media(loaded.content, report)
            if all(loaded.content for loaded in results):
                report_unused(results)
                for folder in (folder for folder in first.named if not folder.built_in):
                    lint_files(folder, report)
    except ContentError as too_many:
        return Findings(too_many.problems, content)
    return Findings(report.problems(), content, in_doubt)


def _proved(loaded: LoadResult, seed: int) -> tuple[Content | None, Proof | None]:
    """Reports why an adventure cannot be finished. Returns its content, and a fixed one's proof."""
    if not loaded.adventure.recipe:
        (proof := Proof(loaded)).report_errors()
        return loaded.content, proof
    try:
        return loaded.content and for_seed(loaded.content, seed), None
    except ContentError as error:
        for problem in error.problems:
            loaded.report.error(Source(problem.file, problem.line or 0), problem.message)
        return None, None


def playable(
    adventure: str | Path, mods: Sequence[str | Path] = (), *, ruleset: str | None = None
) -> Content:
    """Loads as `load` does, but also raises `ContentError` if the adventure cannot be finished."""
    report = ProblemReport()
    if loaded := read(adventure, mods, report, ruleset):
        # A game proves its own floors as it starts. A trial seed is only to catch a mod's faults sooner.
        if loaded.named or not loaded.adventure.recipe:
            _proved(loaded, 0)
        if loaded.content:
            report_subjects(loaded)
    if report.errors or not (loaded and loaded.content):
        raise ContentError(report.problems())
    return loaded.content
