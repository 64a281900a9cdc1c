"""Events, cut into beats that are shown one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from game.engine.events import Event
from game.engine.view import View
from game.rules.grid import steps_between

STEP_SECONDS = 0.11
DICE_SECONDS = 0.55  # for which a roll is watched before its outcome is acted
SWING_SECONDS = 0.18  # from the start of a strike's wind-back to its landing
HIT_STOP_SECONDS = 0.06  # for which both fighters hang still as a blow lands
RIPPLE_SECONDS = 0.04  # between wounds that have one cause
MISSILE_SECONDS = 0.03  # for each cell
GATHER_SECONDS = 0.18  # before a spell flies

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
    "clash": 0.2,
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
# In a fight the next beat starts as soon as this one has been read, while its dust is still settling.
FIGHT_SECONDS = SECONDS | {
    "leapt": 0.3,
    "hurt": 0.19,
    "healed": 0.12,
    "fell": 0.28,
    "died": 0.28,
    "vanished": 0.25,
    "spell": GATHER_SECONDS,
    "condition": 0.05,
    "ground": 0.25,
    "collided": 0.08,
    "plunged": 0.4,
    "wind_up": 0.15,
    "ability": GATHER_SECONDS + 0.06,
}
FAILURE_SECONDS = 0.2  # for a failed test in a fight, which has nothing else to show
EXCHANGES = ("clash", "shot", "blow")
CHANGES_SIGHT = ("opened", "closed", "found", "light", "surface", "ground")


@dataclass(frozen=True, slots=True)
class Beat:
    """One step of an animation. `shown` is acted and `told` reported. Only `told` keeps the game's order."""

    shown: tuple[Event, ...]
    told: tuple[Event, ...]
    seconds: float
    after: View
    reveals: bool = False  # what the party sees changes to that of `after`
    last: bool = False


def beats(events: Sequence[Event], after: View) -> list[Beat]:
    """Cuts events into beats. The last takes no time, and settles everything as it is in `after`."""
    script = list(_script(events, after))
    _join_hits_to_blows(script)
    _run_wounds_together(script)
    _linger_on_runaways(script)
    if (turn := _turning_point(script, after)) is not None:
        script[turn] = replace(script[turn], reveals=True)
    return [*script, Beat((), (), 0, after, last=True)]


def is_bolting(event: Event) -> bool:
    return (event.kind, event.what) == ("told", "bolts")


def flight_of(event: Event) -> float:
    if event.kind in ("shot", "returned", "spell") and event.at and event.to:
        return min(steps_between(event.at, event.to), 10) * MISSILE_SECONDS
    if event.kind in ("ability", "thrown") and event.at and event.to:
        return min(steps_between(event.at, event.to), 8) * 1.5 * MISSILE_SECONDS
    if event.kind == "pushed":
        return (len(event.cells) + 1) * PUSH_SECONDS
    return 0


def _script(events: Sequence[Event], after: View) -> Iterator[Beat]:
    turn = next((event.kind for event in events if event.kind in ("fight", "round", "peace")), None)
    fighting = turn != "fight" if turn else after.round > 0
    asked_for = True  # a roll that comes before all else is the player's own: LUCK, or real dice
    for group in _groups(events):
        first = group[0]
        if first.throws and first.kind not in EXCHANGES and (asked_for or not fighting):
            yield Beat((), (first,), DICE_SECONDS, after)
            yield Beat((first,), (), _seconds(first, fighting), after)
        else:
            yield from _beats_of(group, after, fighting)
        for event in group:
            fighting = event.kind == "round" or (fighting and event.kind != "peace")
            asked_for = asked_for and event.kind != "round" and not event.throws


def _seconds(event: Event, fighting: bool = False) -> float:
    if event.kind == "surface" and event.what and event.text:  # one that nobody remarks on holds nothing up
        return RIPPLE_SECONDS if fighting else SWEEP_SECONDS
    if fighting and event.kind == "test" and event.throws and not event.throws[0].roll.passed:
        return FAILURE_SECONDS
    return flight_of(event) + (FIGHT_SECONDS if fighting else SECONDS).get(event.kind, 0)


def _groups(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Groups moves that share a clock, with any instant events among them, and the steps of one push."""
    group: list[Event] = []
    for event in events:
        if group and event.kind == group[0].kind == "pushed" and event.who == group[0].who:
            group.append(event)
            continue
        instant = not (_seconds(event) or event.throws or event.kind == "blow")
        joins = event.clock == group[0].clock if group and event.kind == "moved" else instant
        if group and not (joins and group[0].kind == "moved"):
            yield group
            group = []
        group.append(event)
    if group:
        yield group


def _beats_of(group: list[Event], after: View, fighting: bool) -> Iterator[Beat]:
    if group[0].kind == "pushed":
        whole = replace(group[0], to=group[-1].to, cells=tuple(cell for step in group for cell in step.cells))
        yield Beat((whole,), tuple(group), _seconds(whole), after)
        return
    if group[0].kind == "blow":  # it is told, and so heard, as it lands
        yield Beat(tuple(group), (), SWING_SECONDS, after)
        yield Beat((), tuple(group), 0 if group[0].amount else FIGHT_SECONDS["hurt"], after)
        return
    if group[0].kind != "moved":
        yield Beat(tuple(group), tuple(group), _seconds(group[0], fighting), after)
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


def _join_hits_to_blows(script: list[Beat]) -> None:
    """Shows each hit's totals with its own blow. The game rolls a whole melee before any blow lands."""
    hits: dict[tuple[int | None, int | None], list[int]] = {}
    for number, beat in enumerate(script):
        for event in beat.shown[:1]:
            pair = event.who, event.target
            if event.kind in ("clash", "shot") and event.amount:
                hits.setdefault(pair, []).append(number)
            elif event.kind == "blow" and hits.get(pair):
                hit = script[earlier := hits[pair].pop(0)]
                if hit.shown[0].kind == "shot":  # the missile has flown, so there is nothing to swing
                    script[number] = replace(beat, seconds=0)
                else:
                    script[number] = replace(beat, shown=hit.shown + beat.shown)
                    script[earlier] = replace(hit, shown=(), seconds=0)


def _run_wounds_together(script: list[Beat]) -> None:
    """Shortens a wound that leads straight to another, or to a death."""
    timed = [
        (number, beat.shown[0].kind) for number, beat in enumerate(script) if beat.seconds and beat.shown
    ]
    for (number, kind), (later, then) in pairwise(timed):
        watched = any(beat.seconds for beat in script[number + 1 : later])  # dice come between
        if kind == "hurt" and then in ("hurt", "died", "fell") and not watched:
            script[number] = replace(
                script[number], seconds=RIPPLE_SECONDS if then == "hurt" else HIT_STOP_SECONDS
            )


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
