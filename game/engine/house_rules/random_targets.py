"""A hero who names no target strikes a random foe within reach. "Same again" names none."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.house_rules.base import HouseRule, Proceed, follows, runs, wraps
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare, Melee, RepeatOrders
from game.engine.mutations.skill_checks import rolled
from game.engine.options.combat import standing_for
from game.engine.queries.creatures import able, foes_in_reach
from game.engine.queries.fights import plan_of, planned_pos
from game.engine.queries.melee import STRIKING, named_target
from game.engine.queries.names import the
from game.engine.view import Status
from game.rules.rolls import Amount

AIMLESS = "aimless"


class PickTarget(Step, stored_as="PickTarget", quiet=True):
    hero: int


class RandomTargets(HouseRule):
    id = "random_targets"

    @follows(RepeatOrders)
    def forget_the_last(self, step: RepeatOrders) -> None:
        self.w.follow_ups[:] = [
            replace(each, what=AIMLESS) if isinstance(each, Declare) and each.verb == "attack" else each
            for each in self.w.follow_ups
        ]

    def revise(self, possible: OptionStep) -> OptionStep | None:
        """Hides the odds of "Same again" when the blow may fall on any of several foes."""
        w, order = self.w, possible.option.means
        hero = order.action.hero if order and order.action.verb in ("attack", "house") else None
        if not hero or len(foes_in_reach(w, hero, planned_pos(w, hero))) < 2:
            return possible
        return possible._replace(option=standing_for(w, possible.option, None))

    @wraps(Melee)
    def pick_first(self, step: Melee, proceed: Proceed) -> None:
        if aimless := [] if step.rolled else list(filter(self._is_aimless, self.w.state.party)):
            self.w.then(*map(PickTarget, aimless), step)
        else:
            proceed()

    @runs(PickTarget)
    def pick(self, step: PickTarget) -> None:
        w, hero, plan = self.w, step.hero, plan_of(self.w, step.hero)
        foes = foes_in_reach(w, hero)
        plan.target = foes[rolled(w, Amount(1, len(foes)), "Target", hero) - 1]
        plan.what = None if plan.what == AIMLESS else plan.what
        self.say(f"{the(w, hero)} lashes out at whoever comes: {the(w, plan.target)}.", who=hero)

    def marks(self, hero: int) -> Iterable[Status]:
        w = self.w
        if w.state.fight and able(w, hero) and len(foes_in_reach(w, hero)) > 1:
            yield Status(self.id, "Beset", "icons/dice", "Name a target, or the blow falls on a random foe.")

    def _is_aimless(self, hero: int) -> bool:
        w, plan = self.w, plan_of(self.w, hero)
        if plan.verb not in STRIKING or not able(w, hero) or len(foes_in_reach(w, hero)) < 2:
            return False
        return plan.what == AIMLESS or named_target(w, hero, plan) is None
