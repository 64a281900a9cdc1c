"""Tactics for fire and other harmful surfaces: step out of them, and wait for those that will fade."""

from game.bots.decision_context import Situation
from game.content.grid_geometry import squarely_beside
from game.engine.actions import Action, Option
from game.rules.grid import Pos


def step_out(now: Situation) -> Action | Option | None:
    """Takes one step towards the nearest safe ground, between fights."""
    chart, here = now.chart, now.view.focus
    if not (here in chart.harmful and now.memory.attempt(("step out", now.view.clock))):
        return None
    hazards = chart.hazards()
    way = chart.route_to(here, lambda cell: cell not in hazards, cross=False)
    return next((option for option in now.options("step") if way and option.action.to == way[0]), None)


def move_out(now: Situation) -> Action | None:
    """Moves off a harmful surface in a fight, and keeps a foe in reach if it can."""
    move, here = now.first("move"), now.here
    if not (here in now.chart.harmful and move and move.cells):
        return None
    safe = sorted(move.cells - now.chart.hazards())
    # The first try may bring only a warning, if the way out is through more of it.
    if not (safe and now.memory.attempt(("move out", now.hero.id, now.view.clock), 2)):
        return None
    chart, start, engaged = now.chart, now.hero.pos or here, bool(now.foes_beside(here))

    def risk(cell: Pos) -> tuple[int, bool, bool, int]:
        route = chart.route(start, cell) or []
        crossed = sum(step in chart.harmful and step in chart.fading for step in route)
        return crossed, cell in chart.surfaces, engaged and not now.foes_beside(cell), len(route)

    return move.at(min(safe, key=risk))


def wait_for_the_way(now: Situation, goal: Pos) -> Option | None:
    """Waits if the best way to a cell is through something harmful that will fade."""
    chart = now.chart
    fading = chart.harmful.keys() & chart.fading.keys()
    passing = fading.union(near for cell in fading for near in squarely_beside(cell) if near in chart.harmful)
    if not passing or goal.floor != now.view.focus.floor or now.view.focus in chart.harmful:
        return None
    return None if passing.isdisjoint(chart.route(now.view.focus, goal) or ()) else now.first("wait")
