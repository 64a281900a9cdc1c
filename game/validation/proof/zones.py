"""The cells whose ground can change, gathered into zones that always change together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from game.content.changeable_ground import ground_made
from game.content.effects.ground import GroundEffect, Reshape, change_name, layer_of, shown_after
from game.content.floors import UNCHANGED, CellChange, Floor, Ground
from game.content.grid_geometry import SOLID
from game.content.map_objects import DoorObject, Marker
from game.rules.fov import field_of_view
from game.rules.grid import Pos
from game.validation.proof.inference import Fact, Origin

MOST_STATES = 256  # of one zone. Any further are taken never to come about


@dataclass(frozen=True, eq=False)
class Zone:
    number: int
    floor: Floor
    cells: Sequence[Pos]
    effects: Mapping[str, GroundEffect]  # that change it, by `change_name`
    blocker: Origin | None  # something solid that may come to rest on it

    def fact(self, ground: Ground) -> Fact:
        return Fact("ground", f"{self.number} {ground.name}")

    def ground(self, state: CellChange) -> Ground:
        return self.floor.ground_at(self.cells[0][1:], state)

    def after(self, state: CellChange, change: str) -> CellChange:
        effect = self.effects.get(change)
        if effect is None:
            return state
        if isinstance(effect, Reshape):
            made = ground_made(effect)
            return replace(state, ground=Ground.NOTHING if effect.toggle and state.ground is made else made)
        name = layer_of(effect)
        shown = self.floor.switches[name] != (name in state.flipped)
        if shown_after(effect, shown) == shown:
            return state
        return replace(state, flipped=tuple(sorted({name}.symmetric_difference(state.flipped))))

    @cached_property
    def states(self) -> list[CellChange]:
        """Every way that its effects could leave it, in any order. The first is how it begins."""
        found = [UNCHANGED]
        for state in found:
            for change in self.effects:
                if (after := self.after(state, change)) not in found and len(found) < MOST_STATES:
                    found.append(after)
        return found

    @cached_property
    def grounds(self) -> set[Ground]:
        return set(map(self.ground, self.states))

    def is_closed_by(self, change: str) -> bool:
        """Returns whether a change can turn it into anything but floor."""
        return any(
            self.ground(self.after(state, change)) not in (Ground.FLOOR, self.ground(state))
            for state in self.states
        )


def find_zones(
    floors: Sequence[Floor], effects: Iterable[GroundEffect], blockers: Mapping[Pos, Origin]
) -> list[Zone]:
    """Returns the zones of every floor. A layer that only changes the picture makes none."""
    zones: list[Zone] = []
    named = {change_name(effect): effect for effect in effects}
    for number, floor in enumerate(floors):
        changes: dict[Pos, list[str]] = defaultdict(list, {at: [] for at in blockers if at.floor == number})
        for name, effect in named.items():
            for cell in _cells_of(effect, floor, number):
                changes[cell].append(name)
        doors = {each.pos for each in floor.objects if isinstance(each, DoorObject)}
        alike: dict[object, list[Pos]] = defaultdict(list)
        for cell in sorted(changes.keys() - doors):
            stack = tuple((each.ground, each.switches) for each in floor.stacks.get(cell[1:], ()))
            alike[tuple(changes[cell]), floor.ground_at(cell[1:]), stack, blockers.get(cell)].append(cell)
        for cells in alike.values():
            own = {name: named[name] for name in changes[cells[0]]}
            zone = Zone(len(zones), floor, cells, own, blockers.get(cells[0]))
            if len(zone.grounds) > 1 or zone.blocker:
                zones.append(zone)
    return zones


def _cells_of(effect: GroundEffect, floor: Floor, number: int) -> Iterator[Pos]:
    if not isinstance(effect, Reshape):
        yield from (Pos(number, *cell) for cell in floor.covered.get(layer_of(effect), ()))
        return
    markers = (each for each in floor.objects if isinstance(each, Marker) and each.name == effect.at)
    cells = {cell for marker in markers for cell in marker.cells}
    is_solid = partial(_is_solid, floor)
    for centre in list(cells) if effect.radius else ():
        cells.update(cell for cell in field_of_view(centre, effect.radius, is_solid) if not is_solid(cell))
    yield from cells


def _is_solid(floor: Floor, cell: Pos) -> bool:
    return floor.ground_at(cell[1:]) in SOLID
