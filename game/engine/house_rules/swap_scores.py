"""A rolled hero may take 2 from the die behind one score to add 1 to the die behind another."""

from dataclasses import field

from game.engine.actions import Forecast
from game.engine.components.creatures import Creature
from game.engine.house_rules.base import HouseRule, Proceed, asks, choice, follows, leaving, runs, wraps
from game.engine.model.option_with_step import Asked
from game.engine.model.steps.base import Step
from game.engine.model.steps.turns import ReadyHero, RollScore, Series
from game.engine.model.stored_names import component
from game.engine.queries.names import the
from game.rules.house_rule_rolls import Swap, swaps
from game.rules.ruleset import Ruleset


@component("FirstDice")
class FirstDice:
    faces: dict[str, list[int]] = field(default_factory=dict)
    bounds: tuple[int, int] = (6, 1)  # the lowest and highest that were rolled
    lowered: list[str] = field(default_factory=list)


class AskSwap(Step, stored_as="AskSwap", quiet=True):
    hero: int


class MakeSwap(Step, stored_as="MakeSwap"):
    hero: int
    swap: Swap


class SwapScores(HouseRule):
    id = "swap_scores"

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        return "" if rules.rolled_scores else "heroes are not rolled up"

    @follows(RollScore)
    def keep_the_dice(self, step: RollScore) -> None:
        dice, faces = self.own(step.hero, FirstDice), self.w.events[-1].throws[0].roll.faces
        dice.faces[step.score] = list(faces)
        dice.bounds = min(dice.bounds[0], *faces), max(dice.bounds[1], *faces)

    @wraps(ReadyHero)
    def offer_first(self, step: ReadyHero, proceed: Proceed) -> None:
        if self._swaps(step.hero):
            self.w.then(AskSwap(step.hero))
        proceed()

    @asks(AskSwap)
    def ask_swap(self, step: AskSwap) -> Asked:
        hero, creature = step.hero, self.w.get(step.hero, Creature)

        price, gain = self.numbers["price"], self.numbers["gain"]

        def change(score: str, by: int) -> str:
            now = getattr(creature, score).now
            return f"{score.upper()} {now} to {now + by}"

        answers = [
            choice(
                *(hero, number),
                f"{change(swap.lower[0], -price)}, and {change(swap.higher[0], gain)}",
                MakeSwap(hero, swap),
                forecast=Forecast(skill=(swap.higher[0] == "skill") - (swap.lower[0] == "skill")),
            )
            for number, swap in enumerate(self._swaps(hero))
        ]
        text = f"{the(self.w, hero)} may lower each score once to raise another, within the dice rolled."
        return self.ask(hero, self.name, text, [*answers, leaving(hero, "Keep these scores", Series())])

    @runs(MakeSwap)
    def swap(self, step: MakeSwap) -> None:
        w, hero, dice = self.w, step.hero, self.own(step.hero, FirstDice)
        for (name, place), by in zip(step.swap, (-self.numbers["price"], self.numbers["gain"]), strict=True):
            score = getattr(w.get(hero, Creature), name)
            dice.faces[name][place] += by
            score.now, score.initial = score.now + by, score.initial + by
        lower, higher = step.swap.lower[0], step.swap.higher[0]
        dice.lowered.append(lower)
        self.say(f"{the(w, hero)} gives up some {lower.upper()} for {higher.upper()}.", who=hero)
        if self._swaps(hero):
            w.then(AskSwap(hero))

    def _swaps(self, hero: int) -> list[Swap]:
        dice = self.w.maybe(hero, FirstDice) or FirstDice()
        return list(swaps(dice.faces, dice.lowered, dice.bounds, self.numbers["price"], self.numbers["gain"]))
