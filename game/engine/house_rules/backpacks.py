"""A pack turns part of a blow from behind, and what is fragile in it may pay."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.components.creatures import Inventory
from game.engine.house_rules.base import HouseRule, follows, runs
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import MakePlannedMove, Melee, PartingBlow
from game.engine.model.steps.damage import Strike
from game.engine.mutations import inventory
from game.engine.queries.fights import plan_of
from game.engine.queries.inventory import gear, load
from game.engine.queries.melee import swings_of
from game.engine.queries.names import listing, the, the_item
from game.rules.rolls import Roll, Term, sum_of


class BreakFragileItems(Step, stored_as="Breakage"):
    hero: int


class Backpacks(HouseRule):
    id = "backpacks"
    terms = ("Backpack",)
    beyond_the_odds = True

    @follows(PartingBlow, MakePlannedMove, Melee)
    def cover_the_back(self, step: Step) -> None:
        steps = self.w.follow_ups
        for place, strike in enumerate(steps):
            if not isinstance(strike, Strike) or strike.target not in self.w.state.party:
                continue
            if not isinstance(step, Melee) or strike.striker not in self._faced(strike.target):
                full = load(self.w, strike.target) >= self.numbers["full_at"]
                cover = Term(-self.numbers["when_full" if full else "protection"], self.terms[0])
                steps[place] = replace(strike, arms=replace(strike.arms, bonus=(*strike.arms.bonus, cover)))

    def blow(self, strike: Strike, weapon: Roll, armour: Roll | None) -> Iterable[Term]:
        on_the_pack = any(term.source == self.terms[0] for term in strike.arms.bonus)
        if on_the_pack and weapon.result + sum_of(strike.arms.bonus) >= (armour.result if armour else 0):
            self.w.then(BreakFragileItems(strike.target))
        return ()

    @runs(BreakFragileItems)
    def smash(self, step: BreakFragileItems) -> None:
        w, kit = self.w, self.w.get(step.hero, Inventory)
        broken = [item for item in kit.items if gear(w, item).fragile and item not in (*kit.hands, *kit.worn)]
        if broken:
            names = listing([the_item(w, item) for item in broken])
            self.say(
                f"Something crunches in the pack of {the(w, step.hero)}: {names}.", "told", who=step.hero
            )
        for item in broken:
            inventory.destroy(w, item)

    def _faced(self, hero: int) -> list[int]:
        """Returns whom the hero is fighting: those struck at, or else the first foe to land a blow."""
        targets = [swing.target for swing in swings_of(self.w, hero, plan_of(self.w, hero))]
        strikers = (s.striker for s in self.w.follow_ups if isinstance(s, Strike) and s.target == hero)
        return targets or [next(strikers)]
