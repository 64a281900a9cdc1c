"""One stroke at several foes, worse in aim and in force for each of them."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from game.content.definitions.gear import Weapon
from game.engine.actions import Forecast
from game.engine.house_rules.sweep_skill import SweepSkillRule
from game.engine.model.house_rule_hooks import Swing
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.combat import Declare
from game.engine.queries.attack_odds import fight_odds, round_figure
from game.engine.queries.creatures import foes_in_reach
from game.engine.queries.weapons import weapon
from game.rules.fighters import entry
from game.rules.odds import FACES
from game.rules.rolls import Term


class Sweep(SweepSkillRule):
    id = "sweep"
    terms = ("Sweep",)
    offers = "in a fight"
    ways = ("sweep ",)

    def options(self, hero: int) -> Iterable[OptionStep]:
        foes = self.foes_for(hero)
        blade = weapon(self.w, hero) if len(foes) > 1 else None
        if not (blade and set(blade.traits) & set(self.entry.words.get("weapons", ()))):
            return
        for count in range(2, len(foes) + 1):
            penalty, what = count * self.numbers["per_foe"], f"sweep {count}"
            odds = fight_odds(self.w, hero, foes[0], shift=-penalty)
            yield self.offer(
                *(hero, what, f"Sweep {count} foes, at −{penalty}"),
                Declare(hero, "attack", f"Sweep {count} foes", foes[0], what),
                intent="hostile",
                odds=round_figure(odds),
                forecast=Forecast(count * fmean(entry(blade.damage, face - penalty) for face in FACES)),
                fight=odds and replace(odds, house=(*odds.house, self.name)),
            )

    def swings(self, who: int, usual: list[Swing]) -> list[Swing]:
        first, count = usual[0], self._count(who)
        others = [foe for foe in foes_in_reach(self.w, who) if foe != first.target] if count else []
        return [*usual, *(first._replace(target=foe) for foe in others[: count - 1])]

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        return self.modifiers(who, "damage_die")

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        if score == "damage_die" and (count := self._count(who)):
            yield Term(-count * self.numbers["per_foe"], self.terms[0])

    def _count(self, who: int) -> int:
        """Returns how many foes a sweep strikes, or 0 for an ordinary blow."""
        name, _, wanted = self.declared(who).partition(" ")
        count = min(int(wanted), len(foes_in_reach(self.w, who))) if name == self.id else 0
        return count if count > 1 else 0
