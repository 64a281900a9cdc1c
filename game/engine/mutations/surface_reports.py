"""Tells what the party sees of one moment's changes: an event for each surface, and not for each cell."""

from collections import defaultdict
from collections.abc import Iterable

from game.content.definitions.surfaces import Surface
from game.engine.model.world import World
from game.engine.queries.creatures import can
from game.engine.queries.party import present
from game.rules.grid import Pos


class Report:
    def __init__(self, w: World, *, by_itself: bool) -> None:
        self._w, self._by_itself = w, by_itself
        self._arrived: defaultdict[str, set[Pos]] = defaultdict(set)
        self._left: defaultdict[str, set[Pos]] = defaultdict(set)
        self._made_from: dict[str, Surface] = {}

    def arrived(self, cell: Pos, row: Surface) -> None:
        self._arrived[row.id].add(cell)

    def left(self, cell: Pos, row: Surface) -> None:
        self._arrived[row.id].discard(cell)
        self._left[row.id].add(cell)

    def turned(self, old: Surface, new: Surface) -> None:
        self._made_from.setdefault(new.id, old)

    def conducted(self, cells: Iterable[Pos], row: Surface, kind: str) -> None:
        if not self._w.state.visible.isdisjoint(cells):
            self._w.emit("note", f"{kind.replace('_', ' ')} runs through the {row.name.lower()}.")

    def tell(self) -> None:
        w, state = self._w, self._w.state
        if not (self._arrived or self._left):
            return
        state.stale = True
        used_up = {row.id for row in self._made_from.values()}
        for id, cells in self._left.items():
            row = w.content.surfaces[id]
            if seen := cells & state.visible:
                last = id not in used_up and not self._in_sight(row, state.visible)
                words = f"The {row.name.lower()} is gone." if last else ""
                w.emit("surface", words, cells=tuple(sorted(seen)), amount=int(row.air))
        for id, cells in self._arrived.items():
            row = w.content.surfaces[id]
            if seen := cells & self._watched(row):
                self._announce(row, seen)

    def _announce(self, row: Surface, seen: set[Pos]) -> None:
        w, name = self._w, row.name.lower()
        news = not (self._by_itself and self._in_sight(row, self._watched(row) - seen))
        if not news:
            words = f"The {name} spreads." if row.is_harmful else ""
        elif old := self._made_from.get(row.id):
            words = f"The {old.name.lower()} {'bursts into' if row.burns else 'turns to'} {name}."
        else:
            words = f"{name} {'fills the air' if row.air else 'spreads over the floor'}."
        w.emit("surface", words, what=row.id, cells=tuple(sorted(seen)), amount=int(row.air))
        w.state.halted = w.state.halted or (news and row.is_harmful)

    def _watched(self, row: Surface) -> frozenset[Pos]:
        """Returns where the party would see this surface. One that shines needs no other light."""
        w, state = self._w, self._w.state
        if not row.light:
            return state.visible
        eyes = [w.pos(hero) for hero in present(w) if can(w, hero, "see")]
        return state.visible | (w.terrain.views(set(eyes) - state.light.dark) - state.light.dark)

    def _in_sight(self, row: Surface, cells: frozenset[Pos]) -> bool:
        surfaces = self._w.surfaces
        return any(row in surfaces.at(cell) for cell in cells & surfaces.cells)
