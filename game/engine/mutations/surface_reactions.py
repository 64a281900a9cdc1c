"""Laying and removing surfaces, and all that follows at once from their meeting."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager

from game.content.definitions.surfaces import Surface
from game.engine.components.creatures import Creature
from game.engine.components.objects import Flame
from game.engine.model.steps.base import Roles
from game.engine.model.steps.surfaces import AdvanceSurfaces, BurnAway, TouchSurfaces
from game.engine.model.world import World
from game.engine.mutations.surface_reports import Report
from game.engine.queries.surfaces import (
    can_hold,
    feels,
    flames_of,
    flammable_features,
    has_fuel,
    pool_of,
)
from game.engine.spatial.surface_map import SurfacePatch
from game.rules.grid import Pos

# A change that is this many removes from its first cause leads to no other, so every table comes to rest.
MOST_LINKS = 60


class Reaction:
    """One moment's changes. In it, a cell's surface meets each thing at most once, so it ends."""

    def __init__(self, w: World, report: Report) -> None:
        self._w, self._report = w, report
        self._waiting: deque[tuple[Pos, str, int]] = deque()
        self._met: set[tuple[Pos, str, str]] = set()
        self._laid: set[Pos] = set()
        self._burning: set[int] = set()
        self._conducted: defaultdict[str, set[Pos]] = defaultdict(set)

    def lay(
        self, cell: Pos, row: Surface, *, links: int = 0, spreads: int = 0, until: int | None = None
    ) -> None:
        """Lays a surface on a cell, in place of any that neither changes it nor is changed by it."""
        w = self._w
        if not can_hold(w, cell, row) or links > MOST_LINKS:
            return
        if old := w.surfaces.patch(cell, row.air):
            there = w.content.surfaces[old.surface]
            if old.permanent or not there.becomes.keys().isdisjoint(row.counts_as):
                self._waiting.extend((cell, word, links) for word in row.counts_as)
                return
            if word := next((word for word in there.counts_as if word in row.becomes), None):
                result = row.becomes[word]
                if result and result != there.id and self._first_meeting(cell, row.id, word):
                    self.lay(cell, w.content.surfaces[result], links=links + 1)
                return
        now = w.state.clock
        if until is None and row.lasts:
            until = now + row.seconds
        stirs = now + w.rules.round_seconds
        w.surfaces.put(cell, row.air, SurfacePatch(row.id, until, stirs, spreads, links))
        for time in filter(None, (until, stirs)):
            w.state.surfaces.due.setdefault(time, set()).add(cell)
        self._laid.add(cell)
        self._report.arrived(cell, row)
        self._waiting.extend((cell, word, links) for each in w.surfaces.at(cell) for word in each.counts_as)

    def remove(self, cell: Pos, row: Surface) -> bool:
        """Takes a surface off a cell, and returns whether it could."""
        patch = self._w.surfaces.patch(cell, row.air)
        if patch is None or patch.surface != row.id or patch.permanent:
            return False
        self._w.surfaces.put(cell, row.air, None)
        self._report.left(cell, row)
        return True

    def sweep(self, cell: Pos) -> None:
        """Takes off a cell whatever its ground can no longer hold."""
        for row in self._w.surfaces.at(cell):
            if not can_hold(self._w, cell, row):
                self._w.surfaces.put(cell, row.air, None)
                self._report.left(cell, row)

    def expose(self, cell: Pos, kind: str, links: int = 0) -> None:
        self._waiting.append((cell, kind, links))

    def finish(self) -> None:
        w = self._w
        while self._waiting:
            cell, word, links = self._waiting.popleft()
            if links <= MOST_LINKS:
                self._meet(cell, word, links)
                self._kindle(cell, word, links)
        self._report.tell()
        w.then(*map(BurnAway, sorted(self._burning)))
        for id, cells in self._conducted.items():
            row = w.content.surfaces[id]
            for who in self._on(cells, Creature):
                if feels(w, who, row):
                    w.do(row.on_conduct, Roles(who, surface=id))
        w.then(*map(TouchSurfaces, self._on(self._laid, Creature, Flame)))
        schedule(w)

    def _meet(self, cell: Pos, word: str, links: int) -> None:
        w = self._w
        for row in w.surfaces.at(cell):
            if word in row.conducts and (cell, row.id, word) not in self._met:
                cells = pool_of(w, cell, row)
                self._conducted[row.id].update(cells)
                self._report.conducted(cells, row, word)
            elif word in row.becomes:
                cells = [cell]
            else:
                continue
            for each in cells:
                if self._first_meeting(each, row.id, word) and word in row.becomes:
                    self._turn(each, row, row.becomes[word], links)

    def _turn(self, cell: Pos, row: Surface, result: str | None, links: int) -> None:
        if result != row.id and self.remove(cell, row) and result:
            new = self._w.content.surfaces[result]
            self._report.turned(row, new)
            self.lay(cell, new, links=links, spreads=new.spreads)

    def _kindle(self, cell: Pos, kind: str, links: int) -> None:
        """Sets alight a cell's flammable tile and features, if this is a kind that burns."""
        w = self._w
        if (flames := flames_of(w, kind)) and self._first_meeting(cell, "", kind):
            features = flammable_features(w, cell)
            self._burning.update(features)
            tile = has_fuel(w, cell)
            if (features or tile) and flames not in w.surfaces.at(cell):
                self.lay(cell, flames, links=links)
            if tile and flames in w.surfaces.at(cell):
                w.state.surfaces.burnt.add(cell)

    def _first_meeting(self, cell: Pos, surface: str, word: str) -> bool:
        first = (cell, surface, word) not in self._met
        self._met.add((cell, surface, word))
        return first

    def _on(self, cells: set[Pos], *components: type) -> list[int]:
        there = (id for cell in cells for id in self._w.at(cell))
        return sorted(id for id in there if any(self._w.has(id, each) for each in components))


@contextmanager
def reacting(w: World, *, by_itself: bool = False) -> Iterator[Reaction]:
    """Gathers changes to surfaces, and then plays out and tells what comes of them."""
    reaction = Reaction(w, Report(w, by_itself=by_itself))
    yield reaction
    reaction.finish()


def schedule(w: World) -> None:
    """Sets a timer for when a surface is next due to change or to act, so that a long wait stops there."""
    state = w.state
    times = [
        *state.surfaces.due,
        *(time for own in state.surfaces.contacts.values() for time in own.values()),
    ]
    if times and not any(time <= min(times) for time, step in state.timers if step == AdvanceSurfaces()):
        w.after(min(times) - state.clock, AdvanceSurfaces())
