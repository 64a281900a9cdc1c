"""The way to a chosen cell: round foes where there is room, and by stairs that have been taken before."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.navigation.knowledge import Knowledge
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos


class Leg(NamedTuple):
    """The part of a way that is on this floor."""

    path: tuple[Pos, ...]
    stairs: int | None = None  # to be taken at its end


class Landing(NamedTuple):
    cell: Pos
    first_flight: int | None  # of the way there


def first_leg(known: Knowledge, goal: Pos, *, beside: bool = False) -> Leg | None:
    """Returns this floor's part of the way to a goal, or with `beside` to within reach of it."""
    chart, here = known.chart, known.here
    if goal not in chart.ground:
        return None
    if goal.floor == here.floor and (path := _path(known, goal, beside)) is not None:
        return Leg(path)
    stairs = _stairs_towards(chart, here, goal)
    path = None if stairs is None else _path(known, chart.things[stairs].pos, beside=True)
    return None if path is None else Leg(path, stairs)


def _path(known: Knowledge, goal: Pos, beside: bool) -> tuple[Pos, ...] | None:
    """Returns a path, round foes if there is one. Otherwise the walk will stop short of them."""

    def across(chart: KnownMap) -> list[Pos] | None:
        return chart.route_beside(known.here, goal) if beside else chart.route(known.here, goal)

    path, foes = across(known.chart), known.foe_cells()
    if path and not foes.isdisjoint(path):
        detour = across(known.chart.avoiding(foes))
        path = path if detour is None else detour
    return None if path is None else tuple(path)


def _stairs_towards(chart: KnownMap, here: Pos, goal: Pos) -> int | None:
    for cell, stairs in landings(chart, here):
        if stairs is not None and cell.floor == goal.floor and chart.route(cell, goal) is not None:
            return stairs
    return None


def landings(chart: KnownMap, here: Pos) -> Iterator[Landing]:
    """Yields `here`, then each place that known stairs lead to from it, by the fewest flights."""
    untaken = {id: chart.things[id].pos for id in chart.flights if id in chart.things}
    found = [Landing(here, None)]
    for landing in found:
        yield landing
        ways = {
            id: chart.route(landing.cell, pos)
            for id, pos in untaken.items()
            if pos.floor == landing.cell.floor
        }
        for _, id in sorted((len(way), id) for id, way in ways.items() if way is not None):
            del untaken[id]
            found.append(
                Landing(chart.flights[id], id if landing.first_flight is None else landing.first_flight)
            )
