"""Facts, the rules that give them, and the set that grows from those."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from game.content.checks import Check
from game.content.field_types import Source


class Fact(NamedTuple):
    """Something that the party can come to. Its `kind` says what `name` is.

    place       a stretch of floor can be stood on      item       it can be had
    thing       a map object can be laid hands on       flag       it can be set
    area        it can be entered                       unset      the flag can be found not set
    open        a door or solid thing gives way         condition  someone can be in it
    scene       it can be opened                        spell      it can be learned
    monster     one can be met                          revealed   what has this name is brought in
    step        a point in a script is reached          removed    what has this name is taken away
    unlock, remove, cross                               unlocked   what has this name is unlocked
                the script does this to its owner       standing   what has this name is still there
    change      this change to the ground is made       ground     a zone can be this ground
    ability     it can be used                          comparison one of a counter can come out so
    """

    kind: str
    name: str | int = ""


START, WON, OUT = Fact("start"), Fact("won"), Fact("out")
MONEY, TRUCE, FIGHT = Fact("money"), Fact("truce"), Fact("fight")
MAGIC, FORCE = Fact("magic"), Fact("force")  # no rule gives either
TO_THE_OWNER = ("unlock", "remove", "cross")


def comparison(check: Check, holds: bool) -> Fact:
    """Returns the fact that the counter of this very check can make it hold, or fail."""
    return Fact("comparison", f"{id(check)} {holds}")


class Origin(NamedTuple):
    """What a rule stands for, such as "the door 'Gate'"."""

    words: str
    source: Source
    is_door: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """Gives a fact once all `needs` are had, places first. `once` if it cannot give a second time."""

    gives: Fact
    needs: tuple[Fact, ...]
    origin: Origin | None
    once: bool


Known = Mapping[Fact, Rule | None]  # each with the rule that first gave it


class RuleSet:
    def __init__(self) -> None:
        self.giving: dict[Fact, list[Rule]] = defaultdict(list)
        self.size = 0
        self.doubts: dict[Rule, tuple[Origin, str]] = {}
        self.comparisons: list[tuple[Check, bool, Origin]] = []  # whose rules `CounterRules` adds
        self._needing: dict[Fact, list[Rule]] = defaultdict(list)
        self._steps = count()

    def add(self, gives: Fact, *needs: Fact, origin: Origin | None = None, once: bool = False) -> None:
        rule = Rule(gives, tuple(dict.fromkeys(needs or (START,))), origin, once)
        self.size += 1
        self.giving[gives].append(rule)
        for need in rule.needs:
            self._needing[need].append(rule)

    def step(self, *needs: Fact, origin: Origin | None = None) -> Fact:
        """Returns a new fact that holds when all of `needs` do. With none, its rules are yet to be added."""
        step = Fact("step", next(self._steps))
        if needs:
            self.add(step, *needs, origin=origin)
        return step

    def doubt(self, origin: Origin, what: str) -> Fact:
        """Returns a fact that may or may not hold. If winning needs it, the proof says it cannot tell."""
        fact = self.step(START)
        self.doubts[self.giving[fact][0]] = origin, what
        return fact

    def needing(self, fact: Fact) -> Sequence[Rule]:
        """Returns the rules that need a fact, in the order in which they were added."""
        return self._needing.get(fact, ())

    def at_first(self, fact: Fact) -> Fact:
        """Makes a fact hold from the start, until something undoes it, and returns it."""
        if not any(rule.needs == (START,) for rule in self.giving[fact][:1]):
            self.add(fact, once=True)
            self.giving[fact].insert(0, self.giving[fact].pop())
        return fact

    def grow(self, given: Iterable[Fact] = (), barred: Collection[Rule] = ()) -> Known:
        """Returns every fact that follows from the start and `given`, without the `barred` rules."""
        known: dict[Fact, Rule | None] = dict.fromkeys((START, *given))
        met: dict[Rule, int] = defaultdict(int)
        queue = list(known)
        for fact in queue:
            for rule in self._needing.get(fact, ()):
                met[rule] += 1
                if met[rule] == len(rule.needs) and rule.gives not in known and rule not in barred:
                    known[rule.gives] = rule
                    queue.append(rule.gives)
        return known


def support(known: Known, *facts: Fact) -> set[Fact]:
    """Returns these facts, and all that was needed on the shortest way to them."""
    found, waiting = set(facts), list(facts)
    while waiting:
        rule = known[waiting.pop()]
        fresh = set(rule.needs if rule else ()) - found
        found |= fresh
        waiting += fresh
    return found
