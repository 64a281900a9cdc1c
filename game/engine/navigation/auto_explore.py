"""Where Explore goes next, and what it suggests once there is nowhere new to walk to."""

from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.content.grid_geometry import GAPS
from game.content.text_normalisation import place_name
from game.engine.navigation import points_of_interest as interest
from game.engine.navigation.knowledge import Knowledge
from game.engine.spatial.known_map import DIAGONAL, KnownMap, KnownObject
from game.rules.grid import Pos, steps_between

MOST_LEADS = 2


class Course(NamedTuple):
    path: tuple[Pos, ...]
    to_edge: bool = False  # of the known map, and not to a point of interest
    leftover: bool = False  # there is no unknown ground to go to instead


def next_course(known: Knowledge) -> Course | None:
    """Returns where Explore would set off for now, ignoring what is already within reach."""
    return course_from(known, interest.within_reach(known, interest.untried(known)))


def course_from(known: Knowledge, passing: Collection[int]) -> Course | None:
    """Returns a way to what is untried nearby, or else a lock to open, unknown ground, the rest, or the exit.

    Only unknown ground and the way out are worth walking up to a known trap or a foe for.
    """
    here, chart = known.here, _as_tried(known.chart)
    dangers = chart.hazards() | known.foe_cells()
    safe = chart.avoiding(dangers)
    close = [pos for id, pos in interest.nearby(known).items() if id not in passing]
    if path := _way_nearby(safe, here, close):
        return Course(tuple(path))
    locks = [pos for id, pos in interest.to_unlock(known).items() if id not in passing]
    if path := _way_to_any(safe, here, locks, cross=False):
        return Course(tuple(path))
    if path := safe.route_to_unknown(here):
        return Course(tuple(path), to_edge=True)
    if chart.rechecked is not None and (path := safe.route_to(here, chart.may_have_opened, cross=False)):
        return Course(tuple(path), to_edge=True)
    left = {id: pos for id, pos in interest.remaining(known).items() if id not in passing}
    if path := _way_to_any(safe, here, left.values(), cross=False):
        return Course(tuple(path), leftover=True)
    if dangers and (path := chart.route_to_unknown(here)):
        return Course(tuple(path), to_edge=True)
    exits = [pos for id, pos in left.items() if id in chart.things and chart.things[id].kind == "exit"]
    path = _way_to_any(chart, here, exits, cross=True)
    return Course(tuple(path), leftover=True) if path else None


def what_is_left(known: Knowledge) -> str:
    """Returns advice for when there is no course to take."""
    chart, here = _as_tried(known.chart), known.here
    exits = (thing for thing in chart.things.values() if thing.kind == "exit")
    if known.time_to_leave and any(chart.touches(here, thing.pos) for thing in exits):
        return "There is nowhere new to walk to, and the way out is here."
    keys = [("your key", thing.pos) for id, thing in chart.things.items() if id in known.unlockable]
    close = _ways_on(chart, here)
    leads: dict[str, Pos] = {}
    for way, pos in chain(keys, islice(close, 1), _on_other_floors(chart, here), close):
        leads.setdefault(f"{way}{_where(chart, pos)}", pos)
        if len(leads) == MOST_LEADS:
            break
    advice = f"Try {' or '.join(leads)}, or search" if leads else "Search"
    far_off = leads and not interest.is_near(here, next(iter(leads.values())))
    shortcut = " You can travel by the map." if far_off else ""
    return f"There is nowhere new to walk to. {advice} for a hidden way.{shortcut}"


def _as_tried(chart: KnownMap) -> KnownMap:
    """Returns the map with the doors that turned the party back treated as locked."""
    return chart.avoiding(door.pos for door in _shut_doors(chart))


def _shut_doors(chart: KnownMap) -> list[KnownObject]:
    return [
        thing
        for id, thing in chart.things.items()
        if thing.kind == "door" and (thing.locked or (id in chart.turned_back and not thing.open))
    ]


def _way_nearby(chart: KnownMap, here: Pos, places: Collection[Pos]) -> list[Pos] | None:
    for cell, cost in chart.spread(here, cross=False) if places else ():
        if cost > interest.NEARBY * DIAGONAL:
            break
        if any(chart.touches(cell, place) for place in places):
            return chart.route(here, cell)
    return None


def _way_to_any(chart: KnownMap, here: Pos, places: Collection[Pos], *, cross: bool) -> list[Pos] | None:
    beside = {cell for place in places for cell in chart.beside(place)}
    return chart.route_to(here, beside.__contains__, cross=cross) if beside else None


def _ways_on(chart: KnownMap, here: Pos) -> Iterator[tuple[str, Pos]]:
    """Yields shut doors, and water or pits with something unseen beyond, nearest first."""
    doors = {cell: door.pos for door in _shut_doors(chart) for cell in chart.beside(door.pos)}
    came_by: dict[Pos, tuple[Pos, Pos]] = {}
    first_gap: dict[Pos, Pos | None] = {}
    for cell, _ in chart.spread(here, came_by):
        before, step = came_by.get(cell, (cell, cell))
        gap = first_gap[cell] = first_gap.get(before) or (step if chart.ground.get(step) in GAPS else None)
        if gap is None and cell in doors:
            yield "the door", doors[cell]
        elif gap and chart.is_worth_a_look(cell):
            yield "the crossing", gap


def _on_other_floors(chart: KnownMap, here: Pos) -> Iterator[tuple[str, Pos]]:
    for stairs in chart.things.values():
        if stairs.kind == "stairs" and stairs.pos.floor != here.floor:
            if not (stairs.used or stairs.id in chart.flights):
                yield "the stairs", stairs.pos
            elif route := chart.route_to(stairs.pos, chart.is_worth_a_look, cross=False):
                yield "another floor", route[-1]


def _where(chart: KnownMap, pos: Pos) -> str:
    areas = [name for name, middle in chart.areas.items() if middle.floor == pos.floor]
    nearest = min(areas, key=lambda name: steps_between(chart.areas[name], pos), default="")
    return f" ({place_name(nearest)})" if nearest else ""
