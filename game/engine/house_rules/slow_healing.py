"""Magic takes an hour to heal, and can be tried only once on each wound."""

from collections.abc import Iterable
from dataclasses import field, replace
from typing import ClassVar

from game.engine.components.creatures import Creature
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.house_rule_hooks import Remedy
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.turns import PassTime
from game.engine.model.stored_names import component
from game.engine.mutations.healing import heal
from game.engine.queries.creatures import alive
from game.engine.queries.inventory import item_def
from game.engine.queries.names import the
from game.engine.queries.party import living
from game.engine.view import Status


@component("Untreated")
class UntreatedWounds:
    wounds: list[int] = field(default_factory=list)  # that magic has not been tried on, oldest first


class HealOnePoint(Step, stored_as="Knit"):
    who: int


class SlowHealing(HouseRule):
    id = "slow_healing"
    offers = "between fights"
    icons: ClassVar = {"rest": "sleep"}

    @follows(Hurt)
    def note_the_wound(self, step: Hurt) -> None:
        if step.amount and alive(self.w, step.who):
            wounds, stamina = (
                self.own(step.who, UntreatedWounds).wounds,
                self.w.get(step.who, Creature).stamina,
            )
            wounds.append(step.amount)
            # Coming round gives STAMINA without healing, so older wounds may have closed unseen.
            _close(wounds, max(sum(wounds) - (stamina.initial - stamina.now), 0))

    def healing(self, who: int, amount: int, remedy: Remedy) -> int:
        w, wounds = self.w, self.own(who, UntreatedWounds).wounds
        if remedy == "natural":
            _close(wounds, amount)
        if remedy != "magic":
            return amount
        left = amount = min(amount, self._treatable(who))
        while left > 0:
            left -= wounds.pop(wounds.index(max(wounds)))
        for point in range(1, amount + 1):
            w.after(self.numbers["seconds"] * point // amount, HealOnePoint(who))
        words = (
            f"will give {the(w, who)} {amount} STAMINA, slowly"
            if amount
            else "finds no wound that it may mend"
        )
        self.say(f"The magic {words}.", who=who)
        return 0

    @runs(HealOnePoint)
    def knit(self, step: HealOnePoint) -> None:
        heal(self.w, step.who, 1, "")

    def options(self, hero: int) -> Iterable[OptionStep]:
        w = self.w
        due = [
            when for when, step in w.state.timers if isinstance(step, HealOnePoint) and step.who in living(w)
        ]
        if due and not w.state.fight:
            wait = PassTime(max(due[-1] - w.state.clock, w.rules.step_seconds))
            yield self.offer(hero, "rest", "Rest while the magic works", wait, intent="recover")

    def revise(self, possible: OptionStep) -> OptionStep | None:
        """Limits a remedy's forecast to what it can heal now, which in a fight is nothing."""
        option, action = possible.option, possible.option.action
        if (
            not option.forecast.heal
            or action.verb not in ("cast", "use_item")
            or not (action.target and action.hero)
        ):
            return possible
        if action.verb == "use_item" and not ((entry := item_def(self.w, action.target)) and entry.is_magic):
            return possible
        patient = action.target if action.verb == "cast" else action.hero
        heals = 0 if self.w.state.fight else min(option.forecast.heal, self._treatable(patient))
        slow = replace(option, label=f"{option.label} (slow)", forecast=replace(option.forecast, heal=heals))
        return possible._replace(option=slow)

    def marks(self, hero: int) -> Iterable[Status]:
        if coming := self._coming(hero):
            yield Status(self.id, "Mending", "conditions/mending", f"{coming} STAMINA is on its way back.")

    def _coming(self, who: int) -> int:
        return sum(step == HealOnePoint(who) for _, step in self.w.state.timers)

    def _treatable(self, who: int) -> int:
        stamina, untreated = (
            self.w.get(who, Creature).stamina,
            self.w.maybe(who, UntreatedWounds) or UntreatedWounds(),
        )
        return max(min(sum(untreated.wounds), stamina.initial - stamina.now - self._coming(who)), 0)


def _close(wounds: list[int], amount: int) -> None:
    while wounds and amount >= wounds[0]:
        amount -= wounds.pop(0)
    if wounds:
        wounds[0] -= amount
