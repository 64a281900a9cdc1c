"""Options and scores in a few words, the same wherever they are shown."""

from game.content.catalogue import Content
from game.content.field_types import money_words
from game.engine.actions import Option
from game.engine.house_rules.power import has_power
from game.engine.view import Carried, Figure, Gauge, Sheet
from game.rules.odds import percent
from game.rules.ruleset import Ruleset
from game.ui.gameplay import house_rule_actions

ICONS = {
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
    "decline": "leave",
    "choose": "talk",
    "accompany": "move",
    "pay": "coin",
    "share": "coin",
    "pass": "swap",
}
PLACES = {"hand": "In hand", "worn": "Worn", "pack": ""}
STATES = {"able": "", "unable": "Helpless", "fallen": "Fallen", "dead": "Dead", "gone": "Gone"}


def icon_of(option: Option) -> str:
    if option.action.verb == "house":
        return house_rule_actions.icon_for(option)
    return f"icons/{ICONS.get(option.action.verb, option.action.verb)}"


def counted(item: Carried) -> str:
    return f"{item.name} ×{item.count}" if item.count > 1 else item.name


def terms_of(foe: Figure, rules: Ruleset) -> list[str]:
    """How it fights: in turn with its fellows, and whether it will let a hero go."""
    escape = [] if rules.free_flight else ["You may escape" if foe.escape else "No escape"]
    return [*["One at a time"] * foe.one_at_a_time, *escape]


def score(gauge: Gauge) -> str:
    return f"{gauge.now} / {gauge.initial}"


def pool_of(hero: Sheet) -> str:
    return "POWER" if has_power(hero) else "magic points"


def statuses(hero: Sheet) -> list[str]:
    """Conditions and then the house rules' marks, each in a sentence or two."""
    return [f"{status.name}. {status.description}" for status in (*hero.conditions, *hero.marks)]


def storey_name(content: Content, floor: int) -> str:
    """Empty where the adventure gives it none."""
    storeys = content.adventure.storeys
    return storeys[floor].name if floor < len(storeys) else ""


def named(identifier: str) -> str:
    return identifier.replace("_", " ").capitalize()


def headline(option: Option) -> str:
    """Its price and its chance."""
    price = money_words(option.cost.silver) if option.cost.silver else ""
    return " · ".join(filter(None, (price, "" if option.odds is None else percent(option.odds))))


def small_print(option: Option) -> str:
    """What else it costs or risks."""
    cost, fight = option.cost, option.fight
    points = f"{cost.magic_points} magic point{'s' * (cost.magic_points != 1)}"
    left_out = ", house rules apart" if fight and fight.house else ""
    parts = (
        f"Costs {points}." if cost.magic_points else "",
        f"Costs {cost.luck} LUCK." if cost.luck else "",
        cost.other,
        f"{percent(fight.win)} {fight.proviso}." if fight and fight.proviso else "",
        "That is the chance to cast it: it may then be resisted." if option.forecast.resistible else "",
        f"{percent(fight.duel)} to win the fight, one against one{left_out}." if fight else "",
        "To fail is to be lost for good." if option.forecast.deadly else "",
    )
    return " ".join(filter(None, parts))
