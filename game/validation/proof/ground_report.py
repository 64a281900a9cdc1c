"""Reports what the order of changes to the ground means for finishing an adventure."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.content.problems import ProblemReport
from game.validation.proof.ground_rules import GroundRules, Turn
from game.validation.proof.ground_search import GroundSearch, TooMany
from game.validation.proof.inference import Fact, Known, Origin, RuleSet, support


class GroundReport:
    """Use it only once the adventure is known to be winnable with the order ignored."""

    def __init__(self, ground: GroundRules, start: Sequence[Fact], rules: RuleSet) -> None:
        self._ground, self._start, self._rules = ground, start, rules
        self._search = GroundSearch(ground, start, rules, ())

    def report_errors(self, report: ProblemReport) -> None:
        if self._can_win is False:
            origin = self._ground.turns[0].origin
            report.error(
                origin.source,
                f"the adventure cannot be finished: in whatever order {origin.words} and any other changes "
                "to the ground are made, part of the way is shut. Add another way, or a means to open it",
            )

    def report_warnings(self, report: ProblemReport) -> None:
        for origin in dict.fromkeys(turn.origin for turn in self._stranding or () if turn.chosen):
            report.warn(
                origin.source,
                f"{origin.words} can strand the party: it changes the ground, and then the way on is shut. "
                "Add another way, or an 'if' that holds it back",
            )

    def doubts(self, known: Known) -> Iterator[tuple[Origin, str]]:
        """Yields what winning hangs on that cannot be followed, with where it is."""
        for rule in self._ground.unplaced:
            # Where an ability is aimed is up to whoever uses it.
            if rule.origin and (step := rule.needs[0]) in known and not _is_ability(step, known):
                yield rule.origin, "which cells change, since no marker names them"
        if self._can_win is False or not self._ground.turns:
            return
        first = self._ground.turns[0].origin
        if self._stranding is None:
            yield first, "so many orders in which the ground can change"
            return
        for turn in self._stranding:
            if not turn.chosen:
                yield turn.origin, "whether the party can keep clear of it, and it may shut the way on"
        if self._rules.doubts and not _wins(
            GroundSearch(self._ground, self._start, self._rules, self._rules.doubts)
        ):
            yield first, "any order of changes to the ground that wins for certain"

    @cached_property
    def _can_win(self) -> bool | None:
        return _wins(self._search) if self._ground.turns else True

    @cached_property
    def _stranding(self) -> list[Turn] | None:
        """The turns that can lose the game, or None if there are too many orders to try."""
        try:
            return list(self._search.stranding()) if self._ground.turns and self._search.can_win() else []
        except TooMany:
            return None


def _wins(search: GroundSearch) -> bool | None:
    try:
        return search.can_win()
    except TooMany:
        return None


def _is_ability(step: Fact, known: Known) -> bool:
    return any(fact.kind in ("ability", "spell") for fact in support(known, step))
