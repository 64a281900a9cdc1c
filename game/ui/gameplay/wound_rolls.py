"""Finds the attack rolls that led to the wound on which a test of LUCK is offered."""

from collections.abc import Sequence

from game.engine.actions import Gamble
from game.engine.events import Event


def exchange_behind(log: Sequence[Event], hero: int, gamble: Gamble) -> Event | None:
    """Returns this round's first hit in that direction whose wound is still to count, if any."""
    start = next((n for n in reversed(range(len(log))) if log[n].kind == "round"), 0)
    hits: list[Event] = []
    for event in log[start:]:
        if event.kind in ("clash", "shot") and event.amount:
            hits.append(event)
        elif event.kind == "blow":
            landed = next((hit for hit in hits if (hit.who, hit.target) == (event.who, event.target)), None)
            hits = [hit for hit in hits if hit is not landed]
        elif event.kind == "died":
            hits = [hit for hit in hits if hit.target != event.who]
    return next((hit for hit in hits if hero == (hit.who if gamble.dealt else hit.target)), None)
