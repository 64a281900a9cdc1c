"""An option's icon, price, odds and risks: as the parts of a row, or as one line to be read aloud."""

from collections.abc import Iterable, Iterator

from game.app.descriptions import text_formatting
from game.app.descriptions.heroes import spell_cost, spell_points
from game.app.descriptions.text_formatting import dotted, noted
from game.content.definitions.abilities import Ability, Spell
from game.content.field_types import money_words
from game.engine.actions import Action, Option, Question, Verb
from game.engine.house_rules import HOUSE_RULES
from game.engine.house_rules.power import has_power
from game.engine.view import Sheet
from game.rules.odds import percent

# What can be done with a carried item, in the order that the pack lists it.
PACK_VERBS: tuple[Verb, ...] = (
    "refill",
    "use_item",
    "hold",
    "wear",
    "light",
    "douse",
    "stow",
    "give",
    "drop",
    "throw",
)
ICONS = {
    "order": "lead",
    "reclaim": "take",
    "exchange": "swap",
    "buy": "coin",
    "buy_back": "coin",
    "sell": "coin",
    "stand": "wait",
    "trust_luck": "luck",
    "test_luck": "luck",
    "revise": "repeat",
    "tend": "heart",
    "split": "move",
    "gather": "assist",
    "shake": "assist",
    "use_item": "use",
    "hold": "take",
    "wear": "defend",
    "stow": "pack",
    "drop": "leave",
    "give": "swap",
    "light": "lantern",
    "douse": "lantern",
    "refill": "lantern",
    "decline": "leave",
    "choose": "talk",
    "accompany": "move",
    "pay": "coin",
    "share": "coin",
    "pass": "swap",
}


def icon_of(option: Option) -> str:
    """Returns the key of the sprite that stands for an option."""
    verb, what = option.action.verb, option.action.what
    if verb != "house":
        return f"icons/{ICONS.get(verb, verb)}"
    own = HOUSE_RULES[option.rule].icons.get(str(what).partition(" ")[0])
    return f"icons/{own or ('attack' if option.intent == 'hostile' else 'house')}"


def options_for(
    question: Question | None, hero: Sheet, ability: Ability, *, preparing: bool = False
) -> list[Option]:
    """Returns the options by which a hero could use an ability now, or else prepare it."""
    verb = (
        ("prepare" if preparing else "cast") if isinstance(ability, Spell) else "" if preparing else "ability"
    )
    offered = question.options if question else ()
    return [
        o for o in offered if (o.action.verb, o.action.hero, o.action.what) == (verb, hero.id, ability.id)
    ]


def why_barred(question: Question | None, hero: Sheet, ability: Ability) -> str:
    """Returns why a hero has no option to use an ability."""
    if has_power(hero) and hero.magic_points.now < spell_cost(hero, ability):
        return "Too little POWER is left."
    action = Action("cast" if isinstance(ability, Spell) else "ability", hero.id, ability.id)
    reasons = (why for option, why in (question.barred if question else ()) if option.action == action)
    return next(reasons, "It cannot be used now.")


def headline(option: Option) -> str:
    """Returns an option's price and chance, to stand beside its label."""
    return dotted(_price(option), "" if option.odds is None else percent(option.odds))


def small_print(option: Option, hero: Sheet | None = None) -> str:
    """Returns what else an option costs or risks, in sentences to stand under its label."""
    fight = option.fight
    left_out = ", house rules apart" if fight and fight.house else ""
    parts = (
        option.note,
        *_costs(option, hero),
        f"{percent(fight.win)} {fight.proviso}." if fight and fight.proviso else "",
        "That is the chance to cast it: it may then be resisted." if option.forecast.resistible else "",
        f"{percent(fight.duel)} to win the fight, one against one{left_out}." if fight else "",
        "This weapon will do no harm." if option.forecast.futile else "",
        "To fail is to be lost for good." if option.forecast.deadly else "",
    )
    return " ".join(filter(None, parts))


def option_words(
    option: Option, label: str = "", notes: Iterable[str] = (), hero: Sheet | None = None
) -> str:
    """Returns an option as one line, with its costs and odds in brackets after the label."""
    said = filter(None, (option.note, *_costs(option, hero)))
    costs = ((words[:1].lower() + words[1:]).removesuffix(".") for words in said)
    return noted(label or option.label, (*notes, _price(option), *costs, *_spoken_odds(option)))


def _price(option: Option) -> str:
    return money_words(option.cost.silver) if option.cost.silver else ""


def _costs(option: Option, hero: Sheet | None) -> Iterator[str]:
    """Yields a sentence for each cost other than money, in the terms of the hero who pays."""
    cost = option.cost
    if cost.magic_points:
        yield f"Costs {spell_points(hero, cost.magic_points)}."
    if cost.stamina:
        yield f"Costs {cost.stamina} STAMINA."
    if cost.luck:
        yield f"Costs {cost.luck} LUCK."
    if cost.other:
        yield cost.other


def _spoken_odds(option: Option) -> list[str]:
    if option.forecast.futile:
        return ["this weapon will do no harm"]
    if fight := option.fight:
        duel = text_formatting.percent(fight.duel)
        caveat = f", not counting {fight.omissions}" if fight.omissions else ""
        if option.odds is None and not fight.proviso:
            return [f"{duel} to win a duel{caveat}"]
        this_round = f"{text_formatting.percent(fight.win)} to win the round {fight.proviso}".strip()
        return [f"{this_round}, {duel} a duel{caveat}"]
    what = "to cast, and it may be resisted" if option.forecast.resistible else "chance"
    return [
        f"{text_formatting.percent(option.odds)} {what}" if option.odds is not None else "",
        "failure is for ever" if option.forecast.deadly else "",
    ]
