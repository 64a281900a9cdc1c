"""The test of LUCK that the gamebook rules offer on each wound."""

from dataclasses import replace

from game.engine.actions import Action, Cost, Forecast, Gamble, Option, Question
from game.engine.components.creatures import Creature
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.damage import AskWound, TrustLuck
from game.engine.model.world import World
from game.engine.options.option_source import sentence
from game.engine.queries.luck_advice import advice, stakes_of
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import luck_modifiers, terms_for
from game.engine.queries.seats import seat_of
from game.rules.rolls import Term


def wound_offer(w: World, ask: AskWound) -> Asked:
    hero, strike = ask.hero, ask.strike
    plain, lucky, unlucky, _ = stakes_of(w, hero, strike)
    luck, dealt = w.get(hero, Creature).luck.now, strike.striker == hero
    chance = w.rules.chance(terms_for(w, hero, "luck"))
    next_chance = w.rules.chance((Term(max(luck - 1, 0), "LUCK"), *luck_modifiers(w, hero)))
    tested = Forecast(harm=chance * lucky + (1 - chance) * unlucky)
    test = Option(Action("test_luck", hero), "Test your LUCK", "risk", chance, Cost(luck=1), tested)
    words = f"Deal {plain}" if dealt else f"Take {plain}"
    decline = Option(Action("decline", hero), words, forecast=Forecast(harm=plain))
    left = w.get(strike.target, Creature).stamina.now
    text = sentence(
        f"{the(w, strike.striker)} wounds {the(w, strike.target)} for {plain}, of {left} STAMINA. "
        f"Test LUCK ({luck}), and it is {lucky} if you are lucky, but {unlucky} if not."
    )
    opponent = strike.target if dealt else strike.striker
    gamble = Gamble(dealt, plain, lucky, unlucky, chance, next_chance, None, opponent)
    question = Question(
        "luck", seat_of(w, hero), hero, (test, decline), "Test your LUCK?", text, gamble=gamble
    )
    return question, [
        OptionStep(test, TrustLuck(hero, strike)),
        OptionStep(decline, replace(strike, declined=True)),
    ]


def advised(w: World, question: Question) -> Question:
    """Adds the LUCK adviser's figures, which are too slow to work out just to check an answer."""
    ask = w.state.agenda[-1]
    if question.gamble and isinstance(ask, AskWound):
        return replace(question, gamble=replace(question.gamble, advice=advice(w, ask)))
    return question
