"""Steps that the tests of the valley share."""

from math import dist

from game.engine.spatial.known_map import GAP_COST
from tests.support.ildior import ildior, spot


def before(number, name, **more):
    """Starts a game whose hero has walked up to this from the south, and used it."""
    return ildior(spot(number, name, 0, 1), **more).do("use", name)


def fought_out(table):
    """Fights to the end, with no tests of LUCK."""
    while table.fight_on().question.kind == "luck":
        table.do("decline")
    return table


def walk(table, goal):
    """Walks into unseen country, always to the edge of the known map that is nearest the goal."""
    tried = set()
    while table.go(goal).view.focus != goal:
        chart = table.view.chart
        dry = [cell for cell, cost in chart.spread(table.view.focus) if cost < GAP_COST and cell not in tried]
        nearest = min(filter(chart.is_edge, dry), key=lambda cell: dist(cell, goal))
        tried.add(nearest)
        assert table.go(nearest).question.kind == "explore", table.labels
    return table
