"""Spells draw on POWER, twice MAGIC, and are priced by their active points."""

from collections.abc import Iterable
from math import ceil

from game.content.definitions.abilities import Spell
from game.engine.components.creatures import Creature, Score
from game.engine.house_rules.base import HouseRule, Proceed, wraps
from game.engine.model.steps.abilities import CastSpell
from game.engine.queries.abilities import SORCERY, cost_of
from game.engine.queries.creatures import creature_def
from game.engine.queries.names import the
from game.engine.view import Sheet, Status


class PowerPoints(HouseRule):
    id = "power"

    def made(self, who: int) -> None:
        if magic := self._magic(who):
            self.w.get(who, Creature).magic_points = Score.full(magic * self.numbers["per_magic"])

    def _magic(self, who: int) -> int:
        """Returns the MAGIC that gives POWER. A sorcerer has none, and pays the dearer costs in STAMINA."""
        born = creature_def(self.w, who)
        return 0 if SORCERY in born.traits else born.magic

    def cost(self, spell: Spell, usual: int) -> int:
        if spell.active_points is None:
            return usual + self.numbers["surcharge"]
        return ceil(spell.active_points / max(self.numbers["active_points"], 1))

    @wraps(CastSpell)
    def draw(self, step: CastSpell, proceed: Proceed) -> None:
        w, caster = self.w, self.w.maybe(step.who, Creature)
        before = caster.magic_points.now if caster else 0
        proceed()
        if caster and caster.magic_points.now < before:
            words = f"That draws {cost_of(w, w.content.spells[step.spell])} POWER from {the(w, step.who)}."
            self.say(words, who=step.who, secret=step.who not in w.state.party)

    def marks(self, hero: int) -> Iterable[Status]:
        if self._magic(hero):
            yield Status(
                self.id, "POWER", "icons/cast", "Magic points are POWER: twice MAGIC, and spells cost more."
            )


def has_power(hero: Sheet) -> bool:
    """Returns whether POWER stands in place of this hero's magic points."""
    return any(mark.id == PowerPoints.id for mark in hero.marks)
