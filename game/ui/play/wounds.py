"""The test of LUCK that is offered on a wound: which blow it is about, and whether it is worth asking."""

from collections.abc import Sequence

from game.storage.settings import Settings
from game.ui.play.wording import chance
from game.world.actions import Advice, Gamble
from game.world.events import Event

PLACES = 1  # to which the adviser gives its figures


def favours_a_test(advice: Advice) -> bool:
    """A gain too small to show is not worth a point of LUCK."""
    return advice.tested > advice.untested and chance(advice.tested, PLACES) != chance(
        advice.untested, PLACES
    )


def is_waived(gamble: Gamble, settings: Settings) -> bool:
    """Where the adviser has no opinion, the player is asked."""
    advice = gamble.advice
    return settings.luck_offers == "when advised" and advice is not None and not favours_a_test(advice)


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
