"""The rolls of the latest action that had any, for the dice tray to show one at a time."""

from collections.abc import Sequence

from game.engine.actions import Gamble
from game.engine.events import Event, Throw
from game.ui.render.animation.timeline import EXCHANGES

TUMBLE = 0.22  # seconds, at normal speed
ROWS = 2
LONGEST_STAY = 30  # seconds of game time


class RecentRolls:
    def __init__(self) -> None:
        self.pages: list[tuple[Event, tuple[Throw, ...]]] = []
        self.index = 0
        self.tumbling = 0.0  # from 1 down to 0
        self.opened = False  # into its parts, at the player's request
        self._stale = False

    def add(self, event: Event) -> None:
        """Adds an event's rolls. The last action's go as soon as there is any news."""
        if self._stale and (event.throws or (event.text and event.kind != "halted")):
            self.pages, self.index, self._stale = [], 0, False
        if not event.throws:
            return
        dieless = all(throw.roll.form == "total" and not throw.roll.faces for throw in event.throws)
        if event.kind == "blow" and dieless and self.pages:
            self._add_wound(event)
        else:
            self.index, self.tumbling = len(self.pages), 0 if event.kind in EXCHANGES else 1
            self.pages += [(event, event.throws[n : n + ROWS]) for n in range(0, len(event.throws), ROWS)]

    def _add_wound(self, blow: Event) -> None:
        """Puts a wound under the test of LUCK that changed it. A plain one leaves the attack on show."""
        before, throws = self.pages[-1]
        changed = len(blow.throws[0].roll.terms) > 1
        if changed and before.kind == "test" and before.who in (blow.who, blow.target):
            self.pages[-1] = blow, (throws[0], blow.throws[0])
        else:
            self.pages.append((blow, blow.throws))
        if changed:
            self.index = len(self.pages) - 1

    def turn_to(self, event: Event) -> None:
        if event.throws and all(cast is not event for cast, _ in self.pages):
            self.pages.append((event, event.throws))
        self.index = next((n for n, (cast, _) in enumerate(self.pages) if cast is event), self.index)

    def move_on(self) -> None:
        self._stale, self.opened = True, False

    def sweep(self, clock: int) -> None:
        """Clears old rolls, so that they are not taken for news. The log still has them."""
        if self._stale and self.pages and clock - self.pages[-1][0].clock > LONGEST_STAY:
            self.pages, self.index = [], 0

    def update(self, dt: float, speed: float) -> None:
        self.tumbling = max(0, self.tumbling - dt * speed / TUMBLE) if speed else 0

    @property
    def summary(self) -> tuple[Event, tuple[Throw, ...], Event | None]:
        """The roll to show small: an event, its throws, and the blow that came of it, if it was a hit."""
        event, throws = self.pages[self.index]
        if event.kind == "blow" and throws == event.throws:
            for hit, rolled in reversed(self.pages[: self.index]):
                if hit.kind in ("clash", "shot") and (hit.who, hit.target) == (event.who, event.target):
                    return hit, rolled, event
        return event, throws, None

    def open(self) -> None:
        """Opens the roll that is shown small into its parts."""
        if self.pages:
            self.turn_to(self.summary[0])
            self.opened, self.tumbling = True, 0

    def close(self) -> None:
        self.opened = False

    def browse(self, step: int) -> None:
        """Opens the last roll, or turns to another once it is open."""
        if not self.opened:
            self.open()
        elif self.pages:
            self.index, self.tumbling = (self.index + step) % len(self.pages), 0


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
