"""Each new wound rolls a new penalty, which holds until the next or until the hero is whole."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.rolls import Amount, Term
from game.world.changes.testing import rolled
from game.world.facts.bodies import alive
from game.world.facts.words import the
from game.world.house.rule import HouseRule, follows, runs
from game.world.model.creatures import Creature
from game.world.model.hooks import Keepsake
from game.world.model.steps import Hurt, Step
from game.world.view import Status


@dataclass(slots=True)
class Weariness(Keepsake):
    penalty: int = 0


class Tire(Step):
    hero: int


class Fatigue(HouseRule):
    id = "fatigue"
    terms = ("Fatigue",)
    beyond_the_odds = True

    @follows(Hurt)
    def wounded(self, step: Hurt) -> None:
        if step.amount and step.who in self.w.state.party and alive(self.w, step.who):
            self.w.then(Tire(step.who))

    @runs(Tire)
    def tire(self, step: Tire) -> None:
        face = rolled(self.w, Amount(1, max(len(self.entry.table), 1)), self.name, step.hero)
        penalty = self.own(step.hero, Weariness).penalty = self.entry.table.get(str(face), 0)
        words = f"is at −{penalty} from fatigue" if penalty else "shakes off all fatigue"
        self.say(f"{the(self.w, step.hero)} {words}.", who=step.hero)

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        if score == "skill" and (penalty := self._penalty(who)):
            yield Term(-penalty, self.terms[0])

    def marks(self, hero: int) -> Iterable[Status]:
        if penalty := self._penalty(hero):
            words = f"−{penalty} on attack totals and tests of SKILL, until the next wound or full health."
            yield Status(self.id, "Fatigued", "conditions/fatigued", words)

    def _penalty(self, who: int) -> int:
        weary, stamina = self.w.maybe(who, Weariness), self.w.get(who, Creature).stamina
        return weary.penalty if weary and stamina.now < stamina.initial else 0
