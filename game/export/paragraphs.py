"""Cuts a game into numbered paragraphs: a new one for each place, fight and scene."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from game.engine.events import Event
from game.engine.view import Figure, View
from game.rules.grid import Pos, steps_between
from game.storage.saves.replay import Replay, ReplayFrame
from game.storage.saves.view_deltas import Decision

UNTOLD = frozenset({"moved", "halted", "appeared", "peace", "recap"})
LONG_ENOUGH = 5  # lines, past which a scene starts a paragraph of its own
NEARBY = 6  # cells
SENTENCE = re.compile(r".+?(?:[.!?]['\"’”]?\s+|$)", re.DOTALL)

# "back" is a return to a place already described, and "way" the passages between places.
Kind = Literal["place", "back", "way", "fight", "after", "scene"]


@dataclass
class StoryParagraph:
    number: int
    kind: Kind
    title: str
    area: str = ""  # where it happens, if that has a name
    frame: int | None = None  # the one that shows it best, if any shows it
    lit: int = 0  # cells, in that frame
    lines: list[Event | Decision] = field(default_factory=list)
    foes: dict[int, Figure] = field(default_factory=dict)  # as each was first seen

    @property
    def paintings(self) -> list[str]:
        """The pictures of the illustrated pages that are told here."""
        return list(dict.fromkeys(line.painting for line in self.lines if line.painting))


@dataclass
class GameStory:
    paragraphs: list[StoryParagraph]
    first: View
    last: View
    route: list[Pos]  # where the leader went
    deaths: list[tuple[Pos, bool]]  # and whether it was a hero's


def story_of(replay: Replay, progress: Callable[[float], None] = lambda share: None) -> GameStory:
    """Reads a whole replay into paragraphs, with the route and the deaths for the map."""
    first = replay.frame_at(0).view
    story = GameStory([StoryParagraph(1, "place", "")], first, first, [first.focus], [])
    builder = _StoryBuilder(story)
    for frame, replay_frame in enumerate(replay):
        builder.add(frame, replay_frame)
        heroes, leader = {hero.id for hero in replay_frame.view.heroes}, story.last.leader
        story.route += [
            e.to for e in replay_frame.events if e.kind in ("moved", "leapt") and e.who == leader and e.to
        ]
        story.deaths += [(e.at, e.who in heroes) for e in replay_frame.events if e.kind == "died" and e.at]
        story.last = replay_frame.view
        progress(frame / len(replay))
    return story


class _StoryBuilder:
    """Files each line under the place where it happened."""

    def __init__(self, story: GameStory) -> None:
        self._story = story
        self._last_told = story.first  # the view when a line was last told
        self._described: dict[tuple[str, str], set[str]] = {}  # the sentences of a scene, by area and title

    @property
    def _current(self) -> StoryParagraph:
        return self._story.paragraphs[-1]

    def add(self, frame: int, replay_frame: ReplayFrame) -> None:
        before, view = self._story.last, replay_frame.view
        if replay_frame.decision:
            self._decide(replay_frame.decision, before, frame - 1)
        for event in replay_frame.events:
            if event.kind == "entered" and self._current.kind != "fight":
                self._begin("place", event.what, event.what)
            elif event.kind == "fight":
                self._begin("fight")
            elif event.kind == "peace":
                _note_foes(self._current, before)
                self._begin("after", area=view.area)
            elif (
                event.kind not in UNTOLD and event.text and not replay_frame.decision and self._has_left(view)
            ):
                self._begin("back" if view.area else "way", view.area, view.area)
            if event.kind not in UNTOLD and event.text:
                self._current.lines.append(event)
            if event.kind == "peace" or (event.kind not in UNTOLD and event.text):
                self._last_told = view
        self._choose_picture(frame, view)

    def _decide(self, decision: Decision, view: View, frame: int) -> None:
        first_time = (view.area, decision.title) not in self._described
        decision = replace(decision, text=self._untold(decision, view.area))
        if not (decision.text or decision.chosen):
            return
        moved, crowded = self._has_left(view), first_time and len(self._current.lines) >= LONG_ENOUGH
        # Outside any area, only a scene's own title can head it.
        misnamed = not (view.area or self._current.area) and decision.title != self._current.title
        if self._current.kind != "fight" and (moved or crowded or misnamed):
            self._begin("back" if moved and view.area else "scene", view.area or decision.title, view.area)
            self._current.frame = frame if decision.text else None
        self._current.lines.append(decision)
        self._last_told = view

    def _untold(self, decision: Decision, area: str) -> str:
        """Returns the sentences of a scene that are new, since it is put again after each choice."""
        told = self._described.setdefault((area, decision.title), set())
        fresh = [words for words in SENTENCE.findall(decision.text) if words.strip() not in told]
        told.update(map(str.strip, fresh))
        return "".join(fresh).strip()

    def _has_left(self, view: View) -> bool:
        """Whether the party has gone from the paragraph's place. A doorway counts as either side of it."""
        now, was = self._current, self._last_told
        if now.kind == "fight":
            return False
        if view.area:
            return view.area not in (now.area, was.area)
        return bool(now.title) and steps_between(view.focus, was.focus) > NEARBY

    def _begin(self, kind: Kind, title: str = "", area: str = "") -> None:
        paragraphs = self._story.paragraphs
        if not (self._current.lines or self._current.foes):
            paragraphs.pop()
        paragraphs.append(StoryParagraph(len(paragraphs) + 1, kind, title, area))

    def _choose_picture(self, frame: int, view: View) -> None:
        now = self._current
        if now.kind == "fight":
            seen = len(now.foes)
            _note_foes(now, view)
            if len(now.foes) > seen:
                now.frame = frame
        elif now.kind == "place" and now.title == view.area and len(view.lit) > now.lit:
            now.frame, now.lit = frame, len(view.lit)


def _note_foes(paragraph: StoryParagraph, view: View) -> None:
    for figure in view.figures:
        if figure.side == "foe":
            paragraph.foes.setdefault(figure.id, figure)
