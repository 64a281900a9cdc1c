"""One esper world, and its indexes. No other module switches or deletes esper's worlds."""

from collections.abc import Collection, Iterable
from itertools import count
from operator import itemgetter
from typing import Protocol, TypeVar, cast

import esper

from game.engine.components.creatures import AiState, Creature, Patrol
from game.engine.components.objects import Identity, Item, Light, Looks, OffMap, Position, Ticker
from game.engine.spatial.chunk_index import ChunkIndex
from game.rules.grid import Pos, steps_between

C = TypeVar("C")
Indexed = type[Position | AiState | Light | Ticker | Patrol]  # the components that can be found by chunk
_names = count(1)
MOST_IDS = 1_000_000  # in a save. Far more than any game uses


class _Maybe(Protocol):
    def __call__(self, id: int | None, kind: type[C], /) -> C | None: ...


class Entities:
    """Reads and writes components, and indexes entities by place and name. `enter` it before use.

    Every query is in order of id: esper's own order differs after loading, and order reaches the dice.
    """

    get = staticmethod(esper.component_for_entity)
    maybe = cast(_Maybe, staticmethod(esper.try_component))  # None too for an entity that does not exist

    def __init__(self) -> None:
        self.name = f"lanternfall {next(_names)}"
        self.last_id = 0
        self._by_cell: dict[Pos, list[int]] = {}
        self._occupied: set[Pos] = set()  # the same cells, as a set to intersect with
        self._by_chunk: dict[type, ChunkIndex] = {
            kind: ChunkIndex() for kind in (Position, AiState, Light, Ticker, Patrol)
        }
        self._by_name: dict[str, set[int]] = {}
        self.enter()

    def enter(self) -> None:
        if esper.current_world != self.name:
            esper.switch_world(self.name)

    def close(self) -> None:
        if esper.current_world == self.name:
            esper.switch_world("default")
        esper.delete_world(self.name)

    def create(self, *components: object) -> int:
        self.last_id = id = esper.create_entity()
        for component in (Identity(id), *components):
            self.add(id, component)
        if position := self.maybe(id, Position):
            self._index(id, position.pos)
        return id

    def skip_ids_to(self, last_id: int) -> None:
        """Uses up the ids of entities that are gone, so that those loaded next get the ids that they had."""
        if not self.last_id <= last_id <= MOST_IDS:
            raise ValueError("its entities are not numbered as a game's are")
        while self.last_id < last_id:
            self.last_id = esper.create_entity()
            esper.delete_entity(self.last_id, immediate=True)

    def destroy(self, id: int) -> None:
        self._unindex(id)
        esper.delete_entity(id, immediate=True)

    def strip(self, id: int) -> None:
        """Leaves nothing of an entity but its looks, and where it last was."""
        self.lift(id)
        parts: tuple[object, ...] = esper.components_for_entity(id)
        self.remove(id, *set(map(type, parts)) - {Identity, Looks, OffMap})

    def everything(self) -> list[tuple[object, ...]]:
        """Returns the components of each entity."""
        return [esper.components_for_entity(id) for id, _ in self.each(Identity)]

    def exists(self, id: int | None) -> bool:
        return id is not None and esper.entity_exists(id)

    def has(self, id: int | None, kind: type) -> bool:
        return self.maybe(id, kind) is not None

    def add(self, id: int, component: C) -> C:
        esper.add_component(id, component)
        if type(component) in self._by_chunk and self.on_map(id):
            self._by_chunk[type(component)].put(id, self.pos(id))
        self._index_name(id, component)
        return component

    def remove(self, id: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(id, kind):
                if kind in self._by_chunk:
                    self._by_chunk[kind].discard(id)
                esper.remove_component(id, kind)

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Returns each entity that has this component, with the component."""
        return sorted(esper.get_component(kind), key=itemgetter(0))

    def any_has(self, kind: type) -> bool:
        return bool(esper.get_component(kind))

    def place(self, id: int, pos: Pos) -> None:
        self._unindex(id)
        if position := self.maybe(id, Position):
            position.pos = pos
        else:
            self.remove(id, OffMap)
            self.add(id, Position(pos))
        self._index(id, pos)

    def lift(self, id: int) -> None:
        """Takes an entity off the map, remembering where from."""
        if position := self.maybe(id, Position):
            self._unindex(id)
            self.remove(id, Position)
            self.add(id, OffMap(position.pos))

    def on_map(self, id: int | None) -> bool:
        return self.maybe(id, Position) is not None

    def pos(self, id: int) -> Pos:
        """Returns where an entity is, or last was."""
        return (self.maybe(id, Position) or self.get(id, OffMap)).pos

    def at(self, cell: Pos) -> list[int]:
        return self._by_cell.get(cell, [])

    def among(self, cells: frozenset[Pos]) -> list[int]:
        """Returns the entities on any of these cells."""
        return sorted([id for cell in cells & self._occupied for id in self._by_cell[cell]])

    def near(self, centre: Pos, steps: int) -> list[int]:
        """Returns the entities within `steps` of a cell."""
        return self.within([centre], steps, Position)

    def within(self, centres: Collection[Pos], steps: int, kind: Indexed) -> list[int]:
        """Returns the entities with this component that are within `steps` of any of the centres."""
        found = self.roughly_within(centres, steps, kind).items()
        return sorted({id for centre in centres for id, pos in found if steps_between(pos, centre) <= steps})

    def roughly_within(self, centres: Iterable[Pos], steps: int, kind: Indexed) -> dict[int, Pos]:
        """Returns the positions of all that `within` would find and of some further off, in no set order."""
        return self._by_chunk[kind].near(centres, steps)

    def maybe_called(self, name: str) -> list[int]:
        """Returns the entities on the map that have ever had this tag or kind, in any case of letters."""
        return sorted(filter(self.on_map, self._by_name.get(name.casefold(), ())))

    def _index_name(self, id: int, component: object) -> None:
        if isinstance(component, Looks | Creature | Item):
            name = component.tag if isinstance(component, Looks) else component.kind
            self._by_name.setdefault(name.casefold(), set()).add(id)

    def _index(self, id: int, pos: Pos) -> None:
        self._by_cell[pos] = sorted([*self.at(pos), id])
        self._occupied.add(pos)
        for kind, chunks in self._by_chunk.items():
            if self.has(id, kind):
                chunks.put(id, pos)

    def _unindex(self, id: int) -> None:
        if position := self.maybe(id, Position):
            if others := [other for other in self._by_cell.pop(position.pos) if other != id]:
                self._by_cell[position.pos] = others
            else:
                self._occupied.discard(position.pos)
            for chunks in self._by_chunk.values():
                chunks.discard(id)
