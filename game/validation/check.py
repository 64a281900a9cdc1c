"""All that `check` says of an adventure."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from game.content.catalogue import Content
from game.content.loading import read
from game.content.problems import ContentError, Problem, ProblemReport
from game.validation.floor_plan import plan_of
from game.validation.media import report_media
from game.validation.proof.completability import Proof
from game.validation.unused import report_unused


@dataclass(frozen=True)
class Findings:
    """`content` is None if the adventure does not load. One that loads may still be impossible to finish."""

    problems: tuple[Problem, ...]
    content: Content | None

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def as_json(self) -> dict[str, object]:
        found: dict[str, object] = {"problems": [asdict(problem) for problem in self.problems]}
        if self.content:
            found["plan"] = plan_of(self.content.floors[0])
            found["monsters"] = {
                id: {"name": monster.name, "skill": monster.skill, "stamina": monster.stamina}
                for id, monster in self.content.monsters.items()
            }
        return found

    def summary(self) -> str:
        counts = ((self.errors, "error"), (len(self.problems) - self.errors, "warning"))
        tally = ", ".join(f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts)
        if self.content and not self.errors:
            return f"{self.content.adventure.name} can be finished: {tally}."
        return f"{tally}."


def check(adventure: str | Path, mods: Sequence[str | Path] = ()) -> Findings:
    """Every adventure of a pack is checked. `content` is the one that `load` gives."""
    report, content = ProblemReport(), None
    try:
        if first := read(adventure, mods, report):
            content = first.content
            readings = [first, *first.siblings()]
            for reading in readings:
                proof = Proof(reading)
                proof.report_blocks()
                if reading.content:
                    proof.report_waste()
                    report_media(reading.content, report)
            if all(reading.content for reading in readings):
                report_unused(readings)
    except ContentError as too_many:
        return Findings(too_many.problems, content)
    return Findings(report.problems(), content)


def playable(
    adventure: str | Path, mods: Sequence[str | Path] = (), *, ruleset: str | None = None
) -> Content:
    """As `load`, but an adventure that cannot be finished is an error too."""
    report = ProblemReport()
    if reading := read(adventure, mods, report, ruleset):
        Proof(reading).report_blocks()
    if report.errors or not (reading and reading.content):
        raise ContentError(report.problems())
    return reading.content
