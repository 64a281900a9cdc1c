"""Small helpers for writing numbers, lists, names and directions."""

import re
from collections.abc import Iterable

from game.app.menu import OutOf
from game.engine.queries.names import common, listing
from game.engine.view import Gauge
from game.rules import odds
from game.rules.grid import Pos, bearing, steps_between


def counted(number: int, noun: str) -> str:
    """Returns "1 meal" or "2 meals"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def series(parts: Iterable[object]) -> str:
    """Returns "a, b and c", or "nothing"."""
    return listing([str(part) for part in parts] or ["nothing"])


def dotted(*parts: str) -> str:
    """Joins the parts that are not empty with middle dots."""
    return " · ".join(filter(None, parts))


def sentence(text: str) -> str:
    """Gives a text a capital letter and, if it lacks an ending, a full stop."""
    text = text.strip()
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() or text[-1:] in ("%", ")") else "")


def noted(label: str, notes: Iterable[str]) -> str:
    """Returns the label, with the notes that are not empty in brackets after it."""
    remarks = "; ".join(filter(None, notes))
    return f"{label} ({remarks})" if remarks else label


def percent(chance: float, places: int = 0) -> str:
    """Returns a chance as it is read aloud: "under 1%" and not "<1%"."""
    return odds.percent(chance, places).replace("<", "under ").replace(">", "over ")


def score(gauge: Gauge) -> str:
    """Returns "7 / 9"."""
    return str(OutOf(gauge.now, gauge.initial))


def out_of(gauge: Gauge) -> str:
    """Returns "7 of 9"."""
    return f"{gauge.now} of {gauge.initial}"


def whereabouts(origin: Pos, place: Pos) -> str:
    """Returns how far off a place is and in which direction, such as "3 metres north"."""
    if origin.floor != place.floor:
        return "on another floor"
    if origin == place:
        return "here"
    return f"{counted(steps_between(origin, place), 'metre')} {bearing(origin, place)}"


def named(identifier: str) -> str:
    """Turns an id such as `dark_seeing` into "Dark seeing"."""
    return identifier.replace("_", " ").capitalize()


def the(name: str) -> str:
    """Puts "the" before a name, in place of any article that it has."""
    return "the " + re.sub(r"^(the|an?) ", "", common(name), flags=re.IGNORECASE)
