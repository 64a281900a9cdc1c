"""The rules of ground that changes, and the turns at which it does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.content.effects.ground import GroundEffect, Reshape, change_name
from game.content.floors import UNCHANGED
from game.content.map_objects import Locked, MapObject, TrapObject
from game.validation.proof.inference import START, Fact, Origin, Rule, RuleSet
from game.validation.proof.zones import Zone


@dataclass(frozen=True, eq=False)
class Turn:
    """A point in a script at which the ground changes, with the rule by which the party comes to it."""

    way: Rule
    changes: tuple[str, ...]
    origin: Origin
    once: bool
    chosen: bool  # and not sprung on the party


class GroundRules:
    """Adds the rules by which each zone can be each ground, once every script's rules are there.

    Those say only what can ever be. A zone that can close is `tracked`, for `GroundSearch` to follow in
    order, unless it closes at a time that the party does not pick. Then all its ground is in doubt.
    """

    def __init__(
        self,
        zones: Sequence[Zone],
        effects: Sequence[GroundEffect],
        things: Sequence[MapObject],
        rules: RuleSet,
    ) -> None:
        self._rules, self._things = rules, things
        self.tracked: list[Zone] = []
        for zone in zones:
            closers = [name for name in zone.effects if zone.is_closed_by(name) and self._making(name)]
            untimely = (rule.origin for name in closers for rule in self._untimely(name, zone.effects[name]))
            if zone.blocker:
                self._add_zone(zone, rules.doubt(zone.blocker, "whether it stops in the way"))
            elif origin := next(untimely, None):
                self._add_zone(
                    zone, rules.doubt(origin, "whether the party is past before the ground changes")
                )
            else:
                self._add_zone(zone, START)
                if closers:
                    self.tracked.append(zone)
        self.turns = list(self._turns())
        anywhere = {change_name(each) for each in effects if _may_close_anywhere(each)}
        self.unplaced = [rule for name in sorted(anywhere) for rule in self._making(name)]

    def _making(self, change: str) -> list[Rule]:
        return self._rules.giving.get(Fact("change", change), [])

    def _add_zone(self, zone: Zone, proviso: Fact) -> None:
        states = {state: self._rules.step() for state in zone.states} | {UNCHANGED: START}
        for state, fact in states.items():
            self._rules.add(zone.fact(zone.ground(state)), fact, proviso)
            for name in zone.effects:
                if (after := zone.after(state, name)) in states and after not in (state, UNCHANGED):
                    self._rules.add(states[after], fact, Fact("change", name))

    def _untimely(self, change: str, effect: GroundEffect) -> Iterator[Rule]:
        """Yields the rules that make a change later, or again and again, or only under some condition."""
        for rule in self._making(change):
            ways = self._rules.giving.get(step := rule.needs[0], [])
            if effect.after or step == START or not all(self._is_chosen(w) or self._is_once(w) for w in ways):
                yield rule

    def _turns(self) -> Iterator[Turn]:
        made: dict[Fact, list[Rule]] = defaultdict(list)
        for name in {name: None for zone in self.tracked for name in zone.effects}:
            for rule in self._making(name):
                made[rule.needs[0]].append(rule)
        for step, rules in made.items():
            in_order = [rule for rule in self._rules.needing(step) if rule in rules]
            changes, first = tuple(str(rule.gives.name) for rule in in_order), in_order[0]
            assert first.origin
            for way in self._rules.giving.get(step, ()) if step != START else (first,):
                yield Turn(way, changes, first.origin, first.once or self._is_once(way), self._is_chosen(way))

    def _is_chosen(self, way: Rule) -> bool:
        """Returns whether a rule is that of a scene's choice, or of the scene of something that is used."""
        is_choice = way.gives.kind == "step" and any(need.kind == "standing" for need in way.needs)
        return is_choice or isinstance(self._opener(way), Locked)

    def _is_once(self, way: Rule) -> bool:
        opener = self._opener(way)
        if isinstance(opener, TrapObject):
            return opener.once
        return way.once and way.gives.kind == "scene"

    def _opener(self, way: Rule) -> MapObject | None:
        """Returns the object whose own scene a rule opens."""
        thing = self._things[int(way.needs[0].name)] if way.needs[0].kind == "thing" else None
        return thing if way.gives == Fact("scene", getattr(thing, "scene", "")) else None


def _may_close_anywhere(effect: GroundEffect) -> bool:
    return isinstance(effect, Reshape) and not effect.at and effect.ground != "floor"
