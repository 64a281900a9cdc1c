"""Each people is at home with certain weapons."""

from collections.abc import Iterable

from game.content.definitions.creatures import HeroDef
from game.content.definitions.gear import Weapon
from game.engine.house_rules.base import HouseRule
from game.engine.queries.creatures import creature_def
from game.rules.rolls import Term


class RacialWeapons(HouseRule):
    id = "racial_weapons"
    terms = ("Kindred weapon",)

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        born = creature_def(self.w, who)
        if wielded and isinstance(born, HeroDef) and wielded.skill in self.entry.words.get(born.people, ()):
            yield Term(self.numbers["bonus"], self.terms[0])
