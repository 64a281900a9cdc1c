"""Armour stops only a weapon's base damage: the lowest entry on its chart."""

from collections.abc import Iterable

from game.engine.house_rules.base import HouseRule
from game.engine.model.steps.damage import Strike
from game.rules.rolls import Roll, Term
from game.rules.ruleset import Ruleset


class DamageVariable(HouseRule):
    id = "damage_variable"
    terms = ("Past armour",)
    beyond_the_odds = True

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        return "" if rules.charts else "there are no weapon or armour charts"

    def blow(self, strike: Strike, weapon: Roll, armour: Roll | None) -> Iterable[Term]:
        spare = armour.result - min(strike.arms.damage) if armour else 0
        if spare > 0:
            yield Term(spare, self.terms[0])
