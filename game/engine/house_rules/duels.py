"""Single combat by turns: each must equal or beat the last total, or take a blow."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from game.engine.actions import Bout
from game.engine.components.creatures import Plan
from game.engine.components.objects import Looks
from game.engine.house_rules.base import HouseRule, asks, choice, leaving, runs
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import EndFight
from game.engine.model.steps.perception import SIGHT
from game.engine.model.steps.turns import PassTime
from game.engine.mutations.fight_start import draw_weapon
from game.engine.mutations.skill_checks import rolled, throw
from game.engine.queries.attack_odds import fight_odds
from game.engine.queries.creatures import able, foes_in_reach, monster_def, opposed
from game.engine.queries.fights import plan_of, threats
from game.engine.queries.names import the
from game.engine.queries.weapons import attack_terms, blow_by, weapon_ready
from game.rules.house_rule_rolls import chance_of_reaching, duel_roll
from game.rules.rolls import Amount, Term, known_sum
from game.rules.ruleset import Terms

EVEN = 0.5


class DuelTurn(Step, stored_as="Turn", quiet=True):
    """The whole state of a duel. `who` is to roll. A parry waits to be added to its owner's next."""

    who: int
    other: int
    mark: int = 0
    parry: int = 0
    others_parry: int = 0


class AskDuelTurn(Step, stored_as="AskTurn", quiet=True):
    turn: DuelTurn


class RollDuelTurn(Step, stored_as="Thrust"):
    turn: DuelTurn
    parrying: bool = False


class StartDuel(Step, stored_as="Challenge"):
    hero: int
    foe: int


class EndDuel(Step, stored_as="EndDuel"):
    pass


class Duels(HouseRule):
    id = "duels"
    terms = ("Parry",)
    offers = "in a fight"
    icons: ClassVar = {"duel": "duel"}

    def options(self, hero: int) -> Iterable[OptionStep]:
        w = self.w
        foes = foes_in_reach(w, hero) if w.state.fight and not plan_of(w, hero).path else []
        if len(foes) == 1 and (monster := monster_def(w, foes[0])) and monster.duels and threats(w) == foes:
            odds = fight_odds(w, hero, foes[0])
            odds = odds and replace(odds, house=(*odds.house, self.name), proviso="")
            label = f"Challenge {the(w, foes[0])} to a duel"
            yield self.offer(
                hero, "duel", label, StartDuel(hero, foes[0]), foes[0], intent="hostile", fight=odds
            )

    @runs(StartDuel)
    def challenge(self, step: StartDuel) -> None:
        w = self.w
        for who, _ in list(w.each(Plan)):
            w.remove(who, Plan)
        draw_weapon(w, step.hero)
        self.say(
            f"{the(w, step.foe)} salutes {the(w, step.hero)}. No one else may strike.", "told", who=step.hero
        )
        w.then(DuelTurn(step.hero, step.foe))

    @runs(DuelTurn)
    def take_turn(self, turn: DuelTurn) -> None:
        w, pair = self.w, (turn.who, turn.other)
        fit = all(able(w, who) for who in pair) and opposed(w, *pair) and w.terrain.touches(*map(w.pos, pair))
        if not (fit and set(threats(w)) <= set(pair)):
            w.then(EndDuel())
        elif turn.who in w.state.party:
            w.then(AskDuelTurn(turn))
        else:
            w.then(RollDuelTurn(turn, parrying=self._may_parry(turn) and self._chance(turn) < EVEN))

    @asks(AskDuelTurn)
    def ask_turn(self, step: AskDuelTurn) -> Asked:
        w, turn, hero = self.w, step.turn, step.turn.who
        label = f"Roll for {turn.mark} or more" if turn.mark else "Roll, and set the mark"
        answers = [choice(hero, 0, label, RollDuelTurn(turn), "progress", self._chance(turn))]
        if self._may_parry(turn):
            words = f"Parry: no roll now, and d{self.numbers['parry_die']} on your next"
            answers.append(choice(hero, 1, words, RollDuelTurn(turn, parrying=True)))
        if not turn.mark:
            answers.append(leaving(hero, "Go back to brawling", EndDuel()))
        text = f"The mark is {turn.mark}. Fall short of it, and {the(w, turn.other)} lands a blow."
        text = (
            text
            if turn.mark
            else f"There is no mark. Whatever {the(w, hero)} rolls, {the(w, turn.other)} must match."
        )
        bout = Bout(turn.other, turn.mark, turn.parry, turn.others_parry)
        return self.ask(hero, "A duel", text, answers, sprite=w.get(turn.other, Looks).sprite, bout=bout)

    @runs(RollDuelTurn)
    def thrust(self, step: RollDuelTurn) -> None:
        w, turn = self.w, step.turn
        who, other = turn.who, turn.other
        if step.parrying:
            parry = rolled(w, Amount(1, max(self.numbers["parry_die"], 1)), self.terms[0], who)
            self.say(f"{the(w, who)} parries, and leaves {the(w, other)} to match {turn.mark}.", who=who)
            w.then(DuelTurn(other, who, turn.mark, turn.others_parry, parry))
            return
        terms = self._terms(turn)
        need = f"Roll high: {max(turn.mark - known_sum(terms), 2)} or more." if turn.mark else "Roll high."
        roll = duel_roll(turn.mark, terms, w.dice_for(who, "Duel", need))
        verdict = (
            f"sets the mark at {roll.result}"
            if roll.passed
            else f"falls short of {turn.mark}, with {roll.result}"
        )
        self.say(f"{the(w, who)} {verdict}.", "roll", who=who, throws=(throw(w, who, roll),))
        if not roll.passed:
            w.state.clock += w.rules.round_seconds
            w.emit("clash", who=other, target=who, amount=1)
            w.then(blow_by(w, other, who, weapon_ready(w, other)), PassTime(0))
        w.then(DuelTurn(other, who, roll.result if roll.passed else 0, turn.others_parry))

    @runs(EndDuel)
    def end(self, step: EndDuel) -> None:
        self.w.emit("note", "The duel is over.")
        self.w.then(*SIGHT, EndFight())

    def _terms(self, turn: DuelTurn) -> Terms:
        terms = attack_terms(self.w, turn.who, weapon_ready(self.w, turn.who), turn.other)
        return (*terms, Term(turn.parry, self.terms[0])) if turn.parry else terms

    def _chance(self, turn: DuelTurn) -> float:
        return chance_of_reaching(turn.mark, self._terms(turn))

    @staticmethod
    def _may_parry(turn: DuelTurn) -> bool:
        return bool(turn.mark) and not turn.parry
