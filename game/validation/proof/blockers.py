"""Says why something cannot be had, by following what it needs back to the root."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.content.map_objects import Area, ExitObject, MapObject
from game.content.problems import ProblemReport, nearest
from game.validation.proof.blocking_cells import BlockingCells
from game.validation.proof.inference import MONEY, OUT, TO_THE_OWNER, Fact, Known, Origin, RuleSet
from game.validation.proof.map_rules import origin_of

LONGEST_CHAIN = 8
_LAST_RESORTS = ("unlocked", "removed", "remove", "condition", "magic", "force")

# What must be brought or done, as against where one must be: its name, and what is said if it has no source.
_WANTS = {
    "item": ("'{}'", "nothing gives '{}'", "Place it on the map, in a monster's loot or in a scene"),
    "flag": ("the flag '{}'", "nothing sets the flag '{}'", "Add 'set: {}' to a scene"),
    "condition": ("the condition '{}'", "nothing but a spell causes the condition '{}'", "Add another way"),
    "spell": ("the spell '{}'", "nothing teaches the spell '{}'", "Add a way that needs no spell"),
    "ability": ("the ability '{}'", "nothing uses the ability '{}'", "Give it to gear, or set it off"),
    "revealed": ("to be revealed", "nothing reveals '{}'", "Add 'reveal: {}' to a scene, or unset 'hidden'"),
    "unlocked": ("to be unlocked", "nothing unlocks '{}'", "Add an 'unlock' for it to a scene"),
    "removed": ("to be moved", "something solid is in the way", "Move it, or unset 'solid'"),
    "remove": ("to be moved", "something solid is in the way", "Move it, or add 'remove: self' to its scene"),
    "unlock": ("its scene to open it", "the scene '{}' never opens its door", "Add 'unlock' to a choice"),
    "cross": ("a way across", "the scene '{}' lets no one across", "Add 'cross' to a choice"),
    "change": ("a change of ground", "nothing in play changes the ground", "Give the effect to a scene"),
    "count": ("the counter {}", "nothing gets the counter {}", "Add a way to change it, or ask for less"),
    "money": ("money", "there is no money to be had in time", "Put some on the way, or lower the price"),
    "truce": ("to be peaceful", "a monster that is hostile will not talk", "Make its behaviour peaceful"),
    "fight": ("a fight", "there is no monster to fight", "Place one on the way, or use another trigger"),
    "magic": ("a spell", "the proof does not count on spells", "Add a way that needs none"),
    "force": ("a forced lock", "the proof does not count on forcing", "Add a way that needs none"),
}


@dataclass(frozen=True)
class Cause:
    """Why a fact cannot be had. `at` is what is in the way; `loop` is needed in order to get itself."""

    what: str
    detail: str
    at: Origin | None = None
    loop: Fact | None = None


def wanted(fact: Fact) -> str:
    return _WANTS[fact.kind][0].format(fact.name)


class Blockers:
    def __init__(
        self,
        rules: RuleSet,
        known: Known,
        report: ProblemReport,
        things: Sequence[MapObject],
        cells: BlockingCells,
    ) -> None:
        self._rules, self._known, self._report = rules, known, report
        self._things, self._cells = things, cells

    def cause(self, missing: Fact) -> Cause:
        chain: dict[Fact, Origin | None] = {missing: None}
        while True:
            blocks = [] if missing == MONEY else list(self._blocks(missing))
            if not blocks:
                return self._dead_end(missing, chain)
            # A way that something could open says more than one that nothing could.
            missing, origin = min(blocks, key=lambda block: self._nothing_gives(block[0]))
            if missing in chain:
                return self._loop(missing, origin, chain)
            chain[missing] = origin
            if len(chain) > LONGEST_CHAIN:
                return Cause(f"{wanted(missing)} cannot be had", self._chain_text(chain), origin)

    def _nothing_gives(self, fact: Fact) -> bool:
        return fact.kind in _LAST_RESORTS and not self._rules.giving.get(fact)

    def _blocks(self, missing: Fact) -> Iterator[tuple[Fact, Origin | None]]:
        """Yields the first unmet need on every way towards `missing`, nearest to it first."""
        queue, seen = [missing], {missing}
        for fact in queue:
            for rule in self._rules.giving.get(fact, ()):
                need = next(need for need in rule.needs if need not in self._known)
                if need.kind in _WANTS and not (need.kind == fact.kind and need.kind in TO_THE_OWNER):
                    yield need, rule.origin
                elif need not in seen:
                    seen.add(need)
                    queue.append(need)

    def _dead_end(self, missing: Fact, chain: dict[Fact, Origin | None]) -> Cause:
        giver = self._giver(missing) if missing.kind in ("item", "flag", "revealed", "change") else None
        if missing.kind in _WANTS and not giver:
            what, remedy = (words.format(self._spelt(missing)) for words in _WANTS[missing.kind][1:])
            if missing.kind in ("removed", "remove") and (solid := self._object_at(chain[missing])):
                remedy = f"It stands at {self._cells.place(solid.pos)}. {remedy}"
            given = (str(fact.name) for fact in self._known if fact.kind == missing.kind == "flag")
            if close := nearest(str(missing.name), given):
                remedy = f"Did you mean '{close}'?"
            return Cause(what, self._chain_text(chain) + remedy, chain[missing])
        remedy = "Join it to the rest by floor, a door or stairs"
        target = self._object_at(giver) if giver else self._object_for(missing)
        if target:
            remedy = self._cells.on_the_way_to(target) + remedy
        if not giver:
            return Cause("no way leads there from the start", remedy)
        what = f"{wanted(missing)} depends on {self._placed(giver)}, which nothing leads to"
        if missing.kind == "revealed":
            what = (
                f"'{self._spelt(missing)}' is revealed only by {self._placed(giver)}, which nothing leads to"
            )
        remedy = remedy if target else "Put it on the map, within reach"
        return Cause(what, self._chain_text(chain) + remedy, chain[missing])

    def _spelt(self, fact: Fact) -> str | int:
        """Returns a fact's name as the map spells it, since the proof ignores the case of objects' names."""
        names = (each.name for each in self._things if fact.kind in ("revealed", "unlocked", "removed"))
        return next((name for name in names if name.casefold() == fact.name), fact.name)

    def _object_at(self, origin: Origin | None) -> MapObject | None:
        # A map that is saved on one line has all its objects at one source.
        there = (each for each in self._things if origin and each.source == origin.source)
        return next((each for each in there if origin_of(each) == origin), None)

    def _object_for(self, fact: Fact) -> MapObject | None:
        if fact.kind == "thing":
            return self._things[int(fact.name)]
        if fact == OUT:
            return next((each for each in self._things if isinstance(each, ExitObject)), None)
        return next(
            (each for each in self._things if isinstance(each, Area) and each.name == fact.name), None
        )

    def _loop(self, missing: Fact, origin: Origin | None, chain: dict[Fact, Origin | None]) -> Cause:
        direct = missing == next(reversed(chain))
        if direct and missing.kind == "item" and origin and origin.is_door:
            what = f"{wanted(missing)} lies behind the door it opens"
        elif missing.kind in ("item", "flag"):
            what = f"{wanted(missing)} can be had only by those who already have it"
        else:
            what = f"{origin.words if origin else 'the way'} needs {wanted(missing)}, by what lies beyond it"
        giver = self._giver(missing)
        source = f"It comes from {self._placed(giver)}. " if giver else ""
        closing = "" if direct and chain[missing] == origin else self._needs(origin, missing)
        remedy = "Move it to the near side, or add another way"
        return Cause(what, self._chain_text(chain) + closing + source + remedy, origin, missing)

    def _giver(self, fact: Fact) -> Origin | None:
        """Returns the map object that would give the fact or, with none, the script."""
        first, seen = None, set()
        while fact not in seen and (rules := self._rules.giving.get(fact)):
            seen.add(fact)
            first, fact = first or rules[0].origin, rules[0].needs[0]
            if fact.kind in ("thing", "area"):
                return rules[0].origin or first
        return first

    def _chain_text(self, chain: dict[Fact, Origin | None]) -> str:
        return "".join(self._needs(origin, fact) for fact, origin in chain.items())

    def _needs(self, origin: Origin | None, fact: Fact) -> str:
        return f"T{self._placed(origin)[1:]} needs {wanted(fact)}. " if origin else ""

    def _placed(self, origin: Origin) -> str:
        return f"{origin.words} ({self._report.place(origin.source)})"
