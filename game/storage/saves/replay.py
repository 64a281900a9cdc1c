"""A saved game as something to be shown: its events, cut into frames, each with the view after it."""

from bisect import bisect
from collections.abc import Container, Iterator
from typing import NamedTuple

from game.engine.events import Event
from game.engine.view import View
from game.storage.saves.errors import reading
from game.storage.saves.reader import FILM, Save
from game.storage.saves.view_deltas import Decision, DeltaDecoder


class ReplayFrame(NamedTuple):
    events: list[Event]
    view: View
    actions: int  # taken so far
    told: int  # how many of the replay's events have happened
    decision: Decision | None


class Replay:
    """Shows a game as it was played. It runs no rule, so later changes to the rules do not matter.

    It never holds the Director's secrets, nor one hero's until the game is over.
    """

    def __init__(self, save: Save) -> None:
        self.save = save
        over = save.summary.result is not None
        self.events = [event for event in save.record.events if event.seats is None or (event.seats and over)]
        public = [place for place, event in enumerate(self.events) if event.seats is None]
        self._ends = [*public, len(self.events)]
        with reading(save.path):
            self._decoder = DeltaDecoder(save.journals[FILM])

    def __len__(self) -> int:
        return len(self._decoder)

    def __iter__(self) -> Iterator[ReplayFrame]:
        return map(self.frame_at, range(len(self)))

    def frames_of(self, kinds: Container[str]) -> list[int]:
        """Returns the frames that have an event of any of these kinds."""
        with reading(self.save.path):
            ends = [self._ends[count] for count in self._decoder.event_counts()]
        return sorted({bisect(ends, n) for n, event in enumerate(self.events) if event.kind in kinds})

    def frame_at(self, frame: int) -> ReplayFrame:
        """Returns one frame. Raises `SaveError` if the stored views are damaged."""
        with reading(self.save.path):
            start = self._ends[self._decoder.seek(frame - 1).events] if frame else 0
            state = self._decoder.seek(frame)
            end = self._ends[state.events]
            return ReplayFrame(self.events[start:end], state.view(), state.actions, end, state.decision)
