"""Options and scores in a few words, the same wherever they are shown."""

from game.content.values import money_words
from game.world.actions import Option
from game.world.view import Gauge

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


def icon_of(option: Option) -> str:
    return f"icons/{ICONS.get(option.action.verb, option.action.verb)}"


def chance(odds: float) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    if 0 < odds < 0.005 or 0.995 <= odds < 1:
        return "<1%" if odds < 0.5 else ">99%"
    return f"{odds:.0%}"


def score(gauge: Gauge) -> str:
    return f"{gauge.now} / {gauge.initial}"


def named(identifier: str) -> str:
    return identifier.replace("_", " ").capitalize()


def headline(option: Option) -> str:
    """Its price and its chance."""
    price = money_words(option.cost.silver) if option.cost.silver else ""
    return " · ".join(filter(None, (price, "" if option.odds is None else chance(option.odds))))


def small_print(option: Option) -> str:
    """What else it costs or risks."""
    cost, fight = option.cost, option.fight
    points = f"{cost.magic_points} magic point{'s' * (cost.magic_points != 1)}"
    parts = (
        f"Costs {points}." if cost.magic_points else "",
        f"Costs {cost.luck} LUCK." if cost.luck else "",
        f"{chance(fight.duel)} to win the fight, one against one." if fight else "",
        "To fail is to be lost for good." if option.forecast.deadly else "",
    )
    return " ".join(filter(None, parts))
