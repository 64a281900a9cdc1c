"""The question that puts a hero's wishes to their player."""

from game.content.field_types import money_words
from game.engine.actions import Action, Cost, Option, Question
from game.engine.components.wishes import Wisher
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.turns import Series
from game.engine.model.steps.wishes import AskWish, GrantWish
from game.engine.model.world import World
from game.engine.options.option_source import sentence
from game.engine.queries.costs import shares_of_friends
from game.engine.queries.fight_forecasts import wish_forecast
from game.engine.queries.names import the
from game.engine.queries.party import purse
from game.engine.queries.seats import seat_of


def wishing(w: World, ask: AskWish) -> Asked:
    hero, price, funds = ask.hero, ask.price, purse(w, ask.hero)
    offers = [_offer(w, ask, number, id) for number, id in enumerate(w.get(hero, Wisher).offers[ask.place])]
    too_dear = f"It costs {money_words(price)}, and you have {money_words(funds)}." if price > funds else ""
    decline = OptionStep(Option(Action("leave", hero), "Wish for nothing", "leave"), Series())
    possibles = [decline] if too_dear else [*offers, decline]
    terms = f"for {money_words(price)}" if price else "for nothing"
    question = Question(
        *("scene", seat_of(w, hero), hero, tuple(possible.option for possible in possibles)),
        title=sentence(f"{the(w, hero)}'s wish"),
        text=f"One may be had {terms}. It lasts until this adventure ends, and so does its catch.",
        barred=tuple((offer.option, too_dear) for offer in offers if too_dear),
        wishes=tuple(offer.option for offer in offers),
    )
    return question, possibles


def _offer(w: World, ask: AskWish, number: int, id: str) -> OptionStep:
    entry = w.content.conditions[id]
    cost = Cost(ask.price, other=" ".join(shares_of_friends(w, ask.hero, ask.price)))
    forecast = wish_forecast(w, ask.hero, entry)
    action = Action("choose", ask.hero, number)
    return OptionStep(
        Option(action, entry.name, "progress", None, cost, forecast, wish=id), GrantWish(ask, id)
    )
