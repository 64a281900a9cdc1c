"""Keeping the surfaces on the party's map up with what it sees."""

from game.content.grid_geometry import squarely_beside
from game.engine.model.world import World
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos


def map_surfaces(w: World, chart: KnownMap, visible: frozenset[Pos]) -> None:
    """Notes the surfaces in sight. Out of sight, one that was seen to be fading goes when its time is up."""
    if not (chart.surfaces or w.surfaces.cells):
        return
    for cell in sorted(chart.fading.keys() - visible):
        if over := {id for id, until in chart.fading[cell].items() if until <= w.state.clock}:
            left = {id: chart.fading[cell].get(id) for id in chart.surfaces[cell] if id not in over}
            _note(w, chart, cell, left, "")
    for cell in sorted(cell for cell in visible if cell in w.surfaces.cells or cell in chart.surfaces):
        ends = {patch.surface: patch.until for patch in w.surfaces.patches(cell)}
        _note(w, chart, cell, ends, _threat(w, cell, visible))


def _note(w: World, chart: KnownMap, cell: Pos, ends: dict[str, int | None], threat: str) -> None:
    """Puts a cell's surfaces on the map, each with when it fades."""
    if fading := {id: until for id, until in ends.items() if until is not None}:
        chart.fading[cell] = fading
    else:
        chart.fading.pop(cell, None)
    rows = (w.content.surfaces[id] for id in ends)
    harmful = next((row.name for row in rows if row.is_harmful), threat)
    if (tuple(ends), harmful) != (chart.surfaces.get(cell, ()), chart.harmful.get(cell, "")):
        chart.note_surfaces(cell, tuple(ends), harmful)


def _threat(w: World, cell: Pos, visible: frozenset[Pos]) -> str:
    """Names a surface that one in sight beside it is about to make harmful, such as "Oil beside fire"."""
    rows = w.content.surfaces
    for own in w.surfaces.patches(cell):
        row = rows[own.surface]
        for beside in (
            filter(visible.__contains__, squarely_beside(cell)) if row.becomes and not row.is_harmful else ()
        ):
            for other in w.surfaces.patches(beside):
                result = row.becomes.get(rows[other.surface].kind)
                if result and rows[result].is_harmful and (own.stirs or other.stirs) and not own.permanent:
                    return f"{row.name} beside {rows[other.surface].name.lower()}"
    return ""
