"""Cuts a game into numbered paragraphs: a new one for each place, fight and scene."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from game.engine.events import Event
from game.engine.view import Figure, View
from game.rules.grid import Pos, steps_between
from game.storage.saves import Replay
from game.storage.saves.replay import ReplayFrame
from game.storage.saves.view_deltas import Decision

UNTOLD = frozenset({"moved", "halted", "appeared", "peace", "recap"})
LONG_ENOUGH = 5  # lines, past which a scene starts a paragraph of its own
NEARBY = 6  # cells
SENTENCE = re.compile(r".+?(?:[.!?]['\"’”]?\s+|$)", re.DOTALL)

# "back" is a return to a place already described, and "way" the passages between places.
Kind = Literal["place", "back", "way", "fight", "after", "scene"]


@dataclass
class Paragraph:
    number: int
    kind: Kind
    title: str
    area: str = ""  # where it happens, if that has a name
    frame: int | None = None  # the one that shows it best, if any shows it
    lit: int = 0  # cells, in that frame
    lines: list[Event | Decision] = field(default_factory=list)
    foes: dict[int, Figure] = field(default_factory=dict)  # as each was first seen


@dataclass
class Story:
    paragraphs: list[Paragraph]
    first: View
    last: View
    route: list[Pos]  # where the leader went
    deaths: list[tuple[Pos, bool]]  # and whether it was a hero's


def story_of(reel: Replay) -> Story:
    first = reel.shot(0).view
    tale = Story([Paragraph(1, "place", "")], first, first, [first.focus], [])
    teller = _Teller(tale)
    for frame, shot in enumerate(reel):
        teller.tell(frame, shot)
        heroes, leader = {hero.id for hero in shot.view.heroes}, tale.last.leader
        tale.route += [e.to for e in shot.events if e.kind in ("moved", "leapt") and e.who == leader and e.to]
        tale.deaths += [(e.at, e.who in heroes) for e in shot.events if e.kind == "died" and e.at]
        tale.last = shot.view
    return tale


class _Teller:
    """Files each line under the place where it happened."""

    def __init__(self, tale: Story) -> None:
        self._tale = tale
        self._last_told = tale.first  # the view when a line was last told
        self._described: dict[tuple[str, str], set[str]] = {}  # the sentences of a scene, by area and title

    @property
    def _now(self) -> Paragraph:
        return self._tale.paragraphs[-1]

    def tell(self, frame: int, shot: ReplayFrame) -> None:
        before, view = self._tale.last, shot.view
        if shot.decision:
            self._decide(shot.decision, before, frame - 1)
        for event in shot.events:
            if event.kind == "entered" and self._now.kind != "fight":
                self._begin("place", event.what, event.what)
            elif event.kind == "fight":
                self._begin("fight")
            elif event.kind == "peace":
                _muster(self._now, before)
                self._begin("after", area=view.area)
            elif event.kind not in UNTOLD and event.text and not shot.decision and self._has_left(view):
                self._begin("back" if view.area else "way", view.area, view.area)
            if event.kind not in UNTOLD and event.text:
                self._now.lines.append(event)
            if event.kind == "peace" or (event.kind not in UNTOLD and event.text):
                self._last_told = view
        self._choose_picture(frame, view)

    def _decide(self, decision: Decision, view: View, frame: int) -> None:
        first_time = (view.area, decision.title) not in self._described
        decision = replace(decision, text=self._untold(decision, view.area))
        if not (decision.text or decision.chosen):
            return
        moved, crowded = self._has_left(view), first_time and len(self._now.lines) >= LONG_ENOUGH
        # Outside any area, only a scene's own title can head it.
        misnamed = not (view.area or self._now.area) and decision.title != self._now.title
        if self._now.kind != "fight" and (moved or crowded or misnamed):
            self._begin("back" if moved and view.area else "scene", view.area or decision.title, view.area)
            self._now.frame = frame if decision.text else None
        self._now.lines.append(decision)
        self._last_told = view

    def _untold(self, decision: Decision, area: str) -> str:
        """A scene is put again to each hero and after each choice, but is described once."""
        told = self._described.setdefault((area, decision.title), set())
        fresh = [words for words in SENTENCE.findall(decision.text) if words.strip() not in told]
        told.update(map(str.strip, fresh))
        return "".join(fresh).strip()

    def _has_left(self, view: View) -> bool:
        """Whether the party has gone from the paragraph's place. A doorway counts as either side of it."""
        now, was = self._now, self._last_told
        if now.kind == "fight":
            return False
        if view.area:
            return view.area not in (now.area, was.area)
        return bool(now.title) and steps_between(view.focus, was.focus) > NEARBY

    def _begin(self, kind: Kind, title: str = "", area: str = "") -> None:
        paragraphs = self._tale.paragraphs
        if not (self._now.lines or self._now.foes):
            paragraphs.pop()
        paragraphs.append(Paragraph(len(paragraphs) + 1, kind, title, area))

    def _choose_picture(self, frame: int, view: View) -> None:
        now = self._now
        if now.kind == "fight":
            seen = len(now.foes)
            _muster(now, view)
            if len(now.foes) > seen:
                now.frame = frame
        elif now.kind == "place" and now.title == view.area and len(view.lit) > now.lit:
            now.frame, now.lit = frame, len(view.lit)


def _muster(paragraph: Paragraph, view: View) -> None:
    for figure in view.figures:
        if figure.side == "foe":
            paragraph.foes.setdefault(figure.id, figure)
