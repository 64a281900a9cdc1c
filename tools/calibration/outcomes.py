"""What each shown chance is the chance of, read from the events that players are told."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game import Event, Option, Question

Reading = Callable[[Sequence[Event]], bool | None]  # None if the roll was never made
TESTS = {
    "choose": "Test in a scene",
    "tend": "Tending",
    "use_item": "Using an item",
    "test_luck": "LUCK",
    "trust_luck": "Trusting to luck",
    "cast": "Casting",
}


class Claim(NamedTuple):
    kind: str
    chance: float
    read: Reading
    order: Option


def claims(question: Question, chosen: Option) -> Iterator[Claim]:
    """Returns every figure for one roll that stands beside the option."""
    order = chosen.means or chosen
    verb, hero, foe = order.action.verb, order.action.hero or question.hero, order.action.target or 0
    if fight := order.fight:
        if order.odds is None and not fight.proviso:
            return
        chance = fight.win if order.odds is None else order.odds
        name = "Shot" if verb == "shoot" else f"Blow by {order.rule}" if order.rule else "Blow"
        name += ", with a proviso" if fight.proviso else ""
        read = partial(_hit if verb == "shoot" else _struck, hero, foe)
        if fight.proviso:
            read = partial(_unless_changed, hero, foe, read)
        yield Claim(name, chance, read, order)
        if verb != "shoot" and not fight.proviso:
            yield Claim("Being hit back", fight.lose, partial(_struck_back, hero, foe), order)
    elif order.odds is not None:
        kind = f"Roll of {rule}" if (rule := order.rule or question.topic) else TESTS[verb]
        if verb == "choose" and order.cost.magic_points:
            kind = "Casting in a scene"
        kind = "LUCK on a wound" if question.gamble else kind
        label = {"cast": "MAGIC", "trust_luck": "LUCK"}.get(verb)
        yield Claim(kind, order.odds, partial(_passed, None if verb == "choose" else hero, label), order)


def _passed(hero: int | None, label: str | None, events: Sequence[Event]) -> bool | None:
    """Reads the first roll that passes or fails, leaving out nerve, which is rolled unasked."""
    for event in events:
        if event.throws and hero in (None, event.who) and event.rule != "fear":
            roll = event.throws[0].roll
            if roll.passed is not None and label in (None, roll.label) and event.kind != "light":
                return roll.passed
    return None


def _hit(hero: int, foe: int, events: Sequence[Event]) -> bool | None:
    shot = next((event for event in events if event.kind == "shot" and event.who == hero), None)
    return bool(shot.amount) if shot and shot.target == foe else None


def _struck(hero: int, foe: int, events: Sequence[Event]) -> bool | None:
    clashes = _clashes(hero, foe, events)
    return next((bool(clash.amount) for clash in clashes if clash.who == hero), False) if clashes else None


def _struck_back(hero: int, foe: int, events: Sequence[Event]) -> bool | None:
    """Reads whether the foe won the clash. It is not judged if anyone went down before the melee."""
    clashes = _clashes(hero, foe, events)
    if clashes and any(
        event.kind in ("fell", "died", "condition") for event in events[: events.index(clashes[0])]
    ):
        return None
    return any(clash.who == foe and clash.amount for clash in clashes) if clashes else None


def _unless_changed(hero: int, foe: int, read: Reading, events: Sequence[Event]) -> bool | None:
    """Wraps a reading that holds only if a friend's spell or shot leaves the foe as it is."""
    for event in events:
        if event.kind == "clash" or (event.kind == "shot" and event.who == hero):
            break
        if event.kind in ("condition", "recovered") and event.who == foe:
            return None
    return read(events)


def _clashes(hero: int, foe: int, events: Sequence[Event]) -> list[Event]:
    """Returns the clashes between the two, or none if the hero's order was overtaken before them."""
    clashes = [
        event for event in events if event.kind == "clash" and {event.who, event.target} == {hero, foe}
    ]
    for event in events[: events.index(clashes[0])] if clashes else ():
        turned = event.what in ("redirected", "lapsed") or event.kind in ("condition", "fell")
        if turned and event.who == hero:
            return []
    return clashes
