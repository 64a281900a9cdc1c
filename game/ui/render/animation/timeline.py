"""Events, cut into beats that are shown one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from game.engine.events import Event
from game.engine.view import View
from game.rules.grid import steps_between

STEP_SECONDS = 0.11
DICE_SECONDS = 0.55
CHART_SECONDS = 0.3  # for a blow's dice, which only follow up a roll that has been watched
SWING_SECONDS = 0.1  # from the start of a strike to its landing
MISSILE_SECONDS = 0.045  # for each cell
GATHER_SECONDS = 0.25  # before a spell flies

SWEEP_SECONDS = 0.28  # for an ability to cover its cells
PUSH_SECONDS = 0.1  # for each cell

RUNAWAY_SECONDS = 0.8
SECONDS = {
    "leapt": 0.45,
    "opened": 0.1,
    "closed": 0.1,
    "found": 0.3,
    "trap": 0.3,
    "fight": 0.25,
    "clash": 0.08,
    "blow": SWING_SECONDS,
    "hurt": 0.28,
    "healed": 0.25,
    "fell": 0.4,
    "woke": 0.15,
    "died": 0.4,
    "vanished": 0.5,
    "spell": GATHER_SECONDS + 0.25,
    "condition": 0.12,
    "ground": 0.45,
    "collided": 0.16,
    "plunged": 0.6,
    "wind_up": 0.5,
    "ability": GATHER_SECONDS + SWEEP_SECONDS,
}
CHANGES_SIGHT = ("opened", "closed", "found", "light", "surface", "ground")


@dataclass(frozen=True, slots=True)
class Beat:
    """One step of an animation. `shown` is acted and `told` reported; they differ in a group's walk."""

    shown: tuple[Event, ...]
    told: tuple[Event, ...]
    seconds: float
    after: View
    reveals: bool = False  # what the party sees changes to that of `after`
    last: bool = False


def beats(events: Sequence[Event], after: View) -> list[Beat]:
    """Cuts events into beats. The last takes no time, and settles everything as it is in `after`."""
    script = [beat for group in _groups(events) for beat in _beats_of(group, after)]
    _linger_on_runaways(script)
    if (turn := _turning_point(script, after)) is not None:
        script[turn] = replace(script[turn], reveals=True)
    return [*script, Beat((), (), 0, after, last=True)]


def is_bolting(event: Event) -> bool:
    return (event.kind, event.what) == ("told", "bolts")


def pause_for(event: Event) -> float:
    """Returns how long an event's dice tumble before its outcome is acted."""
    if not event.throws:
        return 0
    return CHART_SECONDS if event.kind == "blow" else DICE_SECONDS


def flight_of(event: Event) -> float:
    if event.kind in ("shot", "returned", "spell") and event.at and event.to:
        return min(steps_between(event.at, event.to), 16) * MISSILE_SECONDS
    if event.kind in ("ability", "thrown") and event.at and event.to:
        return min(steps_between(event.at, event.to), 8) * 2 * MISSILE_SECONDS
    if event.kind == "pushed":
        return (len(event.cells) + 1) * PUSH_SECONDS
    return 0


def _seconds(event: Event) -> float:
    if event.kind == "surface" and event.what and event.text:
        return SWEEP_SECONDS  # one that nobody remarks on holds nothing up
    return pause_for(event) + flight_of(event) + SECONDS.get(event.kind, 0)


def _groups(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Groups moves that share a clock, with any instant events among them, and the steps of one push."""
    group: list[Event] = []
    for event in events:
        if group and event.kind == group[0].kind == "pushed" and event.who == group[0].who:
            group.append(event)
            continue
        joins = event.clock == group[0].clock if group and event.kind == "moved" else not _seconds(event)
        if group and not (joins and group[0].kind == "moved"):
            yield group
            group = []
        group.append(event)
    if group:
        yield group


def _beats_of(group: list[Event], after: View) -> Iterator[Beat]:
    if group[0].kind == "pushed":
        whole = replace(group[0], to=group[-1].to, cells=tuple(cell for step in group for cell in step.cells))
        yield Beat((whole,), tuple(group), _seconds(whole), after)
        return
    if group[0].kind != "moved":
        yield Beat(tuple(group), tuple(group), _seconds(group[0]), after)
        return
    strides: list[list[Event]] = [[]]
    taken: dict[int | None, int] = {}
    for event in group:
        step = taken.get(event.who, 0)
        if event.kind == "moved":
            taken[event.who] = step + 1
            if step == len(strides):
                strides.append([])
        strides[min(step, len(strides) - 1)].append(event)
    in_order = iter(group)
    for stride in strides:
        yield Beat(tuple(stride), tuple(islice(in_order, len(stride))), STEP_SECONDS, after)


def _linger_on_runaways(script: list[Beat]) -> None:
    """Lengthens a frightened hero's last step, to show where they got to."""
    running = False
    for number, beat in list(enumerate(script)):
        running |= any(map(is_bolting, beat.shown))
        goes_on = any(
            event.kind == "moved" for later in script[number + 1 : number + 2] for event in later.shown
        )
        if running and not goes_on and any(event.kind == "moved" for event in beat.shown):
            script[number], running = replace(beat, seconds=beat.seconds + RUNAWAY_SECONDS), False


def _turning_point(script: list[Beat], after: View) -> int | None:
    """Returns the beat at which new sights appear: when the leader lands, or else at the first cause."""
    heroes = {hero.id for hero in after.heroes}
    numbered = [(number, event) for number, beat in enumerate(script) for event in beat.shown]
    for number, event in reversed(numbered):
        if event.kind == "leapt" and event.who == after.leader:
            return number
    causes = (n for n, e in numbered if e.kind in CHANGES_SIGHT or (e.kind == "moved" and e.who in heroes))
    return next(causes, None)
