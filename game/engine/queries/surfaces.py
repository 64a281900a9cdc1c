"""What lies on a cell, and what it would do to whoever stood there."""

from game.content.definitions.surfaces import Surface
from game.content.floors import Ground
from game.engine.components.surfaces import Flammable
from game.engine.model.world import World
from game.engine.queries.creatures import traits
from game.engine.queries.effect_forecasts import forecast
from game.rules.grid import Pos

FURTHEST_CONDUCTED = 12  # steps through a pool


def feels(w: World, who: int, row: Surface) -> bool:
    return not row.ignored_by or set(row.ignored_by).isdisjoint(traits(w, who))


def surfaces_felt(w: World, who: int, cell: Pos) -> list[Surface]:
    """Returns the surfaces of a cell that `who` does not ignore."""
    return [row for row in w.surfaces.at(cell) if feels(w, who, row)]


def surface_harm(w: World, who: int, cell: Pos) -> float:
    """Returns the STAMINA that `who` can expect a round on this cell to cost."""
    return sum(
        max(
            forecast(w, effects, who, known=who in w.state.party).harm
            for effects in (row.on_enter, row.on_round)
        )
        for row in surfaces_felt(w, who, cell)
    )


def can_hold(w: World, cell: Pos, row: Surface) -> bool:
    """Returns whether a surface can be on a cell. Only one in the air can be over water or a pit."""
    return not w.terrain.opaque(cell) and (row.air or w.terrain.ground(cell) is Ground.FLOOR)


def pool_of(w: World, origin: Pos, row: Surface) -> list[Pos]:
    """Returns the cells of a surface that are joined to `origin`, as far as anything is conducted."""
    found, rim = {origin}, {origin}
    for _ in range(FURTHEST_CONDUCTED):
        beside = {step for cell in rim for step in w.terrain.airways(cell)} - found
        rim = {cell for cell in beside if row in w.surfaces.at(cell) and not w.terrain.opaque(cell)}
        found |= rim
    return sorted(found)


def flames_of(w: World, kind: str) -> Surface | None:
    """Returns the surface that this kind of damage raises on flammable things."""
    return next((row for row in w.content.surfaces.values() if row.burns and row.kind == kind), None)


def flammable_features(w: World, cell: Pos) -> list[int]:
    return [id for id in w.at(cell) if w.has(id, Flammable)]


def has_fuel(w: World, cell: Pos) -> bool:
    """Returns whether a cell has a flammable tile that has not yet burnt."""
    if cell in w.state.surfaces.burnt or cell in w.state.ground.reshaped:
        return False
    floor, xy = w.content.floors[cell.floor], (cell.x, cell.y)
    if xy in floor.stacks:
        shown = [each.tile for each in floor.shown_on(xy, w.state.ground.at(w.content.floors, cell))]
    else:
        shown = [layer[cell.y, cell.x] for layer in floor.layers] if floor.holds(xy) else []
    return any((tile := floor.tiles[number]) and tile.flammable for number in shown)


def is_slippery(w: World, cell: Pos) -> bool:
    return any(row.slides or row.carries for row in w.surfaces.at(cell))
