"""What the two manoeuvres that need the Sweep skill have in common."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from game.rules.ruleset import Ruleset
from game.world.facts.bodies import foes_in_reach
from game.world.facts.fights import plan_of, planned_pos
from game.world.facts.scores import training
from game.world.house.rule import HouseRule, follows
from game.world.model.creatures import Creature, LastPlan
from game.world.model.steps import Declare, Repeat


class Swordplay(HouseRule):
    teaches = ("sweep",)
    ways: ClassVar[tuple[str, ...]]  # how the `what` of each of its attacks begins

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        return "" if rules.special_skills else "it needs the Sweep skill, and there are no special skills"

    def skills(self, hero: int) -> Mapping[str, int]:
        rank = self.entry.table.get(self.w.get(hero, Creature).kind, 0)
        return {"sweep": rank} if rank else {}

    @follows(Repeat)
    def keep_it_up(self, step: Repeat) -> None:
        for place, each in enumerate(self.w.follow_ups):
            if isinstance(each, Declare) and each.verb == "attack":
                last = self.w.maybe(each.hero, LastPlan)
                if last and last.verb == "attack" and str(last.what).startswith(self.ways):
                    self.w.follow_ups[place] = replace(each, what=last.what)

    def foes_for(self, hero: int) -> list[int]:
        """Those whom a hero with the skill could use it on this round, the weakest first."""
        w = self.w
        foes = (
            foes_in_reach(w, hero, planned_pos(w, hero))
            if w.state.fight and training(w, hero, "sweep")
            else []
        )
        return sorted(foes, key=lambda foe: w.get(foe, Creature).stamina.now)

    def declared(self, who: int) -> str:
        plan = plan_of(self.w, who)
        return str(plan.what) if plan.verb == "attack" and plan.what else ""
