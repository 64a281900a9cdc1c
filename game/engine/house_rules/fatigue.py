"""Each new wound rolls a new penalty, which holds until the next or until the hero is whole."""

from collections.abc import Iterable

from game.engine.components.creatures import Creature
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.steps.base import Step
from game.engine.model.steps.damage import Hurt
from game.engine.model.stored_names import component
from game.engine.mutations.skill_checks import rolled
from game.engine.queries.creatures import alive
from game.engine.queries.names import the
from game.engine.view import Status
from game.rules.rolls import Amount, Term


@component("Weariness")
class FatiguePenalty:
    penalty: int = 0


class RollFatigue(Step, stored_as="Tire"):
    hero: int


class Fatigue(HouseRule):
    id = "fatigue"
    terms = ("Fatigue",)
    beyond_the_odds = True

    @follows(Hurt)
    def wounded(self, step: Hurt) -> None:
        if step.amount and step.who in self.w.state.party and alive(self.w, step.who):
            self.w.then(RollFatigue(step.who))

    @runs(RollFatigue)
    def tire(self, step: RollFatigue) -> None:
        face = rolled(self.w, Amount(1, max(len(self.entry.table), 1)), self.name, step.hero)
        penalty = self.own(step.hero, FatiguePenalty).penalty = self.entry.table.get(str(face), 0)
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
        weary, stamina = self.w.maybe(who, FatiguePenalty), self.w.get(who, Creature).stamina
        return weary.penalty if weary and stamina.now < stamina.initial else 0
