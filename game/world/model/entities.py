"""One esper world, addressed by stable ids. No other module switches or deletes esper's worlds."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, product, repeat
from operator import itemgetter
from typing import Any, Protocol, TypeVar

import esper

from game.rules.grid import Pos, steps_between
from game.world.model.cells import Cells
from game.world.model.creatures import Creature, Mind
from game.world.model.things import Fixture, Identity, Item, Light, Looks, OffMap, Position

C = TypeVar("C")
Chunk = tuple[int, int, int]  # floor, column and row
CHUNK = 16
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
        self._chunks: dict[Chunk, set[int]] = {}
        self._sought: dict[type, dict[Chunk, dict[int, Pos]]] = {Mind: {}, Light: {}}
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
        self._unindex(id)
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
        self._note(id, component)
        return component

    def remove(self, id: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(id, kind):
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
            self._unindex(id)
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
        for chunk in _chunks_round(centre, steps):
            for id in self._chunks.get(chunk, ()):
                if kind in self._parts[id] and steps_between(self._places[id], centre) <= steps:
                    yield id

    def about(self, centres: Iterable[Pos], steps: int, kind: type[Mind | Light]) -> dict[int, Pos]:
        """In no set order: all that had a `kind` when placed within `steps` of one, and some further off."""
        chunks, held = set[Chunk]().union(*map(_chunks_round, centres, repeat(steps))), self._sought[kind]
        found: dict[int, Pos] = {}
        for chunk in chunks & held.keys():
            found |= held[chunk]
        return found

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
        chunk = pos.floor, pos.x // CHUNK, pos.y // CHUNK
        self._chunks.setdefault(chunk, set()).add(id)
        for kind, held in self._sought.items():
            if kind in self._parts[id]:
                held.setdefault(chunk, {})[id] = pos

    def _unindex(self, id: int) -> None:
        if pos := self._places.pop(id, None):
            chunk = pos.floor, pos.x // CHUNK, pos.y // CHUNK
            self._chunks[chunk].discard(id)
            for held in self._sought.values():
                if chunk in held:
                    held[chunk].pop(id, None)
            if len(there := self._cells.pop(pos)) > 1:
                self._cells[pos] = [other for other in there if other != id]
            else:
                self._occupied.discard(pos)


@lru_cache(maxsize=64)
def _chunks_round(centre: Pos, steps: int) -> frozenset[Chunk]:
    floor, x, y = centre
    return _chunks_in(
        floor, (x - steps) // CHUNK, (y - steps) // CHUNK, (x + steps) // CHUNK, (y + steps) // CHUNK
    )


@lru_cache(maxsize=256)
def _chunks_in(floor: int, left: int, top: int, right: int, bottom: int) -> frozenset[Chunk]:
    return frozenset(product([floor], range(left, right + 1), range(top, bottom + 1)))
