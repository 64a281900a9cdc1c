"""One esper world, addressed by stable ids. No other module switches or deletes esper's worlds."""

from collections.abc import Iterable, Iterator
from itertools import count, repeat
from operator import itemgetter
from typing import Any, Protocol, TypeVar

import esper

from game.engine.components.creatures import Creature, Mind
from game.engine.components.objects import Fixture, Identity, Item, Light, Looks, OffMap, Position
from game.engine.spatial.cell_sets import Cells
from game.engine.spatial.chunk_index import Chunks, chunks_round
from game.rules.grid import Pos, steps_between

C = TypeVar("C")
_names = count(1)
_NOTHING: dict[type, Any] = {}


class Parts(Protocol):
    def __call__(self, kind: type[C], /) -> C | None: ...


class Entities:
    """Every query is in order of id: esper's own order differs after loading, and order reaches the dice."""

    def __init__(self) -> None:
        self.name = f"lanternfall {next(_names)}"
        self.last_id = 0
        self._numbers: dict[int, int] = {}
        # What esper holds for each entity, again: asking it for one component takes three times as long.
        self._parts: dict[int | None, dict[type, Any]] = {}
        self._places: dict[int, Pos] = {}
        self._cells: dict[Pos, list[int]] = {}
        self.moving_lights: set[int] = set()  # all that has had a Light, but for the fixtures that are one
        self._named: dict[str, set[int]] = {}
        self._occupied: set[Pos] = set()
        self._sought: dict[type, Chunks] = {kind: Chunks() for kind in (Position, Mind, Light)}
        self._sorted: dict[type, tuple[object, list[tuple[int, Any]]]] = {}
        self.enter()

    def enter(self) -> None:
        if esper.current_world != self.name:
            esper.switch_world(self.name)

    def close(self) -> None:
        if esper.current_world == self.name:
            esper.switch_world("default")
        esper.delete_world(self.name)

    def create(self, *components: object) -> int:
        self.last_id += 1
        self.restore(self.last_id, [Identity(self.last_id), *components])
        return self.last_id

    def restore(self, id: int, components: list[object]) -> None:
        self._numbers[id] = esper.create_entity(*components)
        self._parts[id] = {type(component): component for component in components}
        for component in components:
            self._note(id, component)
        if position := self.maybe(id, Position):
            self._index(id, position.pos)

    def destroy(self, id: int) -> None:
        self._take_off(id)
        del self._parts[id]
        esper.delete_entity(self._numbers.pop(id), immediate=True)

    def exists(self, id: int | None) -> bool:
        return id in self._numbers

    def everything(self) -> dict[int, tuple[object, ...]]:
        return {id: esper.components_for_entity(number) for id, number in sorted(self._numbers.items())}

    def get(self, id: int, kind: type[C]) -> C:
        return self._parts[id][kind]  # type: ignore[no-any-return]

    def maybe(self, id: int | None, kind: type[C]) -> C | None:
        """None as well for an entity that is no more."""
        return self._parts.get(id, _NOTHING).get(kind)

    def has(self, id: int | None, kind: type) -> bool:
        return kind in self._parts.get(id, _NOTHING)

    def parts(self, id: int | None) -> Parts:
        """As `maybe`, and quicker for several components of one entity."""
        return self._parts.get(id, _NOTHING).get

    def add(self, id: int, component: C) -> C:
        esper.add_component(self._numbers[id], component)
        self._parts[id][type(component)] = component
        if type(component) in self._sought and id in self._places:
            self._sought[type(component)].put(id, self._places[id])
        self._note(id, component)
        return component

    def remove(self, id: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(id, kind):
                if kind in self._sought:
                    self._sought[kind].discard(id)
                esper.remove_component(self._numbers[id], kind)
                del self._parts[id][kind]

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Callers do not change the list."""
        found = esper.get_components(Identity, kind)
        # esper hands back the same list until a component is added or removed.
        if self._sorted.get(kind, (None,))[0] is not found:
            pairs = ((identity.id, component) for _, (identity, component) in found)
            self._sorted[kind] = found, sorted(pairs, key=itemgetter(0))
        return self._sorted[kind][1]

    def place(self, id: int, pos: Pos) -> None:
        self._unindex(id)
        if position := self.maybe(id, Position):
            position.pos = pos
        else:
            self.remove(id, OffMap)
            self.add(id, Position(pos))
        self._index(id, pos)

    def lift(self, id: int) -> None:
        """Takes it off the map, remembering where from."""
        if pos := self._places.get(id):
            self._take_off(id)
            self.remove(id, Position)
            self.add(id, OffMap(pos))

    def on_map(self, id: int | None) -> bool:
        return id in self._places

    def pos(self, id: int) -> Pos:
        """Where it is, or last was."""
        return self._places.get(id) or self.get(id, OffMap).pos

    def at(self, cell: Pos) -> list[int]:
        return self._cells.get(cell, [])

    def among(self, cells: frozenset[Pos] | Cells) -> list[int]:
        cells = cells.members if isinstance(cells, Cells) else cells
        return sorted([id for cell in cells & self._occupied for id in self._cells[cell]])

    def near(self, centre: Pos, steps: int, kind: type = Position) -> Iterator[int]:
        """In no set order."""
        for id, here in self.about([centre], steps, Position).items():
            if kind in self._parts[id] and steps_between(here, centre) <= steps:
                yield id

    def about(
        self, centres: Iterable[Pos], steps: int, kind: type[Position | Mind | Light]
    ) -> dict[int, Pos]:
        """All within `steps` of any of them, and some that are further. Callers do not change it."""
        return self._sought[kind].within(frozenset(map(chunks_round, centres, repeat(steps))))

    def maybe_called(self, name: str) -> list[int]:
        """All on the map that has had this tag or been of this kind, in any case of letters."""
        return sorted(self._named.get(name.casefold(), set()) & self._places.keys())

    def _note(self, id: int, part: object) -> None:
        if isinstance(part, Looks | Creature | Item):
            name = part.tag if isinstance(part, Looks) else part.kind
            self._named.setdefault(name.casefold(), set()).add(id)
        elif isinstance(part, Light) and (part.until is not None or not self.has(id, Fixture)):
            self.moving_lights.add(id)

    def _index(self, id: int, pos: Pos) -> None:
        self._places[id] = pos
        self._cells[pos] = sorted([*self._cells[pos], id]) if pos in self._cells else [id]
        self._occupied.add(pos)
        for kind, chunks in self._sought.items():
            if kind in self._parts[id]:
                chunks.put(id, pos)

    def _take_off(self, id: int) -> None:
        self._unindex(id)
        for chunks in self._sought.values():
            chunks.discard(id)

    def _unindex(self, id: int) -> None:
        if pos := self._places.pop(id, None):
            if len(there := self._cells.pop(pos)) > 1:
                self._cells[pos] = [other for other in there if other != id]
            else:
                self._occupied.discard(pos)
