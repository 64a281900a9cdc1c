"""Changing the ground, and telling all that depends on it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.engine.model.steps.forces import CheckFooting
from game.engine.model.steps.perception import SIGHT
from game.engine.model.steps.surfaces import ExposeCells
from game.engine.model.world import World
from game.engine.mutations.map_discovery import note_changes
from game.engine.spatial.ground_changes import layer_cells
from game.rules.grid import Pos

_ARRIVES = {
    Ground.WATER: "Water floods in.",
    Ground.PIT: "The ground falls away.",
    Ground.OBSTACLE: "The way is barred.",
    Ground.WALL: "A wall grinds into place.",
    Ground.NOTHING: "The way closes.",
}
_LEAVES = {Ground.WATER: "There is dry footing where the water was.", Ground.PIT: "The gap closes."}


def reshape(w: World, cells: Iterable[Pos], ground: Ground) -> None:
    """Turns cells into `ground`, or with `NOTHING`, back into what the map and its layers have there."""
    reshaped, floors = w.state.ground.reshaped, w.content.floors
    changed = [
        cell
        for cell in cells
        if floors[cell.floor].holds((cell.x, cell.y)) and reshaped.get(cell, Ground.NOTHING) is not ground
    ]
    for cell in changed:
        if ground is Ground.NOTHING:
            del reshaped[cell]
        else:
            reshaped[cell] = ground
    _apply(w, changed)


def flip_layer(w: World, name: str) -> None:
    w.state.ground.flipped ^= {name}
    _apply(w, layer_cells(w.content.floors, name))


def _apply(w: World, cells: Sequence[Pos]) -> None:
    """Brings the terrain, the party's map and whatever stood there into line with the changed cells."""
    if not cells:
        return
    state, terrain = w.state, w.terrain
    before = {cell: terrain.ground(cell) for cell in cells}
    terrain.set_ground({cell: state.ground.ground_at(w.content.floors, cell) for cell in cells})
    altered = {cell: was for cell, was in before.items() if terrain.ground(cell) is not was}
    state.ground.unseen.update(cells)
    state.stale = True
    _announce(w, cells, altered)
    if note_changes(w, state.visible) and altered:
        state.halted = True
    _note_openings(w, altered)
    if altered:
        w.then(ExposeCells(tuple(altered), ""), CheckFooting(tuple(altered)))
    w.then(*SIGHT)


def _announce(w: World, cells: Sequence[Pos], altered: dict[Pos, Ground]) -> None:
    """Tells the players of just the part that they can see."""
    seen = tuple(cell for cell in cells if cell in w.state.visible)
    told = seen or tuple(cells)
    kinds = Counter((altered[cell], w.terrain.ground(cell)) for cell in told if cell in altered)
    words = what = ""
    for (was, now), _ in kinds.most_common(1):
        words = _ARRIVES.get(now) or _LEAVES.get(was, "A way opens.")
        what = now.name.lower()
    w.emit("ground", words, what=what, at=told[len(told) // 2], cells=told, secret=not seen)


def _note_openings(w: World, altered: dict[Pos, Ground]) -> None:
    """Sends the party looking if a way has opened, out of sight, where its map shows none."""
    chart, changes = w.state.chart, w.state.ground
    fresh = {cell for cell in altered if _is_opening(chart.ground.get(cell), w.terrain.ground(cell))}
    changes.opened = changes.opened.difference(altered) | fresh
    if fresh and w.state.visible.isdisjoint(altered):
        w.emit("note", "A draught stirs: a way has opened somewhere that you have been.")
    if fresh:
        chart.rechecked = set()
    elif not changes.opened:
        chart.rechecked = None


def _is_opening(known: Ground | None, now: Ground) -> bool:
    if known is None or known is now:
        return False
    return now is Ground.FLOOR or (known in SOLID and now not in SOLID)
