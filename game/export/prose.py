"""Chooses and groups the lines that a paragraph of the story tells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.engine.events import Event, Throw
from game.engine.view import Figure
from game.export.paragraphs import StoryParagraph
from game.storage.saves.view_deltas import Decision

NARRATED = frozenset({"told", "entered"})
FALLS = ("died", "fell")
TURNING_POINTS = frozenset(
    {"woke", "spell", "condition", "recovered", "vanished", "light", "goal", *FALLS, *NARRATED}
)
Line = Event | Decision


@dataclass(frozen=True)
class StyledText:
    text: str
    style: str = ""  # its class in the style sheet


ProseBlock = StyledText | Event  # an event is shown with its dice


@dataclass(frozen=True)
class FightSummary:
    opening: list[ProseBlock]
    foes: list[Figure]
    turning_points: list[ProseBlock]
    last_blow: list[Event]
    rounds: int
    events: list[Event]


def summarise_fight(paragraph: StoryParagraph) -> FightSummary:
    """Picks out what is told of a fight. The rest of its events are folded away."""
    lines = paragraph.lines
    events = [line for line in lines if isinstance(line, Event) and line.kind != "fight"]
    return FightSummary(
        list(prose_blocks(line for line in lines[:1] if isinstance(line, Event) and line.kind == "fight")),
        sorted(paragraph.foes.values(), key=lambda foe: (foe.kind, len(foe.name), foe.name)),
        list(prose_blocks(_turning_points(lines))),
        _last_blow(events),
        sum(event.kind == "round" for event in events),
        events,
    )


def prose_blocks(lines: Iterable[Line]) -> Iterator[ProseBlock]:
    """Groups lines into passages and rolls. What is said twice running is told once."""
    for style, run in groupby(lines, _style):
        events = []
        for line in run:
            if isinstance(line, Event):
                events.append(line)
                continue
            yield from _passages(line.text)
            if line.chosen:
                yield StyledText(line.chosen, "choice")
        texts = [event.text for event in events]
        if style == "roll":
            yield from events
        elif style == "news":
            yield StyledText(" ".join(_counted(texts)), style)
        else:
            for text, _ in groupby(texts):
                yield from _passages(text, style)


def throw_caption(throw: Throw) -> str:
    """Says who threw the dice, for what, and with which modifiers."""
    roll = throw.roll
    terms = ", ".join(f"{value:+} {source}" for value, source in roll.terms)
    return f"{throw.name}, {roll.label}: {terms}. {roll.rule}" if terms else f"{throw.name}, {roll.label}"


def _passages(text: str, style: str = "") -> Iterator[StyledText]:
    return (StyledText(part, style) for part in text.splitlines() if part.strip())


def _style(line: Line) -> str:
    if isinstance(line, Decision):
        return "decision"
    if line.throws:
        return "roll"
    return "narrated" if line.kind in NARRATED else line.kind if line.kind in ("hint", "goal") else "news"


def _turning_points(lines: Sequence[Line]) -> Iterator[Line]:
    """Yields a fight's turning points. Whoever falls is shown taking the wound that felled them."""
    wounds: dict[int | None, Event] = {}
    for line in lines:
        if isinstance(line, Decision):
            yield line
        elif line.kind == "hurt":
            wounds[line.who] = line
        elif line.kind in TURNING_POINTS:
            if line.kind in FALLS and line.who in wounds:
                yield wounds.pop(line.who)
            yield line


def _counted(texts: list[str]) -> Iterator[str]:
    for text, run in groupby(texts):
        times = len(list(run))
        yield (
            text
            if times == 1
            else f"{text.removesuffix('.')} ({'twice' if times == 2 else f'{times} times'})."
        )


def _last_blow(events: list[Event]) -> list[Event]:
    """Returns the rolls that brought down the last to fall, if it was a weapon that did."""
    fall = next((n for n in reversed(range(len(events))) if events[n].kind in FALLS), None)
    if fall is None:
        return []
    victim, start = events[fall].who, max((n for n in range(fall) if events[n].kind == "round"), default=0)
    wounds = [n for n in range(start + 1, fall) if events[n].kind == "hurt" and events[n].who == victim]
    blow = events[wounds[-1] - 1] if wounds else None
    if blow is None or (blow.kind, blow.target) != ("blow", victim):
        return []
    return [
        e for e in events[start:fall] if e.throws and e.amount and (e.who, e.target) == (blow.who, victim)
    ]
