"""Keeping the surfaces on the party's map up with what it sees."""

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
            _note(w, chart, cell, left)
    for cell in sorted(cell for cell in visible if cell in w.surfaces.cells or cell in chart.surfaces):
        _note(w, chart, cell, {patch.surface: patch.until for patch in w.surfaces.patches(cell)})


def _note(w: World, chart: KnownMap, cell: Pos, ends: dict[str, int | None]) -> None:
    """Puts a cell's surfaces on the map, each with when it fades."""
    if fading := {id: until for id, until in ends.items() if until is not None}:
        chart.fading[cell] = fading
    else:
        chart.fading.pop(cell, None)
    if tuple(ends) != chart.surfaces.get(cell, ()):
        rows = (w.content.surfaces[id] for id in ends)
        chart.note_surfaces(cell, tuple(ends), next((row.name for row in rows if row.is_harmful), ""))
