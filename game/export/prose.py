"""A paragraph's lines as prose, with the dice set among it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from game.engine.events import Event, Throw
from game.export.chapters import Paragraph
from game.export.markup import Markup, joined, tag
from game.storage.saves.view_deltas import Decision

NARRATED = frozenset({"told", "entered"})
FALLS = ("died", "fell")
TURNS_OF_A_FIGHT = frozenset(
    {"woke", "spell", "condition", "recovered", "vanished", "light", "goal", *FALLS, *NARRATED}
)
MOST_DICE = 8
Line = Event | Decision


def told(paragraph: Paragraph, sprite: Callable[[str], Markup]) -> Markup:
    if paragraph.kind != "fight":
        return joined(_prose(paragraph.lines))
    lines = paragraph.lines
    rounds = sum(isinstance(line, Event) and line.kind == "round" for line in lines)
    blows = [line for line in lines if isinstance(line, Event) and line.kind != "fight"]
    return joined(
        _prose([line for line in lines[:1] if isinstance(line, Event) and line.kind == "fight"]),
        _foes(paragraph, sprite),
        _prose(list(_turns(lines))),
        _last_blow(blows),
        tag(
            "details",
            tag("summary", f"Every roll of {'the round' if rounds == 1 else f'all {rounds} rounds'}"),
            map(_blow, blows),
        )
        if rounds
        else None,
    )


def dice(throw: Throw) -> Markup:
    roll, side = throw.roll, "ours" if throw.friendly else "theirs"
    faces = [
        tag(f"span.die.{side}" + (f".pips.p{face}" if roll.sides == 6 and 1 <= face <= 6 else ""), face)
        for face in roll.faces[:MOST_DICE]
    ]
    terms = ", ".join(f"{value:+} {source}" for value, source in roll.terms)
    about = f"{throw.name}, {roll.label}: {terms}. {roll.rule}" if terms else f"{throw.name}, {roll.label}"
    return tag("span.throw", faces, "…" * (len(roll.faces) > MOST_DICE), title=about)


def _style(line: Line) -> str:
    if isinstance(line, Decision):
        return "decision"
    if line.throws:
        return "roll"
    return "narrated" if line.kind in NARRATED else line.kind if line.kind in ("hint", "goal") else "news"


def _turns(lines: Sequence[Line]) -> Iterator[Line]:
    """A fight's turning points. Whoever falls is shown taking the wound that felled them."""
    wounds: dict[int | None, Event] = {}
    for line in lines:
        if isinstance(line, Decision):
            yield line
        elif line.kind == "hurt":
            wounds[line.who] = line
        elif line.kind in TURNS_OF_A_FIGHT:
            if line.kind in FALLS and line.who in wounds:
                yield wounds.pop(line.who)
            yield line


def _prose(lines: Sequence[Line]) -> Iterator[Markup]:
    """What is said twice running, as by a party that searches every wall, is told once."""
    for style, run in groupby(lines, _style):
        events = []
        for line in run:
            if isinstance(line, Event):
                events.append(line)
                continue
            yield from (tag("p", part) for part in line.text.splitlines() if part.strip())
            if line.chosen:
                yield tag("p.choice", line.chosen)
        texts = [event.text for event in events]
        if style == "roll":
            yield from map(_blow, events)
        elif style == "news":
            yield tag("p.news", " ".join(_counted(texts)))
        else:
            parts = (part for text, _ in groupby(texts) for part in text.splitlines())
            yield from (tag(f"p.{style}", part) for part in parts if part.strip())


def _counted(texts: list[str]) -> Iterator[str]:
    for text, run in groupby(texts):
        times = len(list(run))
        yield (
            text
            if times == 1
            else f"{text.removesuffix('.')} ({'twice' if times == 2 else f'{times} times'})."
        )


def _blow(event: Event) -> Markup:
    if event.kind == "round":
        return tag("h4", event.text.removesuffix("."))
    passed = event.throws[0].roll.passed if event.throws else None
    verdict = {True: ".passed", False: ".failed", None: ""}[passed]
    return tag(f"p.roll{verdict}", tag("span.tray", map(dice, event.throws)), tag("span", event.text))


def _last_blow(events: list[Event]) -> Markup | None:
    """The rolls that brought down the last to fall, if it was a weapon that did."""
    fall = next((n for n in reversed(range(len(events))) if events[n].kind in FALLS), None)
    if fall is None:
        return None
    victim, start = events[fall].who, max((n for n in range(fall) if events[n].kind == "round"), default=0)
    wounds = [n for n in range(start + 1, fall) if events[n].kind == "hurt" and events[n].who == victim]
    blow = events[wounds[-1] - 1] if wounds else None
    if blow is None or (blow.kind, blow.target) != ("blow", victim):
        return None
    shown = [
        e for e in events[start:fall] if e.throws and e.amount and (e.who, e.target) == (blow.who, victim)
    ]
    return tag("div.last-blow", tag("h4", "The last blow"), map(_blow, shown)) if shown else None


def _foes(paragraph: Paragraph, sprite: Callable[[str], Markup]) -> Markup | None:
    rows = [
        tag(
            "tr",
            tag("td", sprite(foe.sprite)),
            tag("th", foe.name),
            tag("td", foe.skill),
            tag("td", foe.stamina.initial),
        )
        for foe in sorted(paragraph.foes.values(), key=lambda foe: (foe.kind, len(foe.name), foe.name))
    ]
    head = tag("tr", tag("td"), tag("td"), tag("th", "Skill"), tag("th", "Stamina"))
    return tag("table.foes", tag("thead", head), tag("tbody", rows)) if rows else None
