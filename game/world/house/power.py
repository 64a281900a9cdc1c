"""Spells draw on POWER, twice MAGIC, and are priced by their active points."""

from collections.abc import Iterable
from math import ceil

from game.content.definitions import Spell
from game.world.facts.bodies import nature
from game.world.facts.spells import cost_of
from game.world.facts.words import the
from game.world.house.rule import HouseRule, Proceed, wraps
from game.world.model.creatures import Creature, Score
from game.world.model.steps import Cast
from game.world.view import Sheet, Status


class Power(HouseRule):
    id = "power"

    def made(self, who: int) -> None:
        if magic := nature(self.w, who).magic:
            self.w.get(who, Creature).magic_points = Score.full(magic * self.numbers["per_magic"])

    def cost(self, spell: Spell, usual: int) -> int:
        if spell.active_points is None:
            return usual + self.numbers["surcharge"]
        return ceil(spell.active_points / max(self.numbers["active_points"], 1))

    @wraps(Cast)
    def draw(self, step: Cast, proceed: Proceed) -> None:
        w, caster = self.w, self.w.maybe(step.who, Creature)
        before = caster.magic_points.now if caster else 0
        proceed()
        if caster and caster.magic_points.now < before:
            words = f"That draws {cost_of(w, w.content.spells[step.spell])} POWER from {the(w, step.who)}."
            self.say(words, who=step.who, secret=step.who not in w.state.party)

    def marks(self, hero: int) -> Iterable[Status]:
        if nature(self.w, hero).magic:
            yield Status(
                self.id, "POWER", "icons/cast", "Magic points are POWER: twice MAGIC, and spells cost more."
            )


def has_power(hero: Sheet) -> bool:
    """Whether POWER stands in place of this hero's magic points."""
    return any(mark.id == Power.id for mark in hero.marks)
