"""Where Explore goes next, and what it suggests once there is nowhere new to walk to."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from game.content.spelling import place_name
from game.rules.grid import Pos, steps_between
from game.ui.play.session import Session
from game.ui.play.sights import NEARBY, is_near, sights_left, sights_nearby
from game.ui.play.stairs import stairs_taken
from game.world.chart import DIAGONAL, Chart
from game.world.geometry import GAPS

MOST_LEADS = 2


def way_on(session: Session, passing: Collection[int]) -> list[Pos] | None:
    """`passing` is what the walk began beside, and does not turn back for."""
    here, chart, untried = session.view.focus, _as_tried(session), sights_left(session)
    places = [pos for id, pos in untried.items() if id not in passing]
    if route := _way_nearby(chart, here, sights_nearby(session).values()):
        return route
    onward = chart.route_to_unknown(here)
    route = _if_safe(chart, onward) or _if_safe(chart, _way_to_any(chart, here, places, cross=False))
    if route is None and onward:
        return onward
    exits = [thing.pos for id, thing in chart.things.items() if thing.kind == "exit" and id in untried]
    return _way_to_any(chart, here, exits, cross=True) if route is None and exits else route


def what_is_left(session: Session) -> str:
    chart, here = _as_tried(session), session.view.focus
    keys = [("your key", thing.pos) for id, thing in chart.things.items() if id in session.view.unlockable]
    close = list(_ways_on(chart, here))
    ways = [*keys, *close[:1], *_on_other_floors(chart, here, stairs_taken(session)), *close[1:]]
    leads = list(dict.fromkeys(f"{way}{_where(chart, pos)}" for way, pos in ways))
    advice = f"Try {' or '.join(leads[:MOST_LEADS])}, or search" if leads else "Search"
    far_off = ways and not is_near(here, ways[0][1])
    shortcut = " You can travel by the map." if far_off else ""
    return f"There is nowhere new to walk to. {advice} for a hidden way.{shortcut}"


def _as_tried(session: Session) -> Chart:
    """A door that has turned the party back is as good as locked."""
    chart = session.view.chart
    doors = (chart.things[id] for id in session.baulked & chart.things.keys())
    shut = {door.id: replace(door, locked=True) for door in doors if not door.open}
    return replace(chart, things=chart.things | shut) if shut else chart


def _if_safe(chart: Chart, route: list[Pos] | None) -> list[Pos] | None:
    return route if chart.hazards().isdisjoint(route or ()) else None


def _way_nearby(chart: Chart, here: Pos, places: Collection[Pos]) -> list[Pos] | None:
    for cell, cost in chart.spread(here, cross=False) if places else ():
        if cost > NEARBY * DIAGONAL:
            break
        if any(chart.touches(cell, place) for place in places):
            return chart.route(here, cell)
    return None


def _way_to_any(chart: Chart, here: Pos, places: Collection[Pos], *, cross: bool) -> list[Pos] | None:
    return chart.route_to(here, lambda cell: any(chart.touches(cell, place) for place in places), cross=cross)


def _ways_on(chart: Chart, here: Pos) -> Iterator[tuple[str, Pos]]:
    """Nearest first: locked doors, and water or pits with something unseen beyond."""
    locks = [thing.pos for thing in chart.things.values() if thing.kind == "door" and thing.locked]
    came_by: dict[Pos, tuple[Pos, Pos]] = {}
    first_gap: dict[Pos, Pos | None] = {}
    for cell, _ in chart.spread(here, came_by):
        before, step = came_by.get(cell, (cell, cell))
        gap = first_gap[cell] = first_gap.get(before) or (step if chart.ground.get(step) in GAPS else None)
        if gap is None:
            yield from (("the door", lock) for lock in locks if chart.touches(cell, lock))
        elif chart.is_edge(cell):
            yield "the crossing", gap


def _on_other_floors(chart: Chart, here: Pos, taken: set[int]) -> Iterator[tuple[str, Pos]]:
    for stairs in chart.things.values():
        if stairs.kind == "stairs" and stairs.pos.floor != here.floor:
            if not (stairs.used or stairs.id in taken):
                yield "the stairs", stairs.pos
            elif route := chart.route_to_unknown(stairs.pos):
                yield "another floor", route[-1]


def _where(chart: Chart, pos: Pos) -> str:
    areas = [name for name, middle in chart.areas.items() if middle.floor == pos.floor]
    nearest = min(areas, key=lambda name: steps_between(chart.areas[name], pos), default="")
    return f" ({place_name(nearest)})" if nearest else ""
