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


def wait_for_the_way(now: Situation, goal: Pos) -> Option | None:
    """Waits if the best way to a cell is through something harmful that will fade."""
    chart = now.chart
    fading = chart.harmful.keys() & chart.fading.keys()
    passing = fading.union(near for cell in fading for near in squarely_beside(cell) if near in chart.harmful)
    if not passing or goal.floor != now.view.focus.floor or now.view.focus in chart.harmful:
        return None
    return None if passing.isdisjoint(chart.route(now.view.focus, goal) or ()) else now.first("wait")
