"""What an ability would do at once to the surfaces that the party knows of."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.content.definitions.abilities import kinds_dealt
from game.content.definitions.surfaces import Surface
from game.content.effects.base import Effects
from game.content.effects.surfaces import Expose, LaySurface
from game.engine.model.world import World
from game.engine.queries.ability_areas import Use
from game.engine.queries.effect_cells import cells_of
from game.engine.queries.surfaces import can_hold, flames_of, flammable_features, has_fuel, pool_of
from game.rules.grid import Pos


@dataclass
class SurfaceChanges:
    arriving: dict[Pos, Surface] = field(default_factory=dict)
    conducting: dict[Pos, Surface] = field(default_factory=dict)

    def effects_at(self, cell: Pos) -> Iterable[tuple[Surface, Effects]]:
        """Yields what would befall someone on this cell, with the surface that does it."""
        if row := self.arriving.get(cell):
            yield row, row.on_enter or row.on_round
        if row := self.conducting.get(cell):
            yield row, row.on_conduct


def surface_changes(w: World, use: Use, user: int, cells: frozenset[Pos]) -> SurfaceChanges:
    changes, roles = SurfaceChanges(), replace(use.roles(user), cells=tuple(cells))
    for effect in (each for each in use.ability.do if cells and not (each.if_ or each.after)):
        if isinstance(effect, LaySurface):
            for cell in cells_of(w, effect, user, roles):
                _lay(w, user, changes, cell, w.content.surfaces[effect.surface])
        elif isinstance(effect, Expose):
            _expose(w, user, changes, cells_of(w, effect, user, roles), effect.expose)
        elif effect.who == "actor":
            for kind in kinds_dealt(effect):
                _expose(w, user, changes, cells, kind)
    return changes


def _known(w: World, user: int, changes: SurfaceChanges, cell: Pos) -> list[Surface]:
    if cell in changes.arriving:
        return [changes.arriving[cell]]
    if user not in w.state.party:
        return w.surfaces.at(cell)
    return [w.content.surfaces[id] for id in w.state.chart.surfaces.get(cell, ()) if id]


def _lay(w: World, user: int, changes: SurfaceChanges, cell: Pos, row: Surface) -> None:
    if not can_hold(w, cell, row):
        return
    result: str | None = row.id
    for old in _known(w, user, changes, cell):
        for one, other in ((row, old), (old, row)):
            result = next((one.becomes[word] for word in other.counts_as if word in one.becomes), result)
    if result:
        changes.arriving[cell] = w.content.surfaces[result]


def _expose(w: World, user: int, changes: SurfaceChanges, cells: Iterable[Pos], kind: str) -> None:
    flames = flames_of(w, kind)
    for cell in cells:
        for row in _known(w, user, changes, cell):
            reached = [cell]
            if kind in row.conducts and cell not in changes.conducting:
                reached = [each for each in pool_of(w, cell, row) if row in _known(w, user, changes, each)]
                changes.conducting |= dict.fromkeys(reached, row)
            if result := row.becomes.get(kind):
                changes.arriving |= dict.fromkeys(reached, w.content.surfaces[result])
        if flames and (has_fuel(w, cell) or flammable_features(w, cell)):
            changes.arriving[cell] = flames
