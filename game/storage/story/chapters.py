"""Cuts a game into numbered paragraphs: a new one for each place, fight and scene."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.grid import Pos
from game.storage.saves import Reel
from game.storage.saves.film import Decision
from game.storage.saves.reel import Shot
from game.world.events import Event
from game.world.view import Figure, View

UNTOLD = frozenset({"moved", "halted", "appeared", "peace", "recap"})
LONG_ENOUGH = 5  # lines, past which a scene starts a paragraph of its own


@dataclass
class Paragraph:
    number: int
    kind: Literal["place", "fight", "after", "scene"]
    title: str
    frame: int | None = None  # the one that shows it best, if any shows it
    lit: int = 0  # cells, in that frame
    lines: list[Event | Decision] = field(default_factory=list)
    foes: dict[int, Figure] = field(default_factory=dict)  # as each was first seen


@dataclass
class Tale:
    paragraphs: list[Paragraph]
    first: View
    last: View
    route: list[Pos]  # where the leader went
    deaths: list[tuple[Pos, bool]]  # and whether it was a hero's


def tale_of(reel: Reel) -> Tale:
    first = reel.shot(0).view
    tale = Tale([Paragraph(1, "place", "")], first, first, [first.focus], [])
    for frame, shot in enumerate(reel):
        _tell(tale, frame, shot)
        heroes, leader = {hero.id for hero in shot.view.heroes}, tale.last.leader
        tale.route += [e.to for e in shot.events if e.kind in ("moved", "leapt") and e.who == leader and e.to]
        tale.deaths += [(e.at, e.who in heroes) for e in shot.events if e.kind == "died" and e.at]
        tale.last = shot.view
    return tale


def _tell(tale: Tale, frame: int, shot: Shot) -> None:
    paragraphs, view = tale.paragraphs, shot.view

    def begin(kind: Literal["place", "fight", "after", "scene"], title: str = "") -> None:
        if not (paragraphs[-1].lines or paragraphs[-1].foes):
            paragraphs.pop()
        paragraphs.append(Paragraph(len(paragraphs) + 1, kind, title))

    def fighting() -> bool:
        return bool(paragraphs) and paragraphs[-1].kind == "fight"

    if shot.decision:
        known = any(
            isinstance(line, Decision) and line.title == shot.decision.title for line in paragraphs[-1].lines
        )
        if len(paragraphs[-1].lines) >= LONG_ENOUGH and not (fighting() or known):
            begin("scene", shot.decision.title)
            paragraphs[-1].frame = frame - 1
        paragraphs[-1].lines.append(shot.decision)
    for event in shot.events:
        if event.kind == "entered" and not fighting():
            begin("place", event.what)
        elif event.kind == "fight":
            begin("fight")
        elif event.kind == "peace":
            _muster(paragraphs[-1], tale.last)
            begin("after")
        if event.kind not in UNTOLD and event.text:
            paragraphs[-1].lines.append(event)
    if fighting():
        seen = len(paragraphs[-1].foes)
        _muster(paragraphs[-1], view)
        if len(paragraphs[-1].foes) > seen:
            paragraphs[-1].frame = frame
    elif (now := paragraphs[-1]).kind == "place" and now.title == view.area and len(view.lit) > now.lit:
        now.frame, now.lit = frame, len(view.lit)


def _muster(paragraph: Paragraph, view: View) -> None:
    for figure in view.figures:
        if figure.side == "foe":
            paragraph.foes.setdefault(figure.id, figure)
