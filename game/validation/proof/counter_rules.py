"""The rules of counters: which of their comparisons and triggers can come about, and which are certain to.

One is certain if the party can still bring it about from every state that play could come to without it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from game.content import map_objects
from game.content.checks import Check
from game.content.definitions.counters import CounterDef
from game.content.definitions.scenes import Choice, Scene
from game.content.effects.base import Effects, walk
from game.content.effects.counters import Decrease, Increase
from game.content.load_result import LoadResult
from game.validation.proof.counter_scripts import (
    CannotFollow,
    CounterRun,
    CounterScripts,
    changed_counter,
    trigger_fact,
)
from game.validation.proof.inference import Fact, Known, Origin, RuleSet, comparison
from game.validation.proof.requirements import requirement

MOST_PASSES = 12  # each lets one more counter depend on another
_State = tuple[int, tuple[int, ...]]  # the value, and how often each move has been made


@dataclass(frozen=True)
class Script:
    """Effects that can run once `needs` are had: at least `sure` times at will, and at most `most`."""

    effects: Effects
    needs: tuple[Fact, ...]
    origin: Origin
    sure: float = 0
    most: float = inf
    gate: Check | None = None
    scene: Scene | None = None
    choice: Choice | None = None
    affordable: float = inf  # times


class _Edge(NamedTuple):
    to: _State
    fired: frozenset[Fact]
    needs: tuple[Fact, ...] | None  # None if the party cannot count on it


class CounterRules:
    def __init__(
        self, loaded: LoadResult, scripts: Sequence[Script], things: Sequence[object], rules: RuleSet
    ) -> None:
        self._rules, self._scenes = rules, loaded.entries.built["scenes"]
        self._counters: Mapping[str, CounterDef] = loaded.entries.built["counters"]
        self._asked: dict[str, dict[Fact, tuple[Origin, str]]] = defaultdict(dict)
        for check, holds, origin in rules.comparisons:
            self._asked[check.counter or ""][comparison(check, holds)] = origin, _wanted(check, holds)
        for counter in self._counters.values():
            origin = Origin(f"the counter '{counter.id}'", counter.source)
            for field in counter.triggers:
                end = counter.most if field == "on_most" else counter.least
                self._asked[counter.id][trigger_fact(counter, field)] = origin, f"'{counter.id}' to be {end}"
        self._moves: dict[str, list[Script]] = defaultdict(list)
        self._requirements: dict[tuple[int, bool], Fact] = {}
        if self._asked:
            self._gather_moves(scripts, things)
            self._add_certain(self._add_possible())

    def _gather_moves(self, scripts: Sequence[Script], things: Sequence[object]) -> None:
        """Sorts the scripts by counter. One in a feature's or door's scene is a move for each."""
        features = defaultdict(list)
        for number, thing in enumerate(things):
            if isinstance(thing, map_objects.Locked) and thing.scene and not thing.key:
                features[thing.scene].append(Fact("thing", number))
        for script in scripts:
            for id in self._mentioned(script.effects, set()) | _compared(script.gate):
                owners = features[script.scene.id] if script.scene else []
                self._moves[id] += self._at_features(script, id, owners) if owners else [script]

    def _at_features(self, script: Script, counter: str, owners: list[Fact]) -> list[Script]:
        scene, choice = script.scene, script.choice
        assert scene is not None
        if choice and counter in map(changed_counter, walk(scene.do)):
            return [script]  # opening the scene changes it first
        limit = 1 if choice and choice.once else (choice and choice.times) or inf
        effects = list(walk((*scene.do, *script.effects)))
        checks = [script.gate, *(effect.if_ for effect in effects)]
        guarded = any(part.asks_more_than_a_counter for check in checks for part in _parts(check))
        spoils = any(effect.impact.lost("standing") or effect.impact.gained("scene") for effect in effects)
        sure = min(limit, script.affordable, 1 if guarded or spoils or (choice and choice.answers) else inf)
        openers = self._rules.giving[Fact("scene", scene.id)]
        most = limit if all(rule.needs[0] in owners for rule in openers) else inf
        # What one feature's script sets or spends might bar the rest, so only the first is then counted on.
        alone = guarded or script.affordable < inf
        return [
            replace(script, needs=(owner, *script.needs), sure=0 if alone and number else sure, most=most)
            for number, owner in enumerate(owners)
        ]

    def _mentioned(self, effects: Effects, opened: set[str]) -> set[str]:
        found = set[str]()
        for effect in walk(effects):
            found |= _compared(effect.if_) | {gain.name for gain in effect.impact.gained("counter")}
            for gain in effect.impact.gained("scene"):
                if gain.name in self._scenes and gain.name not in opened and len(opened) < MOST_PASSES:
                    opened.add(gain.name)
                    found |= self._mentioned(self._scenes[gain.name].do, opened)
        return found

    def _add_possible(self) -> dict[str, dict[_State, list[_Edge]]]:
        """Puts in doubt all that might come about, and returns the states of each counter that has few."""
        rules = self._rules
        graphs: dict[str, dict[_State, list[_Edge]]] = {}
        waiting = {id: dict(asked) for id, asked in self._asked.items()}
        for passes_left in reversed(range(MOST_PASSES)):
            known, size, graphs = rules.grow(), rules.size, {}
            for id, asked in waiting.items():
                possible = set(asked)
                with suppress(CannotFollow):
                    if passes_left and id in self._counters and not self._counters[id].each:
                        graphs[id] = self._explore(self._counters[id], known)
                        possible -= self._in_scripts(id) - _fired(graphs[id])
                for fact in [fact for fact in asked if fact in possible]:
                    origin, _ = asked.pop(fact)
                    rules.add(fact, rules.doubt(origin, f"the counter '{id}'"))
            if rules.size == size:
                break
        for asked in waiting.values():
            for fact, (origin, wanted) in asked.items():
                rules.add(fact, Fact("count", wanted), origin=origin)
        return graphs

    def _in_scripts(self, id: str) -> set[Fact]:
        """Returns the comparisons and triggers that the search follows."""
        counter = self._counters[id]
        checks = [move.gate for move in self._moves[id]]
        checks += [effect.if_ for move in self._moves[id] for effect in walk(move.effects)]
        found = {
            comparison(part, holds) for check in checks for part in _parts(check) for holds in (True, False)
        }
        return found | {trigger_fact(counter, field) for field in counter.triggers}

    def _add_certain(self, graphs: Mapping[str, dict[_State, list[_Edge]]]) -> None:
        rules = self._rules
        for _ in range(MOST_PASSES):
            sure, size = rules.grow(barred=rules.doubts), rules.size
            for id, graph in graphs.items():
                for fact, (origin, _wants) in self._asked[id].items() if self._is_undisturbed(id) else ():
                    if fact not in sure and (needs := _bound_to_be_within_reach(fact, graph, sure)):
                        rules.add(fact, *needs, origin=origin)
            if rules.size == size:
                return

    def _is_undisturbed(self, id: str) -> bool:
        """Whether the party makes every change to the counter at will, or else it only ever goes one way."""
        changers = [move for move in self._moves[id] if _changes(move.effects, id)]
        triggers = self._counters[id].triggers.values()
        return self._direction(id) != 0 or all(
            move.sure or any(move.effects is trigger for trigger in triggers) for move in changers
        )

    def _direction(self, id: str) -> int:
        kinds = set[type]().union(*(_changes(move.effects, id) for move in self._moves[id]))
        return 1 if kinds <= {Increase} else -1 if kinds == {Decrease} else 0

    def _explore(self, counter: CounterDef, known: Known) -> dict[_State, list[_Edge]]:
        """Returns every state that play might come to, with the ways on from each."""
        own = counter.triggers.values()
        moves = [
            move
            for move in self._moves[counter.id]
            if all(need in known for need in move.needs) and not any(move.effects is each for each in own)
        ]
        runner, highest = CounterScripts(counter, self._scenes), self._highest_that_matters(counter)
        states: list[_State] = [(counter.start, (0,) * len(moves))]
        graph: dict[_State, list[_Edge]] = {states[0]: []}
        for state in states:
            for edge in self._edges(runner, moves, state):
                edge = edge._replace(to=(min(edge.to[0], highest), edge.to[1]))
                graph[state].append(edge)
                if edge.to not in graph:
                    graph[edge.to] = []
                    states.append(edge.to)
        return graph

    def _highest_that_matters(self, counter: CounterDef) -> int:
        """Returns the value past which a counter that only rises is all the same."""
        if counter.on_most or self._direction(counter.id) != 1:
            return counter.most
        checks = (check for check, _, _ in self._rules.comparisons if check.counter == counter.id)
        bounds = (bound for check in checks for bound in (check.at_least, check.at_most, check.equals))
        return max((counter.start, *(bound.most + 1 for bound in bounds if bound)))

    def _edges(self, runner: CounterScripts, moves: list[Script], state: _State) -> Iterator[_Edge]:
        value, uses = state
        for number, move in enumerate(moves):
            runner.spend()
            if uses[number] >= move.most:
                continue
            counted = next((limit for limit in (move.most, move.sure) if limit < inf), 0)
            after = (*uses[:number], int(min(uses[number] + 1, counted)), *uses[number + 1 :])
            for holds, begun in runner.judge(move.gate, CounterRun(value)):
                sure = uses[number] < move.sure
                yield _Edge(state, begun.fired, move.needs if sure else None)
                for end in runner.run(move.effects, begun) if holds else ():
                    assumed = (self._requirement(check, outcome, move) for check, outcome in end.assumed)
                    yield _Edge((end.value, after), end.fired, (*move.needs, *assumed) if sure else None)

    def _requirement(self, check: Check, holds: bool, move: Script) -> Fact:
        if (key := (id(check), holds)) not in self._requirements:
            self._requirements[key] = requirement(self._rules, check, move.origin, holds)
        return self._requirements[key]


def _bound_to_be_within_reach(fact: Fact, graph: Mapping[_State, list[_Edge]], sure: Known) -> list[Fact]:
    """Returns what it takes to bring `fact` about from any state before it, or nothing if that can fail."""
    before = [next(iter(graph))]
    seen, leading_to = set(before), defaultdict(list)
    ready: dict[_State, tuple[Fact, ...]] = {}
    for state in before:
        for edge in graph[state]:
            if edge.needs is not None and all(need in sure for need in edge.needs):
                if fact in edge.fired:
                    ready.setdefault(state, edge.needs)
                leading_to[edge.to].append((state, edge.needs))
            if fact not in edge.fired and edge.to not in seen:
                seen.add(edge.to)
                before.append(edge.to)
    queue = list(ready)
    for state in queue:
        for earlier, needs in leading_to[state]:
            if earlier not in ready:
                ready[earlier] = needs
                queue.append(earlier)
    return [need for needs in ready.values() for need in needs] if len(ready) == len(before) else []


def _fired(graph: Mapping[_State, list[_Edge]]) -> set[Fact]:
    return {fact for edges in graph.values() for edge in edges for fact in edge.fired}


def _changes(effects: Effects, counter: str) -> set[type]:
    return {type(effect) for effect in walk(effects) if changed_counter(effect) == counter}


def _parts(check: Check | None) -> Iterator[Check]:
    return check.parts() if check else iter(())


def _compared(check: Check | None) -> set[str]:
    return {part.counter for part in _parts(check) if part.counter}


def _wanted(check: Check, holds: bool) -> str:
    bounds = (("at least ", check.at_least), ("at most ", check.at_most), ("", check.equals))
    asked = " and ".join(f"{words}{bound}" for words, bound in bounds if bound)
    return f"'{check.counter}' {'to' if holds else 'not to'} be {asked}"
