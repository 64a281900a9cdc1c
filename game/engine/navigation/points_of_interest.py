"""What is worth a visit: things that are untried, and people who have not been spoken to."""

from game.engine.navigation.knowledge import Knowledge
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.rules.grid import Pos, steps_between

NEARBY = 10  # steps: across a large room, and about as far as the window shows
WAYS_ON = ("door", "stairs", "exit")
MOST_PASSINGS = 2


def is_near(here: Pos, there: Pos) -> bool:
    return steps_between(here, there) <= NEARBY


def untried(known: Knowledge) -> dict[int, Pos]:
    """Returns every point of interest, by id. Talking to one of a kind of creature counts for all."""
    things = {id: thing.pos for id, thing in known.chart.things.items() if _is_untried(known, thing)}
    return things | {
        id: each.pos
        for id, each in known.strangers.items()
        if each.talks and each.kind not in known.chart.spoken_to
    }


def to_unlock(known: Knowledge) -> dict[int, Pos]:
    """Returns the chests and the like whose key is at hand, however often they were passed without it."""
    chart = known.chart
    return {
        id: chart.things[id].pos
        for id in sorted(known.unlockable - chart.left_locked)
        if id in chart.things and not _is_a_way_on(chart, id)
    }


def nearby(known: Knowledge) -> dict[int, Pos]:
    """Returns the points of interest worth a detour. Each is offered once, and ways on can wait."""
    chart = known.chart
    return {id: pos for id, pos in to_unlock(known).items() if is_near(known.here, pos)} | {
        id: pos
        for id, pos in untried(known).items()
        if id not in chart.visited
        and is_near(known.here, pos)
        and not (_is_a_way_on(chart, id) or _is_more_of_the_same(chart, id))
    }


def remaining(known: Knowledge) -> dict[int, Pos]:
    """Returns the points of interest to visit last, leaving out those that were passed by twice."""
    chart = known.chart
    return {
        id: pos
        for id, pos in untried(known).items()
        if chart.passed_by.get(id, 0) < MOST_PASSINGS or _is_a_way_on(chart, id)
    }


def within_reach(known: Knowledge, places: dict[int, Pos]) -> list[int]:
    return [id for id, pos in places.items() if known.chart.touches(known.here, pos)]


def _is_untried(known: Knowledge, thing: KnownObject) -> bool:
    if thing.kind == "exit":
        return known.time_to_leave
    if thing.used or thing.open:
        return thing.id in known.unlockable
    return thing.usable or thing.kind == "item"


def _is_more_of_the_same(chart: KnownMap, id: int) -> bool:
    """Returns whether a feature is described just as a nearby one that has been examined."""
    thing = chart.things.get(id)
    if not thing or thing.kind != "feature" or not thing.description:
        return False
    looks = thing.name, thing.description
    return any(
        other.used and (other.name, other.description) == looks and is_near(thing.pos, other.pos)
        for other in chart.things.values()
    )


def _is_a_way_on(chart: KnownMap, id: int) -> bool:
    return id in chart.things and chart.things[id].kind in WAYS_ON
