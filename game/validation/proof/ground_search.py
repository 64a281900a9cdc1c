"""Follows ground that can close as well as open, by trying its changes in each order."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from game.content.floors import UNCHANGED, CellChange
from game.validation.proof.ground_rules import GroundRules, Turn
from game.validation.proof.inference import START, WON, Fact, Known, Rule, RuleSet, support

MOST_RULES_TRIED = 3_000_000
# What holds only because of where the party is, or how the ground lies. All else that it gains, it keeps.
PASSING = frozenset(("place", "ground", "thing", "area", "scene", "step", "monster", "out", "won"))


class TooMany(Exception):
    """There are more orders of changes than can be tried."""


class Stage(NamedTuple):
    """The game just after a turn."""

    ground: tuple[CellChange, ...]  # of each tracked zone
    spent: frozenset[Turn]
    given: frozenset[Fact]


class GroundSearch:
    """Searches the stages of a game. `barred` are rules that it must do without."""

    def __init__(
        self, ground: GroundRules, start: Iterable[Fact], rules: RuleSet, barred: Collection[Rule]
    ) -> None:
        self._zones, self._turns, self._rules = ground.tracked, ground.turns, rules
        start = frozenset(start)
        self._first = Stage((UNCHANGED,) * len(self._zones), frozenset(), start)
        self._barred = {
            *barred,
            *(turn.way for turn in self._turns),
            *(
                rule
                for zone in self._zones
                for each in zone.grounds
                for rule in rules.giving[zone.fact(each)]
            ),
            *(rule for place in start for rule in rules.giving[place] if rule.needs == (START,)),
        }
        self._known: dict[Stage, Known] = {}
        self._winning: set[Stage] = set()

    def can_win(self, stage: Stage | None = None) -> bool:
        """Returns whether a party that does all that it can before each turn can win from here."""
        first = stage or self._first
        came_from: dict[Stage, Stage | None] = {first: None}
        waiting = [first]
        for here in waiting:
            if here in self._winning or WON in self._grown(here):
                step: Stage | None = here
                while step:
                    self._winning.add(step)
                    step = came_from[step]
                return True
            for _, after in self._next(here, hasty=False):
                if after not in came_from:
                    came_from[after] = here
                    waiting.append(after)
        return False

    def stranding(self) -> Iterator[Turn]:
        """Yields each turn after which a party that comes to it as early as it can has lost."""
        waiting, seen = [self._first], {self._first}
        for here in waiting:
            for turn, after in self._next(here, hasty=True):
                if after not in seen:
                    seen.add(after)
                    if self.can_win(after):
                        waiting.append(after)
                    else:
                        yield turn

    def _grown(self, stage: Stage) -> Known:
        if stage not in self._known:
            if self._known and len(self._known) * self._rules.size > MOST_RULES_TRIED:
                raise TooMany
            ground = (
                zone.fact(zone.ground(now)) for zone, now in zip(self._zones, stage.ground, strict=True)
            )
            self._known[stage] = self._rules.grow((*sorted(stage.given, key=str), *ground), self._barred)
        return self._known[stage]

    def _next(self, stage: Stage, *, hasty: bool) -> Iterator[tuple[Turn, Stage]]:
        known = self._grown(stage)
        for turn in self._turns:
            if turn in stage.spent or not all(need in known for need in turn.way.needs):
                continue
            ground = tuple(
                reduce(zone.after, turn.changes, now)
                for zone, now in zip(self._zones, stage.ground, strict=True)
            )
            spent = stage.spent | {turn} if turn.once else stage.spent
            had = stage.given | support(known, *turn.way.needs) if hasty else known
            kept = frozenset(fact for fact in had if fact.kind not in PASSING) | {turn.way.gives}
            here = [fact for fact in stage.given if fact.kind == "place"]
            for places in [[place] for place in self._places_of(turn.way, known)] or [here]:
                yield turn, Stage(ground, spent, kept.union(places))

    def _places_of(self, way: Rule, known: Known) -> list[Fact]:
        """Returns each place where the party can be as it comes to a point in a script."""
        trail = [way.needs[0]]
        for fact in trail:
            if fact.kind in PASSING and fact.kind != "place":
                rules = (
                    rule for rule in self._rules.giving.get(fact, ()) if all(n in known for n in rule.needs)
                )
                trail += [
                    need for need in dict.fromkeys(rule.needs[0] for rule in rules) if need not in trail
                ]
        return [fact for fact in trail if fact.kind == "place"]
