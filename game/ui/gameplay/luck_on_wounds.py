"""The test of LUCK that is offered on a wound: which blow it is about."""

from collections.abc import Sequence

from game.engine.actions import Gamble
from game.engine.events import Event


def exchange_behind(log: Sequence[Event], hero: int, gamble: Gamble) -> Event | None:
    """The first hit of this round, that way, whose wound has yet to count. An escape has none."""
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
