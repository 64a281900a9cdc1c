"""Each people is at home with certain weapons."""

from collections.abc import Iterable

from game.content.definitions import Hero, Weapon
from game.rules.rolls import Term
from game.world.facts.bodies import nature
from game.world.house.rule import HouseRule


class RacialWeapons(HouseRule):
    id = "racial_weapons"
    terms = ("Kindred weapon",)

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        born = nature(self.w, who)
        if wielded and isinstance(born, Hero) and wielded.skill in self.entry.words.get(born.people, ()):
            yield Term(self.numbers["bonus"], self.terms[0])
