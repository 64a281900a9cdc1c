"""Keeps off marked cells between fights."""

from game.bots.decision_context import Situation
from game.engine.actions import Action, Option


def wait_out_marks(now: Situation) -> Action | Option | None:
    """Outside a fight, steps off marked cells, and waits for what is about to land."""
    marked = {cell for mark in now.view.marks if not mark.harmless for cell in mark.cells}
    if now.here not in marked:
        return now.first("wait") if marked and now.memory.attempt(("let it land", now.here), 3) else None
    clear = (cell for cell, _, _ in now.survey(now.here) if cell not in now.chart.hazards())
    travel, cell = now.first("travel"), next(clear, None)
    way = now.chart.route(now.here, cell) if travel and cell else None
    return (
        Action("step", to=way[0])
        if way and now.memory.attempt(("sidestep", now.here, now.view.clock), 2)
        else None
    )
