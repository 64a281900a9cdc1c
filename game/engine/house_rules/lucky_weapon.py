"""One kind of weapon is lucky for each hero."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from game.content.definitions.gear import Weapon
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.steps.base import Step
from game.engine.model.steps.turns import ReadyHero
from game.engine.model.stored_names import component
from game.engine.mutations.skill_checks import rolled
from game.engine.queries.names import the
from game.engine.view import Status
from game.rules.rolls import Amount, Term
from game.rules.skills import printed


@component("LuckyWith")
class LuckyWith:
    skill: str


class RollLuckyWeapon(Step, stored_as="RollLuckyWeapon", quiet=True):
    hero: int


class LuckyWeapon(HouseRule):
    id = "lucky_weapon"
    terms = ("Lucky weapon",)

    @follows(ReadyHero)
    def set_out(self, step: ReadyHero) -> None:
        self.w.then(RollLuckyWeapon(step.hero))

    @runs(RollLuckyWeapon)
    def roll(self, step: RollLuckyWeapon) -> None:
        weights = {skill: weight for skill, weight in self.entry.table.items() if weight > 0}
        if weights:
            result = rolled(self.w, Amount(1, sum(weights.values())), self.name, step.hero)
            skill = list(weights)[bisect_left(list(accumulate(weights.values())), result)]
            self.w.add(step.hero, LuckyWith(skill))
            self.w.emit(
                "note",
                f"{the(self.w, step.hero)} has always been lucky with {printed(skill)}.",
                who=step.hero,
            )

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        lucky = self.w.maybe(who, LuckyWith)
        if lucky and lucky.skill == (wielded.skill if wielded else "brawling"):
            yield Term(self.numbers["bonus"], self.terms[0])

    def marks(self, hero: int) -> Iterable[Status]:
        if lucky := self.w.maybe(hero, LuckyWith):
            words = f"{self.numbers['bonus']:+} on attack totals with that kind of weapon."
            yield Status(self.id, f"Lucky with {printed(lucky.skill)}", "icons/luck", words)
