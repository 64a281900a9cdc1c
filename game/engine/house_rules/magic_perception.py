"""A caster can feel for enchantments and magical traps, and feels a strong aura without trying."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import ClassVar

from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Aura, Item, Trap
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.perception import EnterCell
from game.engine.model.stored_names import component
from game.engine.mutations import inventory
from game.engine.mutations.skill_checks import announce_test, final_roll
from game.engine.options.option_source import sentence, taking_time
from game.engine.queries.creatures import able, creature_def
from game.engine.queries.inventory import gear, is_unidentified
from game.engine.queries.names import listing, the
from game.engine.queries.party import at_hand
from game.engine.queries.roll_modifiers import director_terms, modifiers, special
from game.rules.rolls import Term
from game.rules.ruleset import Terms

SKILL = "magic_perception"


@component("Attuned")
class SensedAuras:
    brushed: set[int] = field(default_factory=set)  # strong auras that have had their secret test


class SenseMagic(Step, stored_as="Sense"):
    hero: int
    secret: bool = False


class MagicPerception(HouseRule):
    id = SKILL
    teaches = (SKILL,)
    offers = "between fights"
    icons: ClassVar = {"sense": "cast"}

    def skills(self, hero: int) -> Mapping[str, int]:
        rank = self.entry.table.get(self.w.get(hero, Creature).kind, 0)
        return {SKILL: rank} if rank else {}

    def options(self, hero: int) -> Iterable[OptionStep]:
        w = self.w
        for caster in (
            () if w.state.fight else (one for one in at_hand(w, hero) if creature_def(w, one).magic)
        ):
            step, odds = (
                taking_time(w.rules.round_seconds, SenseMagic(caster)),
                w.rules.chance(self._terms(caster)),
            )
            yield self.offer(caster, "sense", sentence(f"{the(w, caster)} feels for magic"), step, odds=odds)

    @follows(EnterCell)
    def brush_an_aura(self, step: EnterCell) -> None:
        w, hero = self.w, step.hero
        if able(w, hero) and creature_def(w, hero).magic:
            near = w.among(w.terrain.pool(w.pos(hero), max(self.numbers["aura"], 1)))
            strong = {id for id in near if (aura := w.maybe(id, Aura)) and aura.strong}
            if strong and not strong <= (brushed := self.own(hero, SensedAuras).brushed):
                brushed |= strong
                w.then(SenseMagic(hero, secret=True))

    @runs(SenseMagic)
    def sense(self, step: SenseMagic) -> None:
        w, hero = self.w, step.hero
        roll = w.rules.test(
            "Magic Perception", self._terms(hero), w.dice_for(hero, self.name), secret=step.secret
        )
        roll = roll if step.secret else final_roll(w, hero, roll)
        if not announce_test(w, hero, roll, secret=step.secret):
            return
        found = [
            id for id in w.among(w.state.visible & w.terrain.view(w.pos(hero))) if self._is_enchanted(id)
        ]
        for id in found:
            if (trap := w.maybe(id, Trap)) and not (trap.spotted or trap.sprung):
                trap.spotted = True
                self.say(f"{the(w, hero)} finds {the(w, id)}!", "found", who=hero, target=id, at=w.pos(id))
        unknown = [
            i
            for one in at_hand(w, hero)
            for i in w.get(one, Inventory).items
            if is_unidentified(w, gear(w, i))
        ]
        if found:
            self.say(
                f"{the(w, hero)} feels magic in {listing([the(w, id) for id in found])}.", "told", who=hero
            )
            w.halt("There is magic here.")
        elif not (step.secret or unknown):
            w.emit("told", f"{the(w, hero)} feels no magic here.")
        for item in unknown:
            inventory.identify(w, item)

    def _is_enchanted(self, id: int) -> bool:
        w = self.w
        return w.has(id, Aura) or (
            w.has(id, Item) and gear(w, id).origin in self.entry.words.get("enchanted", ())
        )

    def _terms(self, hero: int) -> Terms:
        w = self.w
        magic = (Term(creature_def(w, hero).magic, "MAGIC"), *modifiers(w, hero, "magic"))
        return (*magic, *special(w, hero, SKILL), *director_terms(w, hero))
