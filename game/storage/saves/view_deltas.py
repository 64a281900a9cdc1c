"""Stores what the players saw after each action, as changes from one frame to the next.

With the events, it is all that watching and the story need. Neither runs a rule.
"""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from game.content.floors import CellChange, Ground
from game.engine.model.snapshot import CODEC
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.engine.view import View
from game.rules.grid import Pos
from game.storage.saves.json_limits import MOST_VALUES, dumped, parsed

KEYFRAMES = 24


@dataclass(frozen=True, slots=True)
class Decision:
    """A scene and what was chosen in it, which no event tells."""

    title: str = ""
    text: str = ""
    chosen: str = ""  # nothing, for walking away
    painting: str = ""


@dataclass(frozen=True, slots=True)
class Frame:
    """How the view changed at one action."""

    actions: int  # taken so far
    events: int  # so far, counting those that everyone may know
    edits: list[Any] = field(default_factory=list)  # to the view: [path, value], or [path] to remove
    visible: frozenset[Pos] = frozenset()  # cells that came into sight, or left it
    lit: frozenset[Pos] = frozenset()
    ground: dict[Pos, Ground] = field(default_factory=dict)
    things: dict[int, KnownObject] = field(default_factory=dict)
    gone: tuple[int, ...] = ()  # things
    decision: Decision | None = None  # that led here
    changes: dict[Pos, CellChange] = field(default_factory=dict)
    surfaces: dict[Pos, tuple[tuple[str, ...], str]] = field(default_factory=dict)  # as `note_surfaces` takes


@dataclass
class ViewState:
    """The view, as a run of frames leaves it."""

    plain: dict[str, Any] = field(default_factory=dict)
    visible: frozenset[Pos] = frozenset()
    lit: frozenset[Pos] = frozenset()
    chart: KnownMap = field(default_factory=KnownMap)
    actions: int = 0
    events: int = 0
    decision: Decision | None = None

    def encode(self, view: View, actions: int, events: int, decision: Decision | None) -> bytes:
        """Becomes `view`, and returns the line of JSON that leads there."""
        old, new = self.chart, view.chart
        rest = replace(view, visible=frozenset(), lit=frozenset(), chart=KnownMap(areas=new.areas))
        plain = CODEC.write(View, rest)
        frame = Frame(
            actions,
            events,
            list(_edits([], self.plain, plain)),
            self.visible ^ view.visible,
            self.lit ^ view.lit,
            {} if old.ground == new.ground else dict(sorted(new.ground.items() - old.ground.items())),
            {
                id: now
                for id, now in new.things.items()
                if (was := old.things.get(id)) is not now and was != now
            },
            tuple(id for id in old.things if id not in new.things),
            decision,
            {cell: now for cell, now in new.changes.items() if old.changes.get(cell) != now},
            _surface_changes(old, new),
        )
        self.plain = plain
        self._apply(frame)
        return dumped(CODEC.write(Frame, frame)) + b"\n"

    def decode(self, line: bytes) -> None:
        """Applies one stored line."""
        frame: Frame = CODEC.read(Frame, parsed(line))
        for (*path, last), *value in frame.edits:
            holder: Any = self.plain
            for key in path:
                holder = holder[key]
            if value:
                holder[last] = value[0]
            else:
                del holder[last]
        self._apply(frame)
        if 4 * (len(self.visible) + len(self.lit) + len(self.chart.ground)) > MOST_VALUES:
            raise ValueError("its film shows more than a save's may")

    def view(self) -> View:
        """Returns the view. Its chart's ground goes on filling in, as a game's does."""
        view: View = CODEC.read(View, self.plain)
        chart = replace(self.chart, things=dict(self.chart.things), areas=view.chart.areas)
        return replace(view, visible=self.visible, lit=self.lit, chart=chart)

    def copy(self) -> "ViewState":
        chart = replace(self.chart, ground=dict(self.chart.ground), things=dict(self.chart.things))
        chart.changes, chart.surfaces, chart.harmful = (
            dict(chart.changes),
            dict(chart.surfaces),
            dict(chart.harmful),
        )
        return replace(self, plain=deepcopy(self.plain), chart=chart)

    def _apply(self, frame: Frame) -> None:
        self.actions, self.events, self.decision = frame.actions, frame.events, frame.decision
        self.visible ^= frame.visible
        self.lit ^= frame.lit
        self.chart.ground.update(frame.ground)
        self.chart.changes.update(frame.changes)
        for cell, (ids, harmful) in frame.surfaces.items():
            self.chart.note_surfaces(cell, ids, harmful)
        self.chart.things.update(frame.things)
        for id in frame.gone:
            del self.chart.things[id]
        self.chart.revision += bool(frame.ground or frame.changes or frame.things or frame.gone)


class DeltaDecoder:
    """Goes to any frame, from the nearest of a few that it has kept on its way."""

    def __init__(self, deltas: bytes) -> None:
        if not 0 < deltas.count(b"\n") <= MOST_VALUES // 4:
            raise ValueError("its film is not of a length that a film may be")
        self._lines = deltas.splitlines()
        self._every = len(self._lines) // KEYFRAMES + 1
        self._keyframes: dict[int, ViewState] = {-1: ViewState()}
        self._at, self._state = -1, ViewState()

    def __len__(self) -> int:
        return len(self._lines)

    def event_counts(self) -> list[int]:
        return [parsed(line)["events"] for line in self._lines]

    def last(self) -> ViewState:
        state = ViewState()
        for line in self._lines:
            state.decode(line)
        return state

    def seek(self, frame: int) -> ViewState:
        """Returns the view at a frame. The next call may change it."""
        start = max(kept for kept in self._keyframes if kept <= frame)
        if not start <= self._at <= frame:
            self._at, self._state = start, self._keyframes[start].copy()
        while self._at < frame:
            self._at += 1
            self._state.decode(self._lines[self._at])
            if self._at % self._every == 0 and self._at not in self._keyframes:
                self._keyframes[self._at] = self._state.copy()
        return self._state


def _surface_changes(old: KnownMap, new: KnownMap) -> dict[Pos, tuple[tuple[str, ...], str]]:
    differing = dict(old.surfaces.items() ^ new.surfaces.items()).keys() | dict(
        old.harmful.items() ^ new.harmful.items()
    )
    return {cell: (new.surfaces.get(cell, ()), new.harmful.get(cell, "")) for cell in sorted(differing)}


def _edits(path: list[Any], old: Any, new: Any) -> Iterator[list[Any]]:
    """Yields the edits that turn one JSON value into another."""
    if old == new:
        return
    if type(old) is type(new) is dict:
        yield from ([[*path, key]] for key in old if key not in new)
        for key, part in new.items():
            yield from _edits([*path, key], old.get(key, ...), part)
    elif type(old) is type(new) is list and len(old) == len(new) and type(new[0]) is dict:
        for index, part in enumerate(new):
            yield from _edits([*path, index], old[index], part)
    else:
        yield [path, new]
