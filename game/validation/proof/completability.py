"""Runs the proof, and reports what it finds."""

from game.content import map_objects
from game.content.changeable_ground import ground_effects
from game.content.effects.base import Effect
from game.content.field_types import Source
from game.content.load_result import LoadResult
from game.content.text_normalisation import as_id
from game.rules.grid import Pos
from game.validation.proof.blockers import Blockers
from game.validation.proof.blocking_cells import BlockingCells
from game.validation.proof.counter_rules import CounterRules
from game.validation.proof.dead_ends import find_dead_ends
from game.validation.proof.effect_rules import EffectRules
from game.validation.proof.ground_report import GroundReport
from game.validation.proof.ground_rules import GroundRules
from game.validation.proof.inference import OUT, WON, Fact, Known, Origin, RuleSet, support
from game.validation.proof.map_rules import MapRules, origin_of
from game.validation.proof.resting_places import resting_places
from game.validation.proof.zones import find_zones

MOST_EXPLAINED = 20


class Proof:
    def __init__(self, loaded: LoadResult) -> None:
        self._reading, self._report, self._rules = loaded, loaded.report, RuleSet()
        changes = ground_effects(loaded.entries, loaded.adventure.id)
        zones = find_zones(loaded.dungeon.floors, changes, _blockers(loaded))
        built = loaded.entries.built
        self._places = MapRules(loaded.dungeon.floors, self._rules, built["surfaces"], built["scenes"], zones)
        effects = EffectRules(loaded, self._places.markers, self._rules)
        self._risks = effects.risks
        ground = GroundRules(zones, changes, self._places.things, self._rules)
        CounterRules(loaded, effects.scripts, self._places.things, self._rules)
        self._rules.add(WON, OUT, *(Fact("flag", flag) for flag in loaded.adventure.goal))
        self.known: Known = self._rules.grow()
        cells = BlockingCells(loaded.dungeon, self._places.regions, self.known)
        self._blockers = Blockers(self._rules, self.known, self._report, self._places.things, cells)
        self._ground = GroundReport(ground, self._places.start, self._rules)
        self._explained = 0

    def report_errors(self) -> None:
        """Reports an error for the way out, and for each part of the goal, that cannot be reached."""
        adventure = self._reading.adventure
        exits = [each for each in self._places.things if isinstance(each, map_objects.ExitObject)]
        if OUT not in self.known and exits:
            self._block(OUT, "the exit cannot be reached", exits[0].source)
        elif OUT not in self.known and not self._is_drawn("exit") and not self._can_depart():
            message = "there is no 'exit', so the adventure cannot end. Add an object of that class"
            self._report.error(self._reading.dungeon.source, message)
        elif OUT not in self.known:
            self._block(OUT, "the party cannot leave", self._reading.dungeon.source)
        goal = self._reading.entries.merged["adventures"][adventure.id].node.get("goal")
        missing = [flag for flag in adventure.goal if Fact("flag", flag) not in self.known]
        for flag in missing[:MOST_EXPLAINED]:
            source = ((goal and goal.get(flag)) or adventure).source
            self._block(Fact("flag", flag), f"the goal '{flag}' cannot be met", source)
        if WON in self.known and self._reading.content:
            self._ground.report_errors(self._report)

    def report_warnings(self) -> None:
        """Warns of what can never be reached, and of the choices that can strand the party."""
        lost = self.report_lost_areas()
        shapes = (each for each in self._places.things if isinstance(each, map_objects.Area))
        spoken_for = {cell for shape in shapes if shape.name in lost for cell in shape.cells}
        for number, thing in enumerate(self._places.things):
            reached = Fact("thing", number)
            if reached not in self.known and _is_to_be_met(thing) and thing.pos not in spoken_for:
                self._warn(reached, f"{origin_of(thing).words} cannot be reached", thing.source)
        for choice, how in find_dead_ends(self._risks, self._rules, self.known) if WON in self.known else ():
            self._report.warn(choice.source, f"{choice.words} {how}")
        if WON in self.known:
            self._ground.report_warnings(self._report)

    def report_lost_areas(self) -> set[str]:
        """Warns of the areas that can never be entered, and returns their names."""
        lost = {
            name: area for name, area in self._places.areas.items() if Fact("area", name) not in self.known
        }
        for name, area in lost.items():
            self._warn(Fact("area", name), f"the area '{name}' cannot be reached", area.source)
        return set(lost)

    def report_doubts(self) -> bool:
        """Warns of what winning hangs on that the proof cannot follow. Returns whether there is any."""
        if WON not in self.known:
            return False
        named = dict.fromkeys(self._needed_doubts() or self._ground.doubts(self.known))
        for origin, what in list(named)[:MOST_EXPLAINED]:
            self._report.warn(
                origin.source,
                f"the proof cannot tell whether the adventure can be finished: at {origin.words}, "
                f"it cannot follow {what}. Add a way that is certain, or play it through to be sure",
            )
        return bool(named)

    def _needed_doubts(self) -> list[tuple[Origin, str]]:
        doubts = self._rules.doubts
        if not doubts or WON in (sure := self._rules.grow(barred=doubts)):
            return []
        # Starting from all that is certain leaves only the doubts that cannot be done without.
        needed = support(self._rules.grow(sure), WON)
        return [doubt for rule, doubt in doubts.items() if rule.gives in needed]

    def _block(self, missing: Fact, result: str, source: Source) -> None:
        cause = self._blockers.cause(missing)
        # Beside other faults, only a loop is certain: what is missing may lie in an entry that did not load.
        if self._reading.content or (
            cause.loop and not self._reading.may_be_in_failed_entry(str(cause.loop.name))
        ):
            self._report.error(
                cause.at.source if cause.at else source, f"{cause.what}, so {result}. {cause.detail}"
            )

    def _warn(self, missing: Fact, result: str, source: Source) -> None:
        self._explained += 1
        if self._explained <= MOST_EXPLAINED and WON in self.known:
            cause = self._blockers.cause(missing)
            result += f": {cause.what}. {cause.detail}"
        self._report.warn(source, result)

    def _is_drawn(self, kind: str) -> bool:
        return any(as_id(each.kind) == kind for each in self._reading.dungeon.placer.drawn)

    def _can_depart(self) -> bool:
        built_in = self._reading.is_built_in
        return any(rule.origin and not built_in(rule.origin.source) for rule in self._rules.giving[OUT])


def _blockers(loaded: LoadResult) -> dict[Pos, Origin]:
    """Returns each cell where something solid may come to rest, with what that is."""
    parts = (part for validator in loaded.entries.validators.values() for part, _ in validator.parts)
    effects = [part for part in parts if isinstance(part, Effect)]
    places = resting_places(loaded.dungeon.floors, effects, loaded.entries.built["scenes"])
    return {cell: origin_of(feature) for cell, feature in places}


def _is_to_be_met(thing: map_objects.MapObject) -> bool:
    if isinstance(thing, map_objects.FeatureObject):
        return thing.scene is not None
    return isinstance(
        thing,
        map_objects.MonsterObject
        | map_objects.ItemObject
        | map_objects.StairsObject
        | map_objects.TrapObject,
    )
