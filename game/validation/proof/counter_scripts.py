"""Runs a script for what it does to one counter, with every way that its dice and checks could go."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.amounts import Reading
from game.content.checks import SINGLE_ROLES, Check
from game.content.definitions.counters import CounterDef
from game.content.definitions.scenes import Scene
from game.content.effects.base import Effect, Effects
from game.content.effects.counters import Decrease, Increase, Reset
from game.rules.rolls import Amount
from game.validation.proof.inference import Fact, comparison

MOST_WORK = 200_000  # effects run, for one counter
DEEPEST = 12  # scenes and triggers within each other


class CannotFollow(Exception):
    """Raised when a counter's values depend on too much, or on what only play can tell."""


class CounterRun(NamedTuple):
    """One way that a script can go. `assumed` are its checks of other things, each with its outcome."""

    value: int
    fired: frozenset[Fact] = frozenset()
    assumed: tuple[tuple[Check, bool], ...] = ()


def trigger_fact(counter: CounterDef, field: str) -> Fact:
    return Fact("comparison", f"{counter.id} {field}")


def changed_counter(effect: Effect) -> str | None:
    return next((gain.name for gain in effect.impact.gained("counter")), None)


class CounterScripts:
    def __init__(self, counter: CounterDef, scenes: Mapping[str, Scene]) -> None:
        self._counter, self._scenes, self._work = counter, scenes, 0

    def spend(self) -> None:
        self._work += 1
        if self._work > MOST_WORK:
            raise CannotFollow

    def run(self, effects: Effects, start: CounterRun, depth: int = 0) -> list[CounterRun]:
        """Returns each way that the effects can end."""
        if depth > DEEPEST:
            raise CannotFollow
        runs = [start]
        for effect in effects:
            runs = list(dict.fromkeys(after for run in runs for after in self._effect(effect, run, depth)))
        return runs

    def judge(self, check: Check | None, run: CounterRun) -> Iterator[tuple[bool, CounterRun]]:
        """Yields each outcome that the check can have."""
        if check is None:
            yield True, run
            return
        outcome, fired = self._outcome(check, run.value)
        run = run._replace(fired=run.fired | fired)
        for each in (True, False) if outcome is None else ():
            yield each, run._replace(assumed=(*run.assumed, (check, each)))
        if outcome is not None:
            yield outcome, run

    def _outcome(self, check: Check, value: int) -> tuple[bool | None, set[Fact]]:
        """Returns whether a check holds, or None if the counter does not settle it, and its comparisons."""
        parts: list[bool | None] = []
        fired = set()
        if check.counter == self._counter.id:
            parts.append(holds := check.admits(value, lambda bound: _results(bound)[0]))
            fired.add(comparison(check, holds))
        elif check.counter:
            parts.append(None)
        if check.asks_more_than_a_counter:
            parts.append(None)
        for nested, needs_one in ((check.all, False), (check.any, True)):
            results = [self._outcome(part, value) for part in nested]
            fired = fired.union(*(facts for _, facts in results))
            if results:
                parts.append(_settled([outcome for outcome, _ in results], by=needs_one))
        if check.not_:
            denied, facts = self._outcome(check.not_, value)
            parts.append(None if denied is None else not denied)
            fired |= facts
        return _settled(parts, by=False), fired

    def _effect(self, effect: Effect, before: CounterRun, depth: int) -> Iterator[CounterRun]:
        self.spend()
        impact = effect.impact
        for holds, run in self.judge(effect.if_, before):
            if not holds:
                after = self.run(impact.otherwise or (), run, depth)
            elif changed_counter(effect) == self._counter.id:
                after = list(self._change(effect, run, depth))
            elif opened := impact.gained("scene"):
                scene = self._scenes.get(opened[0].name)
                after = self.run(scene.do if scene else (), run, depth + 1)
            else:
                after = [end for arm in impact.branches for end in self.run(arm, run, depth)] or [run]
            untouched = all((end.value, end.fired) == (before.value, before.fired) for end in after)
            if not untouched and (effect.after or effect.who not in SINGLE_ROLES or impact.doubt):
                raise CannotFollow
            yield from after

    def _change(self, effect: Effect, run: CounterRun, depth: int) -> Iterator[CounterRun]:
        counter = self._counter
        match effect:
            case Increase():
                values = [run.value + by for by in _results(effect.by)]
            case Decrease():
                values = [run.value - by for by in _results(effect.by)]
            case Reset():
                values = _results(effect.to) if effect.to else [counter.start]
        for value in dict.fromkeys(map(counter.clamped, values)):
            self.spend()
            after = run._replace(value=value)
            if trigger := counter.set_off(run.value, value):
                fact = trigger_fact(counter, "on_most" if value == counter.most else "on_least")
                yield from self.run(trigger, after._replace(fired=run.fired | {fact}), depth + 1)
            else:
                yield after


def _results(amount: Amount) -> list[int]:
    if isinstance(amount, Reading):
        raise CannotFollow
    return (
        [max(result, 0) for result in range(amount.least, amount.most + 1)]
        if amount.count
        else [amount.bonus]
    )


def _settled(outcomes: list[bool | None], by: bool) -> bool | None:
    """Returns `by` if any part has that outcome, or else None if any is open."""
    return by if by in outcomes else None if None in outcomes else not by
