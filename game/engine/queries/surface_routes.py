"""How surfaces bear on a move: where it is cut short or slips on, and the ways round and out of harm."""

from collections.abc import Container, Iterator
from itertools import takewhile

from game.engine.components.creatures import Creature
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import foes_in_reach, occupant, side
from game.engine.queries.damage_kinds import fears
from game.engine.queries.pathfinding import Passable, Path, Reach, past_others
from game.engine.queries.surfaces import surface_harm, surfaces_felt
from game.rules.grid import Pos

FURTHEST_ESCAPE = 12  # steps


def shuns(w: World, who: int, cell: Pos) -> bool:
    """Returns whether a cell has a surface that would do this creature any ill, or that it fears."""
    return cell in w.surfaces.cells and any(
        (row.is_harmful and (not row.only_wounds or surface_harm(w, who, cell)))
        or (row.kind and fears(w, who, row.kind))
        for row in surfaces_felt(w, who, cell)
    )


def is_barrier(w: World, who: int, cell: Pos) -> bool:
    """Returns whether a cell has a surface that will never fade, and would be the end of this creature."""
    if not shuns(w, who, cell) or _fades(w, cell):
        return False
    return surface_harm(w, who, cell) >= w.get(who, Creature).stamina.now


def way_round(w: World, who: int, passable: Passable, limit: int, wanted: Passable) -> Path | None:
    """Returns a monster's way to a wanted cell, round harmful surfaces if there is one.

    Otherwise it stops short of one that will fade or would kill it, and goes through any other.
    """
    here = w.pos(who)
    direct = Reach(w, here, passable, limit).first(wanted)
    if not (direct and any(shuns(w, who, cell) for cell in direct)):
        return direct
    safe = Reach(w, here, lambda cell: passable(cell) and not shuns(w, who, cell), limit).first(wanted)
    if safe is not None:
        return safe

    def dares(cell: Pos) -> bool:
        return not (shuns(w, who, cell) and (_fades(w, cell) or is_barrier(w, who, cell)))

    return Reach(w, here, lambda cell: passable(cell) and dares(cell), limit).first(wanted) or tuple(
        takewhile(dares, direct)
    )


def way_out(w: World, who: int, speed: int) -> Path:
    """Returns a round's move out of a harmful surface, beside a foe if that is as near, or none if safe.

    A hero's never crosses a known trap.
    """
    if not shuns(w, who, w.pos(who)):
        return ()
    passable, traps = past_others(w, who), w.state.chart.traps() if who in w.state.party else set()
    reach = Reach(w, w.pos(who), lambda cell: passable(cell) and cell not in traps, FURTHEST_ESCAPE)
    clear: Iterator[Pos] = (cell for cell in reach if occupant(w, cell) is None and not shuns(w, who, cell))
    if side(w, who) == "party":
        # One step off a fire, and onto the oil that it is running along, is no escape.
        clear = iter(_least_risky(w, list(clear)))
    if (first := next(clear, None)) is None:
        return ()
    nearest = [first, *takewhile(lambda cell: reach.steps[cell] == reach.steps[first], clear)]
    return reach.path_to(max(nearest, key=lambda cell: bool(foes_in_reach(w, who, cell))))[:speed]


@steady
def known_stops(w: World, who: int) -> set[Pos]:
    """Returns the cells in sight whose surfaces would end this creature's move."""
    seen = w.state.visible & w.surfaces.cells
    return {cell for cell in seen if any(row.stops or row.carries for row in surfaces_felt(w, who, cell))}


def until_stopped(path: Path, stops: Container[Pos]) -> Path:
    return path[: next((taken for taken, cell in enumerate(path, start=1) if cell in stops), len(path))]


def as_walked(w: World, who: int, path: Path) -> Path:
    """Returns a round's move as surfaces leave it. One who closes with a foe does not slip."""
    if w.surfaces.cells.isdisjoint(path):
        return path
    if stops := {
        cell for cell in path if any(row.stops or row.carries for row in surfaces_felt(w, who, cell))
    }:
        return until_stopped(path, stops)
    before, last = (w.pos(who), *path)[-2:]
    onward = last.shifted(last.x - before.x, last.y - before.y)
    slips = any(row.slides for row in surfaces_felt(w, who, last)) and not foes_in_reach(w, who, last)
    return (*path, onward) if slips and can_slide(w, last, onward) else path


def can_slide(w: World, start: Pos, to: Pos) -> bool:
    return to in w.terrain.links(start) and not w.terrain.opaque(to) and occupant(w, to) is None


def _least_risky(w: World, cells: list[Pos]) -> list[Pos]:
    """Returns the cells with nothing on them that could turn harmful, or else all of them."""

    def may_turn(cell: Pos) -> bool:
        results = (id for row in w.surfaces.at(cell) for id in row.becomes.values() if id)
        return any(w.content.surfaces[id].is_harmful for id in results)

    return [cell for cell in cells if not may_turn(cell)] or cells


def _fades(w: World, cell: Pos) -> bool:
    return all(
        p.until is not None for p in w.surfaces.patches(cell) if w.content.surfaces[p.surface].is_harmful
    )
