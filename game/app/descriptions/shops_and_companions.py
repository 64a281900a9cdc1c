"""Words for shops and companions."""

from game.app.descriptions.heroes import stack_name
from game.app.descriptions.text_formatting import out_of, series
from game.engine.actions import Option, Question, Verb
from game.engine.queries.names import common
from game.engine.view import CompanionCard, View

BUYING: tuple[Verb, ...] = ("buy", "buy_back")
COMPANION_VERBS: tuple[Verb, ...] = ("talk", "order", "reclaim")
DOING = {"follow": "follows", "stay": "stays", "hold_back": "holds back", "attack": "attacks"}


def trades(question: Question, hero: int, *verbs: Verb) -> list[tuple[Option, str]]:
    """Returns a hero's trades in the shop's order, each with why it is barred, if it is."""
    every = (*((option, "") for option in question.options), *question.barred)
    own = [pair for pair in every if pair[0].action.hero == hero and pair[0].action.verb in verbs]

    def place(pair: tuple[Option, str]) -> tuple[str, int]:
        action = pair[0].action
        return action.verb, int(action.what or 0) if action.verb in BUYING else bool(pair[1])

    return sorted(own, key=place)


def traders(question: Question) -> list[int]:
    """Returns the heroes for whom the asked player may trade."""
    every = (*question.options, *(option for option, _ in question.barred))
    return sorted({question.hero, *(option.action.hero or question.hero for option in every)})


def stock_note(option: Option) -> str:
    """Returns how many of a thing are left to buy, where that is limited."""
    left = option.deal.left if option.deal else None
    if option.action.verb == "buy_back":
        return f"Buy back, {left} left"
    return "" if left is None else f"{left} left" if left else "Sold out"


def spending_money(view: View, question: Question, hero: int) -> int:
    """Returns the party's purse, with the silver of all the same player's heroes at the counter."""
    sheets = [sheet for sheet in view.heroes if sheet.id in traders(question)]
    seat = next(sheet.seat for sheet in sheets if sheet.id == hero)
    return view.purse + sum(sheet.silver for sheet in sheets if sheet.seat == seat)


def companion_options(question: Question, companion: int) -> list[Option]:
    """Returns all that can be asked of one companion, gifts last."""
    verbs = (*COMPANION_VERBS, "give")
    return [o for o in question.options if o.action.verb in verbs and o.action.what == companion]


def companion_line(card: CompanionCard) -> str:
    carrying = f" Carries {series(common(stack_name(item)) for item in card.gear)}." if card.gear else ""
    return f"{card.name}, your companion, {DOING[card.order]}: STAMINA {out_of(card.stamina)}.{carrying}"
