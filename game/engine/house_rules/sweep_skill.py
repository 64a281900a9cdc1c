"""The base class of the two manoeuvres that need the Sweep skill."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from game.engine.components.creatures import Creature, LastPlan
from game.engine.house_rules.base import HouseRule, follows
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.combat import Declare, RepeatOrders
from game.engine.options.combat import standing_for
from game.engine.queries.creatures import foes_in_reach
from game.engine.queries.fights import plan_of, planned_pos
from game.engine.queries.roll_modifiers import skill_rank
from game.rules.ruleset import Ruleset


class SweepSkillRule(HouseRule):
    teaches = ("sweep",)
    ways: ClassVar[tuple[str, ...]]  # how the `what` of each of its attacks begins

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        return "" if rules.special_skills else "it needs the Sweep skill, and there are no special skills"

    def skills(self, hero: int) -> Mapping[str, int]:
        rank = self.entry.table.get(self.w.get(hero, Creature).kind, 0)
        return {"sweep": rank} if rank else {}

    @follows(RepeatOrders)
    def keep_it_up(self, step: RepeatOrders) -> None:
        for place, each in enumerate(self.w.follow_ups):
            if isinstance(each, Declare) and each.verb == "attack" and (way := self._last_way(each.hero)):
                self.w.follow_ups[place] = replace(each, what=way)

    def revise(self, possible: OptionStep) -> OptionStep | None:
        """Gives "Same again" the odds of the manoeuvre that it would repeat."""
        repeat, order = possible.option, possible.option.means
        hero = order.action.hero if order and order.action.verb == "attack" else None
        if not (order and hero and (way := self._last_way(hero))):
            return possible
        offered = [option for option, _ in self.options(hero)]
        if not offered:
            return possible
        wanted = way, order.action.target
        kept_up = next((o for o in offered if (o.action.what, o.action.target) == wanted), None)
        return possible._replace(option=standing_for(self.w, repeat, kept_up))

    def _last_way(self, hero: int) -> str:
        """Returns the hero's last attack if it was one of this rule's manoeuvres, or else ""."""
        last = self.w.maybe(hero, LastPlan)
        way = str(last.what) if last and last.verb == "attack" else ""
        return way if way.startswith(self.ways) else ""

    def foes_for(self, hero: int) -> list[int]:
        """Returns the foes whom a hero could use the skill on this round, the weakest first."""
        w = self.w
        foes = (
            foes_in_reach(w, hero, planned_pos(w, hero))
            if w.state.fight and skill_rank(w, hero, "sweep")
            else []
        )
        return sorted(foes, key=lambda foe: w.get(foe, Creature).stamina.now)

    def declared(self, who: int) -> str:
        plan = plan_of(self.w, who)
        return str(plan.what) if plan.verb == "attack" and plan.what else ""
