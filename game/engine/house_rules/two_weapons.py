"""A weapon in each hand: to strike two foes, to strike one twice, or to parry."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from game.content.definitions.gear import Weapon
from game.engine.actions import Forecast
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Item, Looks
from game.engine.house_rules.base import Proceed, follows, wraps
from game.engine.house_rules.sweep_skill import SweepSkillRule
from game.engine.model.house_rule_hooks import Swing
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.combat import Declare, EndFight, Melee
from game.engine.model.steps.turns import ReadyHero
from game.engine.mutations import inventory
from game.engine.mutations.fight_start import draw_weapon
from game.engine.queries.attack_odds import fight_odds, round_figure
from game.engine.queries.creatures import able, foes_in_reach
from game.engine.queries.inventory import weapons
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import skill_rank
from game.engine.queries.weapons import attack_terms, melee_choice, weapon
from game.rules.rolls import Term, sum_of

BOTH, TWICE, PARRY = WAYS = "two foes", "twice", "parry"


class TwoWeapons(SweepSkillRule):
    id = "two_weapons"
    terms = ("Off hand", "Parrying blade")
    offers = "in a fight"
    ways = WAYS

    @follows(ReadyHero)
    def bring_a_spare(self, step: ReadyHero) -> None:
        w, hero = self.w, step.hero
        if skill_rank(w, hero, "sweep") and not self._off_hand(hero):
            for kind in filter(w.content.has_gear, self.entry.words.get("spare", ())):
                (item,) = inventory.new_items(w, kind, 1, w.pos(hero))
                w.get(item, Item).issued = True
                inventory.receive(w, hero, item, "brings")

    def options(self, hero: int) -> Iterable[OptionStep]:
        w, foes = self.w, self.foes_for(hero)
        main, off = (weapon(w, hero), self._off_hand(hero)) if foes else (None, None)
        for foe in foes if main and off else ():
            assert main and off
            odds, name = fight_odds(w, hero, foe), the(w, foe)
            gap = sum_of(attack_terms(w, hero, off[1], foe)) - sum_of(attack_terms(w, hero, main, foe))
            second = fight_odds(w, hero, foe, shift=gap - self.numbers["off_hand"])
            # One roll serves both hands, so the second lands in some of the rounds that the first does.
            extra = fmean(off[1].damage) * (second.win / odds.win if second and odds and odds.win else 0)
            labels = {
                TWICE: f"Strike {name} with both hands",
                BOTH: f"Strike {name}, and another with the off hand",
                PARRY: f"Strike {name}, and parry with the off hand",
            }
            for what in (way for way in WAYS if way != BOTH or len(foes) > 1):
                shown = fight_odds(w, hero, foe, parry=self.numbers["parry"]) if what == PARRY else odds
                yield self.offer(
                    *(hero, what, labels[what], Declare(hero, "attack", labels[what], foe, what), foe),
                    intent="hostile",
                    odds=round_figure(shown),
                    forecast=Forecast(fmean(main.damage) + extra * (what != PARRY)),
                    fight=shown and replace(shown, house=(*shown.house, self.name)),
                )

    @wraps(Melee)
    def fill_both_hands(self, step: Melee, proceed: Proceed) -> None:
        w = self.w
        for hero in () if step.rolled else w.state.party:
            if self.declared(hero) in WAYS and able(w, hero) and (off := self._off_hand(hero)):
                draw_weapon(w, hero)
                inventory.hold_in_off_hand(w, hero, off[0])
                w.emit("gear", who=hero, what=w.get(off[0], Looks).sprite)
        proceed()

    @wraps(EndFight)
    def free_a_hand(self, step: EndFight, proceed: Proceed) -> None:
        """Empties the off hand after each round, so that it can take up a shield or the lantern."""
        for hero in self.w.state.party:
            if (off := self._off_hand(hero)) and off[0] in self.w.get(hero, Inventory).hands:
                inventory.stow(self.w, hero, off[0])
        proceed()

    def swings(self, who: int, usual: list[Swing]) -> list[Swing]:
        way, first = self.declared(who), usual[0]
        if way not in (BOTH, TWICE) or not (off := self._off_hand(who)):
            return usual
        others = (foe for foe in foes_in_reach(self.w, who) if foe != first.target and way == BOTH)
        handicap = (Term(-self.numbers["off_hand"], self.terms[0]),)
        return [*usual, Swing(who, next(others, first.target), off[1], handicap)]

    def warding(self, who: int) -> Iterable[Term]:
        if self.declared(who) == PARRY and self._off_hand(who):
            yield Term(self.numbers["parry"], self.terms[1])

    def _off_hand(self, hero: int) -> tuple[int, Weapon] | None:
        """Returns the best second weapon, if it and the first take a hand each."""
        main, small = (
            melee_choice(self.w, hero),
            [p for p in weapons(self.w, hero, missile=False) if p[1].hands == 1],
        )
        spare = [pair for pair in small if pair[0] != main]
        return max(spare, key=lambda pair: sum(pair[1].damage)) if 0 < len(spare) < len(small) else None
