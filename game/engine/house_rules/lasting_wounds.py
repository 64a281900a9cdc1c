"""A heavy blow impairs for a time, and one that fells a hero disables them until they are restored."""

from math import ceil

from game.content.field_types import UNIT_SECONDS
from game.engine.components.creatures import ActiveCondition, Conditions
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.house_rule_hooks import Remedy
from game.engine.model.steps.base import Step
from game.engine.model.steps.conditions import AddCondition, ExpireCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.stored_names import component
from game.engine.mutations.skill_checks import rolled, seconds
from game.engine.queries.creatures import alive, standing
from game.engine.queries.names import the
from game.rules.rolls import Amount

UNITS = sorted((length for length in UNIT_SECONDS.values() if length >= UNIT_SECONDS["round"]), reverse=True)


@component("Convalescence")
class PartialHealing:
    towards: int = 0  # healing that has not yet made a whole point, in hundredths


class RollImpairment(Step, stored_as="Impair"):
    hero: int


class LastingWounds(HouseRule):
    id = "lasting_wounds"
    terms = ("Impaired", "Disabled")
    beyond_the_odds = True

    @follows(Hurt)
    def wounded(self, step: Hurt) -> None:
        w, hero = self.w, step.who
        if not (step.amount and hero in w.state.party and alive(w, hero)):
            return
        if not standing(w, hero):
            self.say(f"That wound will stay with {the(w, hero)}.", who=hero)
            w.then(*(AddCondition(hero, name, None) for name in self.conditions("disabled")))
        elif step.amount >= self.numbers["heavy"]:
            w.then(RollImpairment(hero))

    @runs(RollImpairment)
    def impair(self, step: RollImpairment) -> None:
        w, hero = self.w, step.hero
        time = self.entry.times.get(str(rolled(w, Amount(2, 6), "How long it impairs", hero)))
        if time:
            length = seconds(w, time, "Impairment", hero)
            self.say(f"A heavy wound: {the(w, hero)} will feel it for {_in_words(length)}.", who=hero)
            w.then(*(AddCondition(hero, name, length) for name in self.conditions("impaired")))

    def healing(self, who: int, amount: int, remedy: Remedy) -> int:
        if remedy == "magic":
            self._shorten(who)
        worst = next((role for role in ("disabled", "impaired") if self._held(who, role)), None)
        if remedy != "natural" or worst is None:
            return amount
        own = self.own(who, PartialHealing)
        gained, own.towards = divmod(own.towards + 100 * amount, max(self.numbers[f"{worst}_percent"], 1))
        self.say(f"{the(self.w, who)} is {worst}, and slow to mend.", who=who)
        return gained

    def _shorten(self, who: int) -> None:
        """Shortens an impairment: days become hours, and so on down, but never to nothing."""
        w = self.w
        for name, held in self._held(who, "impaired").items():
            left = (held.until or 0) - w.state.clock
            place = next((place for place, unit in enumerate(UNITS[:-1]) if left >= unit), None)
            if place is not None:
                left = ceil(left / UNITS[place]) * UNITS[place + 1]
                held.until = w.state.clock + left
                w.after(left, ExpireCondition(who, name))
                self.say(f"{the(w, who)} will be sound again in {_in_words(left)}.", who=who)

    def _held(self, who: int, role: str) -> dict[str, ActiveCondition]:
        held = (self.w.maybe(who, Conditions) or Conditions()).held
        return {name: held[name] for name in self.conditions(role) if name in held}


def _in_words(length: int) -> str:
    unit = max(
        (unit for unit, each in UNIT_SECONDS.items() if length % each == 0), key=UNIT_SECONDS.__getitem__
    )
    count = length // UNIT_SECONDS[unit]
    return f"{count} {unit}{'' if count == 1 else 's'}"
