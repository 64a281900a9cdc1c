"""A paragraph's lines as prose, with the dice set among it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from game.storage.saves.film import Decision
from game.storage.story.chapters import Paragraph
from game.storage.story.markup import Markup, joined, tag
from game.world.events import Event, Throw

NARRATED = frozenset({"told", "entered"})
TURNS_OF_A_FIGHT = frozenset(
    {"died", "fell", "woke", "spell", "condition", "vanished", "light", "goal", *NARRATED}
)
MOST_DICE = 8
Line = Event | Decision


def told(paragraph: Paragraph, sprite: Callable[[str], Markup]) -> Markup:
    if paragraph.kind != "fight":
        return joined(_prose(paragraph.lines))
    lines = paragraph.lines
    rounds = sum(isinstance(line, Event) and line.kind == "round" for line in lines)
    turns = [line for line in lines if isinstance(line, Decision) or line.kind in TURNS_OF_A_FIGHT]
    blows = [line for line in lines if isinstance(line, Event) and line.kind != "fight"]
    return joined(
        _prose([line for line in lines[:1] if isinstance(line, Event) and line.kind == "fight"]),
        _foes(paragraph, sprite),
        _prose(turns),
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


def _prose(lines: Sequence[Line]) -> Iterator[Markup]:
    """What is said again and again, as by a party that searches every wall, is told once."""
    heard: set[str] = set()
    for style, run in groupby(lines, _style):
        events = []
        for line in run:
            if isinstance(line, Event):
                events.append(line)
                continue
            if line.text not in heard:
                yield from (tag("p", part) for part in line.text.splitlines() if part.strip())
            heard.add(line.text)
            if line.chosen:
                yield tag("p.choice", line.chosen)
        texts = [text for text in dict.fromkeys(event.text for event in events) if text not in heard]
        if style == "roll":
            yield from map(_blow, events)
        elif style == "news":
            yield tag("p.news", " ".join(_counted([event.text for event in events])))
        else:
            heard.update(texts)
            yield from (
                tag(f"p.{style}", part) for text in texts for part in text.splitlines() if part.strip()
            )


def _counted(texts: list[str]) -> Iterator[str]:
    for text, times in Counter(texts).items():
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
    """The rolls that brought down the last to fall."""
    fall = next((n for n in reversed(range(len(events))) if events[n].kind in ("died", "fell")), None)
    if fall is None:
        return None
    victim, start = events[fall].who, max((n for n in range(fall) if events[n].kind == "round"), default=0)
    rolls = [e for e in events[start:fall] if e.throws and e.amount and e.target == victim]
    blow = next((e for e in reversed(rolls) if e.kind == "blow"), None)
    shown = [e for e in rolls if blow and e.who == blow.who]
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
