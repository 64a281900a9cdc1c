"""Keeping the surfaces on the party's map up with what it sees."""

from game.engine.model.world import World
from game.rules.grid import Pos


def map_surfaces(w: World, visible: frozenset[Pos]) -> None:
    """Notes the surfaces in sight. Out of sight, one that was seen to be fading goes when its time is up."""
    chart, now = w.state.chart, w.state.clock
    if not (chart.surfaces or w.surfaces.cells):
        return
    over = {cell for cell, until in chart.fading.items() if until <= now}
    seen = {cell for cell in visible if cell in w.surfaces.cells or cell in chart.surfaces}
    for cell in sorted(seen | over):
        if cell in visible:
            patches = w.surfaces.patches(cell)
            ids = tuple(patch.surface for patch in patches)
            ends = [patch.until for patch in patches if patch.until is not None]
        else:
            ids, ends = (), []
        chart.fading.pop(cell, None)
        if ends:
            chart.fading[cell] = max(ends)
        if ids != chart.surfaces.get(cell, ()):
            rows = (w.content.surfaces[id] for id in ids)
            chart.note_surfaces(cell, ids, next((row.name for row in rows if row.is_harmful), ""))
