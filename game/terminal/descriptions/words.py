"""Numbers, directions and options, put so that they read well aloud."""

import re
from collections.abc import Iterable

from game.content.field_types import money_words
from game.engine.actions import Option
from game.engine.view import Gauge
from game.rules import odds
from game.rules.grid import Pos, bearing, steps_between


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def series(parts: Iterable[object]) -> str:
    *most, last = [str(part) for part in parts] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def sentence(text: str) -> str:
    text = text.strip()
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() or text[-1:] in ("%", ")") else "")


def noted(label: str, notes: Iterable[str]) -> str:
    remarks = "; ".join(filter(None, notes))
    return f"{label} ({remarks})" if remarks else label


def percent(chance: float, places: int = 0) -> str:
    return odds.percent(chance, places).replace("<", "under ").replace(">", "over ")


def out_of(gauge: Gauge) -> str:
    return f"{gauge.now} of {gauge.initial}"


def whereabouts(origin: Pos, place: Pos) -> str:
    if origin.floor != place.floor:
        return "on another floor"
    return (
        "here"
        if origin == place
        else f"{counted(steps_between(origin, place), 'metre')} {bearing(origin, place)}"
    )


def option_words(option: Option, label: str = "", notes: Iterable[str] = ()) -> str:
    """With what it costs, and its odds."""
    return noted(label or option.label, (*notes, *_costs(option), *_odds(option)))


def _costs(option: Option) -> list[str]:
    cost = option.cost
    return [
        money_words(cost.silver) if cost.silver else "",
        counted(cost.magic_points, "magic point") if cost.magic_points else "",
        f"costs {cost.luck} LUCK" if cost.luck else "",
        lowered(cost.other).removesuffix("."),
    ]


def _odds(option: Option) -> list[str]:
    if fight := option.fight:
        caveat = f", not counting {fight.omissions}" if fight.omissions else ""
        this_round = f"{percent(fight.win)} to win the round {fight.proviso}".strip()
        if option.odds is None and not fight.proviso:
            return [f"{percent(fight.duel)} to win a duel{caveat}"]
        return [f"{this_round}, {percent(fight.duel)} a duel{caveat}"]
    what = "to cast, and it may be resisted" if option.forecast.resistible else "chance"
    return [
        f"{percent(option.odds)} {what}" if option.odds is not None else "",
        "failure is for ever" if option.forecast.deadly else "",
    ]


def lowered(name: str) -> str:
    """For the middle of a sentence. A name with capitals of its own keeps them."""
    return name[:1].lower() + name[1:] if name[1:] == name[1:].lower() else name


def the(name: str) -> str:
    return "the " + re.sub(r"^(the|an?) ", "", lowered(name), flags=re.IGNORECASE)
